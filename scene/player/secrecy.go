package player

import (
	"slices"
	"strings"

	"typelane/board"
	"typelane/board/game"
	"typelane/wordfiles"
)

// Covered stands in for text that a quiz hides.
const Covered = "···"

// Secrecy is what screens must not show, for the sake of a quiz. It holds for every list, since a copy of the quiz may
// have any name. The zero value hides nothing.
type Secrecy struct {
	// savedIn is the title of a mode with a quiz in progress, and sides has the side that each such quiz asks from.
	savedIn string
	sides   []game.Spec
	// next tells that the options make the next game a quiz, and nextReversed that it asks for the prompts.
	next, nextReversed bool
}

// sideOf returns a spec that tells only which columns of a list are asked.
func sideOf(reading wordfiles.Options) game.Spec { return game.Spec{Columns: columnsOf(reading)} }

// secrecy looks at the options and the games in memory, and returns a function for the background that adds the saves.
func (s *Saves) secrecy() func() Secrecy {
	values := s.settings.Values()
	inMemory := map[string][]game.Summary{}
	for mode, g := range s.games {
		if g != nil {
			inMemory[mode] = []game.Summary{g.Summary()}
		}
	}
	return func() Secrecy {
		s.store.Wait() // a quiz that has just ended may still have its save
		secrecy := Secrecy{next: values.Once, nextReversed: values.Once && values.Reverse}
		for _, mode := range board.Modes() {
			if !mode.Takes(game.Wordfile) {
				continue
			}
			for _, g := range append(s.store.SavedGames(mode.Name), inMemory[mode.Name]...) {
				if g.Spec.Format == game.Quiz {
					secrecy.savedIn, secrecy.sides = mode.Title, append(secrecy.sides, g.Spec)
				}
			}
		}
		return secrecy
	}
}

// Hides reports whether answers are hidden.
func (s Secrecy) Hides() bool { return s.next || s.savedIn != "" }

// Reason tells the player why answers are hidden, or is empty.
func (s Secrecy) Reason() string {
	switch {
	case s.savedIn != "":
		return "Answers are hidden until the quiz that is saved in " + s.savedIn + " has ended."
	case s.next:
		return "Answers are hidden while Quiz is on in Options."
	}
	return ""
}

// Card is an entry as a screen may show it. A word that is copied has no answers.
type Card struct {
	Prompt  string
	Answers []string
}

// String writes the card with all of its answers.
func (c Card) String() string {
	if len(c.Answers) == 0 {
		return c.Prompt
	}
	return c.Prompt + " = " + strings.Join(c.Answers, " | ")
}

// brief writes the card with its first answer, if that is to be seen.
func (c Card) brief() string {
	if len(c.Answers) == 0 || c.Answers[0] == Covered {
		return c.Prompt
	}
	return c.Prompt + " = " + c.Answers[0]
}

// card covers what must not be seen of an entry that is asked from some side.
func (s Secrecy) card(e wordfiles.Entry, from game.Spec) Card {
	switch {
	case e.Copied():
		return Card{Prompt: e.Prompt}
	case !s.Hides():
		return Card{e.Prompt, slices.Clone(e.Answers)}
	case s.next && s.nextReversed != from.Reversed, slices.ContainsFunc(s.sides, func(quiz game.Spec) bool { return !quiz.SameSide(from) }):
		return Card{Covered, []string{Covered}}
	}
	return Card{e.Prompt, []string{Covered}}
}

// Note returns one of the reader's notes as a screen may show it: with no command, and with what it quotes covered.
func (s Secrecy) Note(note wordfiles.Note) wordfiles.Note {
	if s.Hides() {
		note.Statement = note.Statement.Covered(Covered)
	}
	return note.WithoutCommand()
}

// Failure is Note for an error.
func (s Secrecy) Failure(err error) error {
	return wordfiles.Reworded(err, func(e *wordfiles.Error) { e.Note = s.Note(e.Note) })
}
