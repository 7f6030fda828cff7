package board_test

import (
	"regexp"
	"slices"
	"testing"

	"typelane/board"
	"typelane/board/boardtest"
	"typelane/board/deck"
	"typelane/board/game"
	"typelane/persist/testenv"
)

func gamesInProgress(t boardtest.T) []*boardtest.Player {
	var games []*boardtest.Player
	for _, setup := range []game.Setup{boardtest.Words(t, "cat", "dog", "cow"), boardtest.Words(t, "q,cat", "r,dog", "s,cow")} {
		setup.Practice, setup.Once, setup.HitPoints = true, false, 50
		setup.FindGhost = boardtest.FindIn(map[string]game.Ghost{"test, 25 words": {Millis: []int{0, 900}, Chars: []int{3, 7}}})
		for _, mode := range board.ModeNames() {
			if mode == board.CardsMode && deck.AllCopied(setup.List) {
				continue
			}
			p := boardtest.Start(t, mode, setup)
			p.TypeAt("cat dog cow \tc", 20)
			games = append(games, p)
		}
	}
	// Wave 7 has a formation under way, and wave 10 a boss.
	for i, mode := range []string{"fly", "fall"} {
		setup := boardtest.Words(t, "cat", "dog", "cow")
		setup.Rules, setup.Wave = "arcade", [...]int{7, 10}[i]
		p := boardtest.Start(t, mode, setup)
		p.Advance(2 * boardtest.Second)
		p.TypeAt("cat d", 10)
		games = append(games, p)
	}
	// This quiz has options, an answer and a postponed question.
	quiz := boardtest.Start(t, "quiz", boardtest.FromFile(t, "quiz.gift", "One? {=cat ~dog}\n\nTwo? {~cat =dog}\n\nThree? {=cow}\n"))
	quiz.Advance(boardtest.Second)
	quiz.Act(game.Submit)
	quiz.Type("cat")
	quiz.Act(game.Submit)
	return append(games, quiz)
}

// exercise does everything with a restored game that a player could.
func exercise(t boardtest.T, g *board.Game) {
	p := &boardtest.Player{Game: g, T: t}
	p.SetEffects("full")
	for _, action := range game.NewBindings().Actions() {
		p.DrawAt(80, 24)
		if p.Wait(80, 24) < 0 {
			t.Fatalf("a negative wait")
		}
		p.Do(game.Command{Action: action})
		p.TypeAt("cat ", 15)
	}
	p.Summary()
	p.TakeEvidence()
}

func TestNoNumberInASaveCanCrashTheGame(t *testing.T) {
	number := regexp.MustCompile(`[:,[](-?\d+|true|false|\{[^{}]*\}|\[[^][]*\])`)
	refused := 0
	for _, p := range gamesInProgress(t) {
		state := p.Saved()
		for _, at := range number.FindAllSubmatchIndex(state, -1) {
			for _, value := range []string{"-1", "0", "57", "1073741824", "9223372036854775807", "null", "true"} {
				changed := slices.Concat(state[:at[2]], []byte(value), state[at[3]:])
				if game, err := board.Restore(p.Mode().Name, changed, p.Material()); err == nil {
					exercise(t, game)
				} else {
					refused++
				}
			}
		}
	}
	if refused == 0 {
		t.Error("every impossible value was accepted")
	}
}

func FuzzRestore(f *testing.F) {
	testenv.LimitMinimizing(f)
	for _, p := range gamesInProgress(f) {
		f.Add(p.Mode().Name, p.Saved(), p.Material())
	}
	f.Fuzz(func(t *testing.T, mode string, state []byte, material string) {
		if game, err := board.Restore(mode, state, material); err == nil {
			exercise(t, game)
		}
	})
}
