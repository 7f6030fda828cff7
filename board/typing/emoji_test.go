package typing_test

import (
	"bytes"
	"fmt"
	"hash/crc32"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"typelane/board/boardtest"
	"typelane/board/game"
)

func TestAnEmojiThatIsClearedInPassingCostsNothing(t *testing.T) {
	setup := boardtest.Words(t, boardtest.EmojiEntry(t, "🆗"), boardtest.EmojiEntry(t, "🅱️"))
	boardtest.ForEach(t, boardtest.Boards, func(t *testing.T, v boardtest.Variant) {
		p := v.Start(t, setup)
		p.WaitFor("🆗", "🅱️")
		p.Type("ok button ")
		p.Flawless(1)
	})
}

func TestAnEmojisNameClearsItAndItsShortcodeIsShown(t *testing.T) {
	for _, c := range []struct{ emoji, name, shortcode string }{
		{"🐻‍❄️", "polar bear", "polar_bear"}, {"🦊", "fox", "fox_face"}, {"🐼", "panda", "panda_face"},
		{"🇯🇵", "Japan", "jp"}, {"🇺🇸", "united states", "us"}, {"🇰🇷", "south korea", "kr"}, {"🎂", "birthday cake", "birthday"},
	} {
		setup := boardtest.Words(t, boardtest.EmojiEntry(t, c.emoji))
		boardtest.ForEach(t, boardtest.TypingGames, func(t *testing.T, v boardtest.Variant) {
			p := v.Start(t, setup)
			p.WaitFor()
			p.Type(c.name)
			p.Flawless(1)
			if !strings.HasPrefix(c.name, c.shortcode) {
				p.Sees("= " + c.shortcode)
			}
		})
	}
}

func TestPolarBearLeavesTheOtherBearAlone(t *testing.T) {
	setup := boardtest.Words(t, boardtest.EmojiEntry(t, "🐻"), boardtest.EmojiEntry(t, "🐻‍❄️"))
	boardtest.ForEach(t, boardtest.Boards, func(t *testing.T, v boardtest.Variant) {
		p := v.Start(t, setup)
		p.WaitFor("🐻", "🐻‍❄️")
		p.Type("polar bear")
		p.Flawless(1)
		if reviews := p.TakeEvidence().Reviews; len(reviews) != 1 || reviews[0].Card != "🐻‍❄️\tpolar_bear" {
			t.Errorf("it cleared %v", reviews)
		}
	})
}

func TestEveryAnswerOfEveryEmojiIsRightWithSpacesOrUnderscores(t *testing.T) {
	for _, list := range boardtest.EmojiLists {
		setup := boardtest.Builtin(t, list)
		setup.Once = true
		answersOf := map[string][]string{}
		for e := range setup.List.All() {
			answersOf[e.Prompt] = slices.Clone(e.Answers)
		}
		for choice := range 3 {
			setup.Seed = uint64(choice)
			p, count := boardtest.Start(t, "sprint", setup), 0
			for ; !p.Over(); count++ {
				answers := answersOf[p.Asked()]
				answer := answers[[]int{0, 1 % len(answers), len(answers) - 1}[choice]]
				if count%2 == 0 {
					answer = strings.ReplaceAll(answer, "_", " ")
				}
				p.TypeAt(answer+"\n", 5)
				p.Flawless(count + 1)
				p.TakeEvidence()
			}
			if count != setup.List.Len() {
				t.Errorf("%s: %d answers cleared %d emoji", list, count, setup.List.Len())
			}
		}
	}
}

func TestNoRightAnswerToAnEmojiIsPunished(t *testing.T) {
	var setups []game.Setup
	for _, list := range boardtest.EmojiLists {
		setups = append(setups, boardtest.Builtin(t, list))
	}
	boardtest.ForEach(t, boardtest.TypingGames, func(t *testing.T, v boardtest.Variant) {
		rapid.Check(t, func(t *rapid.T) {
			setup := setups[rapid.IntRange(0, len(setups)-1).Draw(t, "list")]
			setup.Seed, setup.MinWords, setup.Pace = rapid.Uint64().Draw(t, "seed"), 15, "fast"
			straight, stopped := v.Start(t, setup), v.Start(t, setup)
			const count = 8
			for i := range count {
				straight.WaitFor()
				stopped.Advance(straight.Summary().Ticks - stopped.Summary().Ticks)
				keys := rapid.SampledFrom(rapid.SampledFrom(straight.Live()).Draw(t, "card")[1:]).Draw(t, "answer")
				if rapid.Bool().Draw(t, "spaces") {
					keys = strings.ReplaceAll(keys, "_", " ")
				}
				end := rapid.SampledFrom([]string{"", " ", "\n"}).Draw(t, "end")
				if i == count-1 {
					end = "\n"
				}
				typed := []rune(keys + end)
				at := rapid.IntRange(0, len(typed)).Draw(t, "stop")
				before := straight.Summary().Typing.Right
				straight.TypeAt(string(typed), 4)
				stopped.TypeAt(string(typed[:at]), 4)
				if straight.Summary().Typing.Missed != nil {
					// A word got away, which may have ended the game.
					return
				}
				stopped = stopped.Resumed()
				stopped.TypeAt(string(typed[at:]), 4)
				if straight.Summary().Typing.Right == before && straight.TypingState().Line != "" {
					straight.Sees("takes it")
					straight.Type("\n")
					stopped.Type("\n")
				}
			}
			straight.Flawless(count)
			if !bytes.Equal(straight.Saved(), stopped.Saved()) {
				t.Fatalf("without stopping:\n%s\nwith:\n%s", straight.Saved(), stopped.Saved())
			}
		})
	})
}

// Practice knows a card by its prompt and first answer. The sum is that of the first release's cards, less the insult.
func TestEmojiKeepTheCardsOfTheRelease(t *testing.T) {
	sum := crc32.NewIEEE()
	for _, list := range boardtest.EmojiLists {
		for e := range boardtest.Builtin(t, list).List.All() {
			sum.Write([]byte(e.Prompt + "," + e.Answers[0] + "\n"))
		}
	}
	if got := fmt.Sprintf("%08x", sum.Sum32()); got != "be608834" {
		t.Errorf("the sum is %s", got)
	}
}
