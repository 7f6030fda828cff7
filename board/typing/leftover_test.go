package typing_test

import (
	"bytes"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"typelane/board/boardtest"
	"typelane/board/game"
)

// boardsWithMisses leaves out arcade Fall, which has no quiz and outlasts a miss only with a shield.
var boardsWithMisses = boardtest.Boards[:3]

// outlastingAMiss starts a game that a miss does not end. In Fall only a quiz is one.
func outlastingAMiss(t boardtest.T, v boardtest.Variant, setup game.Setup) *boardtest.Player {
	setup.Once = v.Mode == "fall"
	return v.Start(t, setup)
}

func TestTheRestOfAnEscapedWordIsDropped(t *testing.T) {
	boardtest.ForEach(t, boardsWithMisses, func(t *testing.T, v boardtest.Variant) {
		setups := []game.Setup{boardtest.Builtin(t, "english"), boardtest.Builtin(t, "emoji-animals"), boardtest.Builtin(t, "emoji-flags")}
		rapid.Check(t, func(t *rapid.T) {
			setup := setups[rapid.IntRange(0, len(setups)-1).Draw(t, "list")]
			setup.Seed, setup.Pace, setup.Misses = rapid.Uint64().Draw(t, "seed"), "fast", 100
			setup.Submit = rapid.SampledFrom([]string{"auto", "enter"}).Draw(t, "submit")
			p := outlastingAMiss(t, v, setup)
			p.WaitFor()
			p.Advance(3 * boardtest.Second)
			card := p.Live()[0]
			answer := []rune(card[min(1, len(card)-1)])
			cut := rapid.IntRange(0, len(answer)-1).Draw(t, "cut")
			p.Type(string(answer[:cut]))
			p.WaitForAMiss()
			if p.Summary().Score > 0 || p.Shows(card[0]) {
				// The start answered a word, or another word overtook.
				return
			}
			end := rapid.SampledFrom([]string{"", " ", "\n"}).Draw(t, "end")
			p.TypeAt(string(answer[cut:])+end, 3)
			if rapid.Bool().Draw(t, "resume") {
				p = p.Resumed()
			}
			p.WaitFor()
			live := p.Live()
			next := live[len(live)-1]
			p.Type(next[min(1, len(next)-1)] + "\n")
			p.Flawless(1)
		})
	})
}

func TestLeftoverLettersThatAlsoFitAnotherWordCostNothing(t *testing.T) {
	boardtest.ForEach(t, boardsWithMisses, func(t *testing.T, v boardtest.Variant) {
		for _, c := range []struct{ lost, other, before, after string }{
			{"ruin", "cat", "ru", "in cat"},
			{"ruin", "rule", "ru", "inrule"},
			{"ruin", "ink", "ru", "inink"},
			{"ruin", "ink", "ru", "ink"},
			{"ruin", "idea", "ru", "idea"},
			{"🐖,pig2", "🐷,pig,pig face", "", "pig2"},
			{"🐱,cat,cat face", "🪰,fly", "c", "at fly"},
			{"🐱,cat,cat face", "🥫,cat food", "", "cat food"},
		} {
			setup := boardtest.Words(t, c.lost, c.other)
			// The gentle pace keeps the two words from landing together.
			setup.Pace = "gentle"
			lost, _, _ := strings.Cut(c.lost, ",")
			other, _, _ := strings.Cut(c.other, ",")
			var p *boardtest.Player
			for ; p == nil || p.Live()[0][0] != lost; setup.Seed++ {
				p = outlastingAMiss(t, v, setup)
				p.WaitFor(lost, other)
			}
			p.Type(c.before)
			p.WaitForAMiss()
			p.Type(c.after)
			p.Flawless(1)
		}
	})
}

func TestTheRestOfAWordThatHitAShieldIsDropped(t *testing.T) {
	for _, mode := range []string{"fly", "fall"} {
		p := boardtest.Variant{Mode: mode, Rules: "arcade"}.Start(t, boardtest.Builtin(t, "english"))
		p.WaitFor()
		// A shield lets Fall outlast a miss.
		state := bytes.Replace(p.Saved(), []byte(`"lost":0`), []byte(`"lost":-1`), 1)
		p = boardtest.Restore(t, mode, state, p.Material())
		word := p.Live()[0][0]
		p.Type(word[:2])
		p.WaitForAMiss()
		p.Type(word[2:] + " ")
		p.WaitFor()
		p.Type(p.Live()[0][0] + " ")
		p.Flawless(1)
	}
}
