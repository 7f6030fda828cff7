package boardtest

import (
	"encoding/json"
	"slices"
	"strings"
)

// Saved returns the game's save.
func (p *Player) Saved() []byte {
	p.T.Helper()
	state, err := p.Save()
	if err != nil {
		p.T.Fatalf("%v", err)
	}
	return state
}

// TextToType returns the words of a sprint that are still to type.
func (p *Player) TextToType() (rest []string) {
	state := p.TypingState()
	for _, entry := range state.Text[len(state.Typed):] {
		rest = append(rest, p.deckLine(entry))
	}
	return rest
}

func (p *Player) deckLine(entry int) string {
	if p.deck == nil {
		p.deck = strings.Split(p.Material(), "\n")
	}
	return p.deck[entry]
}

// Live returns the prompt and the hidden answers of each word on the board, the most urgent first.
func (p *Player) Live() (cards [][]string) {
	for _, w := range p.TypingState().Words {
		cards = append(cards, strings.Split(p.deckLine(w.Entry), "\t"))
	}
	return cards
}

// Shows reports whether the board has any word, and all of these prompts.
func (p *Player) Shows(prompts ...string) bool {
	live := p.Live()
	return len(live) > 0 && !slices.ContainsFunc(prompts, func(prompt string) bool {
		return !slices.ContainsFunc(live, func(card []string) bool { return card[0] == prompt })
	})
}

// SavedTyping has the keys of a typing game's save that the rules depend on.
type SavedTyping struct {
	Line            string
	Cleared, Streak int
	Missed          []int
	// Words are the live prompts of Fly, Fall and a Sprint with hidden answers.
	Words []struct{ Entry, Row, Along, Hints int }
	// Text and Typed are the running text of any other Sprint.
	Text  []int
	Typed []string
}

// ReadSave decodes the keys of a save that a type has.
func ReadSave[T any](p *Player) (state T) {
	if err := json.Unmarshal(p.Saved(), &state); err != nil {
		p.T.Fatalf("%v", err)
	}
	return state
}

// TypingState reads the save of a typing game.
func (p *Player) TypingState() SavedTyping {
	if p.Mode().Name != "sprint" {
		return ReadSave[SavedTyping](p)
	}
	sprint := ReadSave[struct{ Flow, Ask *SavedTyping }](p)
	if sprint.Flow != nil {
		return *sprint.Flow
	}
	return *sprint.Ask
}
