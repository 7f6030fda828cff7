package board_test

import (
	"bytes"
	"fmt"
	"hash/crc32"
	"regexp"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"typelane/board"
	"typelane/board/game"
)

var emojiLists = []string{
	"emoji-smileys", "emoji-people", "emoji-animals", "emoji-food", "emoji-travel",
	"emoji-activities", "emoji-objects", "emoji-symbols", "emoji-flags",
}

// variant is a mode under one of the rules.
type variant struct{ mode, rules string }

var (
	boards = []variant{{"fly", "classic"}, {"fly", "arcade"}, {"fall", "classic"}, {"fall", "arcade"}}
	// Arcade Fall has no quiz, and outlasts a miss only with a shield.
	boardsWithMisses = boards[:3]
	typingGames      = append(slices.Clone(boards), variant{"sprint", "classic"})
)

func (v variant) start(t tester, setup game.Setup) *player {
	t.Helper()
	setup.Rules = game.Rules(v.rules)
	return start(t, v.mode, setup)
}

func forEach(t *testing.T, variants []variant, test func(*testing.T, variant)) {
	for _, v := range variants {
		t.Run(v.mode+"-"+v.rules, func(t *testing.T) { test(t, v) })
	}
}

// live returns the prompt and the hidden answers of each word on the board, the most urgent first.
func (p *player) live() (cards [][]string) {
	deck := strings.Split(p.Material(), "\n")
	for _, w := range p.typingState().Words {
		cards = append(cards, strings.Split(deck[w.Entry], "\t"))
	}
	return cards
}

func (p *player) shows(prompts ...string) bool {
	live := p.live()
	return !slices.ContainsFunc(prompts, func(prompt string) bool {
		return !slices.ContainsFunc(live, func(card []string) bool { return card[0] == prompt })
	})
}

func (p *player) waitFor(prompts ...string) {
	p.t.Helper()
	for len(p.live()) == 0 || !p.shows(prompts...) {
		if p.wait(10); p.Over() {
			p.t.Fatalf("%q never came:\n%s", prompts, p.screen())
		}
	}
}

func (p *player) waitForAMiss() {
	for before := p.Summary().Typing.Asked; p.Summary().Typing.Asked == before && !p.Over(); {
		p.wait(5)
	}
}

// flawless checks that at least this many words were cleared, and that no key was held against the player.
func (p *player) flawless(cleared int) {
	p.t.Helper()
	if s, line := p.Summary().Typing, p.typingState().Line; s.Right < cleared || s.Accuracy != 100 || s.WrongTries > 0 || line != "" {
		p.t.Fatalf("%d of %d cleared, accuracy %g, %d wrong tries, line %q:\n%s", s.Right, cleared, s.Accuracy, s.WrongTries, line, p.screen())
	}
}

// outlastingAMiss starts a game that a miss does not end. In Fall only a quiz is one.
func (v variant) outlastingAMiss(t tester, setup game.Setup) *player {
	setup.Once = v.mode == "fall"
	return v.start(t, setup)
}

func TestTheRestOfAnEscapedWordIsDropped(t *testing.T) {
	forEach(t, boardsWithMisses, func(t *testing.T, v variant) {
		setups := []game.Setup{builtin(t, "english"), builtin(t, "emoji-animals"), builtin(t, "emoji-flags")}
		rapid.Check(t, func(t *rapid.T) {
			setup := setups[rapid.IntRange(0, len(setups)-1).Draw(t, "list")]
			setup.Seed, setup.Pace, setup.Misses = rapid.Uint64().Draw(t, "seed"), "fast", 100
			setup.Submit = rapid.SampledFrom([]string{"auto", "enter"}).Draw(t, "submit")
			p := v.outlastingAMiss(t, setup)
			p.waitFor()
			p.wait(3 * second)
			card := p.live()[0]
			answer := []rune(card[min(1, len(card)-1)])
			cut := rapid.IntRange(0, len(answer)-1).Draw(t, "cut")
			p.keys(string(answer[:cut]))
			if p.waitForAMiss(); p.Summary().Score > 0 || p.shows(card[0]) {
				return // the start answered a word, or another word overtook
			}
			end := rapid.SampledFrom([]string{"", " ", "\n"}).Draw(t, "end")
			p.typeAt(string(answer[cut:])+end, 3)
			if rapid.Bool().Draw(t, "resume") {
				p = p.resumed()
			}
			p.waitFor()
			live := p.live()
			next := live[len(live)-1]
			p.keys(next[min(1, len(next)-1)] + "\n")
			p.flawless(1)
		})
	})
}

func TestLeftoverLettersThatAlsoFitAnotherWordCostNothing(t *testing.T) {
	forEach(t, boardsWithMisses, func(t *testing.T, v variant) {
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
			setup := words(t, c.lost, c.other)
			setup.Pace = "gentle" // so that the two do not land together
			lost, _, _ := strings.Cut(c.lost, ",")
			other, _, _ := strings.Cut(c.other, ",")
			var p *player
			for ; p == nil || p.live()[0][0] != lost; setup.Seed++ {
				p = v.outlastingAMiss(t, setup)
				p.waitFor(lost, other)
			}
			p.keys(c.before)
			p.waitForAMiss()
			p.keys(c.after)
			p.flawless(1)
		}
	})
}

func TestTheRestOfAWordThatHitAShieldIsDropped(t *testing.T) {
	for _, mode := range []string{"fly", "fall"} {
		p := variant{mode, "arcade"}.start(t, builtin(t, "english"))
		p.waitFor()
		// A shield lets Fall outlast a miss.
		state := bytes.Replace(p.saved(), []byte(`"lost":0`), []byte(`"lost":-1`), 1)
		game, err := board.Restore(mode, state, p.Material())
		if err != nil {
			t.Fatal(err)
		}
		p.Game = game
		word := p.live()[0][0]
		p.keys(word[:2])
		p.waitForAMiss()
		p.keys(word[2:] + " ")
		p.waitFor()
		p.keys(p.live()[0][0] + " ")
		p.flawless(1)
	}
}

func TestAnEmojiThatIsClearedInPassingCostsNothing(t *testing.T) {
	setup := words(t, emojiEntry(t, "🆗"), emojiEntry(t, "🅱️"))
	forEach(t, boards, func(t *testing.T, v variant) {
		p := v.start(t, setup)
		p.waitFor("🆗", "🅱️")
		p.keys("ok button ")
		p.flawless(1)
	})
}

func TestAFinishedWordThatWaitsForALongerOneSaysSo(t *testing.T) {
	const cue = "takes it"
	forEach(t, boards, func(t *testing.T, v variant) {
		for _, more := range []string{" ", "\n", "n", "then "} {
			p := v.start(t, words(t, "the", "then"))
			p.waitFor("the", "then")
			if p.keys("th"); strings.Contains(p.screen(), cue) {
				t.Fatalf("the cue came early:\n%s", p.screen())
			}
			p.keys("e")
			p.sees(cue)
			p.resumed().sees(cue)
			p.keys(more)
			p.flawless(1)
			if strings.Contains(p.screen(), cue) {
				t.Fatalf("the cue outlasted %q:\n%s", more, p.screen())
			}
		}
	})
}

func TestCapsLockIsNamedWhenItIsTheCause(t *testing.T) {
	forEach(t, typingGames, func(t *testing.T, v variant) {
		for _, c := range []struct {
			entry, keys string
			cue         bool
		}{
			{"ruin", "RU", true}, {"ruin", "RUINED", true}, {"élan", "ÉL", true}, {"None", "nO", true}, {"None", "NO", true},
			{"ruin", "Ru", false}, {"ruin", "ZZ", false}, {"NASA", "NA", false}, {"dog,hund", "HU", false},
		} {
			p := v.start(t, words(t, c.entry))
			if v.mode != "sprint" {
				p.waitFor()
			}
			if p.keys(c.keys); strings.Contains(p.screen(), "Caps Lock") != c.cue {
				t.Errorf("%q for %q:\n%s", c.keys, c.entry, p.screen())
			}
		}
	})
}

// emojiEntry returns an emoji's line of the built-in lists.
func emojiEntry(t *testing.T, emoji string) string {
	for _, list := range emojiLists {
		for e := range builtin(t, list).List.All() {
			if e.Prompt == emoji {
				return emoji + `,"` + strings.Join(e.Answers, `","`) + `"`
			}
		}
	}
	t.Fatalf("no list has %s", emoji)
	return ""
}

func TestAnEmojisNameClearsItAndItsShortcodeIsShown(t *testing.T) {
	for _, c := range []struct{ emoji, name, shortcode string }{
		{"🐻‍❄️", "polar bear", "polar_bear"}, {"🦊", "fox", "fox_face"}, {"🐼", "panda", "panda_face"},
		{"🇯🇵", "Japan", "jp"}, {"🇺🇸", "united states", "us"}, {"🇰🇷", "south korea", "kr"}, {"🎂", "birthday cake", "birthday"},
	} {
		setup := words(t, emojiEntry(t, c.emoji))
		forEach(t, typingGames, func(t *testing.T, v variant) {
			p := v.start(t, setup)
			p.waitFor()
			p.keys(c.name)
			p.flawless(1)
			if !strings.HasPrefix(c.name, c.shortcode) {
				p.sees("= " + c.shortcode)
			}
		})
	}
}

func TestPolarBearLeavesTheOtherBearAlone(t *testing.T) {
	setup := words(t, emojiEntry(t, "🐻"), emojiEntry(t, "🐻‍❄️"))
	forEach(t, boards, func(t *testing.T, v variant) {
		p := v.start(t, setup)
		p.waitFor("🐻", "🐻‍❄️")
		p.keys("polar bear")
		p.flawless(1)
		if reviews := p.TakeLesson().Reviews; len(reviews) != 1 || reviews[0].Card != "🐻‍❄️\tpolar_bear" {
			t.Errorf("it cleared %v", reviews)
		}
	})
}

func TestEveryAnswerOfEveryEmojiIsRightWithSpacesOrUnderscores(t *testing.T) {
	for _, list := range emojiLists {
		setup := builtin(t, list)
		setup.Once = true
		for choice := range 3 {
			setup.Seed = uint64(choice)
			p, count := start(t, "sprint", setup), 0
			for ; !p.Over(); count++ {
				answers := p.live()[0][1:]
				answer := answers[[]int{0, 1 % len(answers), len(answers) - 1}[choice]]
				if count%2 == 0 {
					answer = strings.ReplaceAll(answer, "_", " ")
				}
				p.typeAt(answer+"\n", 5)
				p.flawless(count + 1)
				p.TakeLesson()
			}
			if count != setup.List.Len() {
				t.Errorf("%s: %d answers cleared %d emoji", list, count, setup.List.Len())
			}
		}
	}
}

func TestNoRightAnswerToAnEmojiIsPunished(t *testing.T) {
	var setups []game.Setup
	for _, list := range emojiLists {
		setups = append(setups, builtin(t, list))
	}
	forEach(t, typingGames, func(t *testing.T, v variant) {
		rapid.Check(t, func(t *rapid.T) {
			setup := setups[rapid.IntRange(0, len(setups)-1).Draw(t, "list")]
			setup.Seed, setup.MinWords, setup.Pace = rapid.Uint64().Draw(t, "seed"), 15, "fast"
			straight, stopped := v.start(t, setup), v.start(t, setup)
			const count = 8
			for i := range count {
				straight.waitFor()
				stopped.waitFor()
				keys := rapid.SampledFrom(rapid.SampledFrom(straight.live()).Draw(t, "card")[1:]).Draw(t, "answer")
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
				straight.typeAt(string(typed), 4)
				stopped.typeAt(string(typed[:at]), 4)
				if straight.Summary().Typing.Missed != nil {
					return // a word got away, which may have ended the game
				}
				stopped = stopped.resumed()
				stopped.typeAt(string(typed[at:]), 4)
				if straight.Summary().Typing.Right == before && straight.typingState().Line != "" {
					straight.sees("takes it")
					straight.keys("\n")
					stopped.keys("\n")
				}
			}
			straight.flawless(count)
			if !bytes.Equal(straight.saved(), stopped.saved()) {
				t.Fatalf("without stopping:\n%s\nwith:\n%s", straight.saved(), stopped.saved())
			}
		})
	})
}

// Practice knows a card by its prompt and first answer. The sum is that of the first release's cards, less the insult.
func TestEmojiKeepTheCardsOfTheRelease(t *testing.T) {
	sum := crc32.NewIEEE()
	for _, list := range emojiLists {
		for e := range builtin(t, list).List.All() {
			sum.Write([]byte(e.Prompt + "," + e.Answers[0] + "\n"))
		}
	}
	if got := fmt.Sprintf("%08x", sum.Sum32()); got != "be608834" {
		t.Errorf("the sum is %s", got)
	}
}

func TestTheExampleGivesNoAnswerAway(t *testing.T) {
	example := regexp.MustCompile(`For \[(.+)\], type (\S+) or its name, (.+)\.`)
	forEach(t, typingGames, func(t *testing.T, v variant) {
		for _, list := range emojiLists {
			for _, once := range []bool{false, true} {
				setup := builtin(t, list)
				setup.Source, setup.Once = list, once
				p := v.start(t, setup)
				text, _ := p.Briefing()
				found := example.FindStringSubmatch(strings.Join(text, "\n"))
				if found == nil {
					t.Fatalf("%s has no example: %q", list, text)
				}
				entry, dealt := emojiEntry(t, found[1]), strings.FieldsFunc(p.Material(), func(r rune) bool { return r == '\t' || r == '\n' })
				for _, part := range found[1:] {
					if slices.Contains(dealt, part) || !strings.Contains(entry, part) {
						t.Errorf("%s: %q is in the game, or not in %s", list, part, entry)
					}
				}
			}
		}
	})
}

func TestADrillGoesOnUntilEachEntryIsRight(t *testing.T) {
	for kind, lines := range map[string][]string{"copied": {"cat", "dog", "emu"}, "hidden": {"qa,cat", "qb,dog", "qc,emu"}} {
		first := start(t, "fly", words(t, lines...))
		first.wait(600 * second)
		forEach(t, append(slices.Clone(typingGames), variant{"sprint", "arcade"}), func(t *testing.T, v variant) {
			setup := defaults()
			// None of these may cut a drill short.
			setup.Drill, setup.Misses, setup.Seconds, setup.Words, setup.Passage = first.Summary().Typing, 1, 1, 1, "a passage"
			p := v.start(t, setup)
			for range 12 {
				if v.mode == "sprint" {
					p.typeAt("wrong\n", 10)
				} else {
					p.waitForAMiss()
				}
				if p.Over() {
					t.Fatalf("%s: a miss ended it:\n%s", kind, p.screen())
				}
				p = p.resumed()
			}
			var answered []string
			for !p.Over() {
				var answer string
				if v.mode == "sprint" && kind == "copied" {
					answer = p.text()[0]
				} else {
					p.waitFor()
					answer = slices.Concat(p.live()[0][1:], p.live()[0])[0]
				}
				p.keys(answer + "\n")
				if answered = append(answered, answer); len(answered) > len(lines) {
					break
				}
			}
			if slices.Sort(answered); !slices.Equal(answered, []string{"cat", "dog", "emu"}) {
				t.Errorf("%s: it asked for %q", kind, answered)
			}
		})
	}
}

func TestNoKeyIsNotPerfectAccuracy(t *testing.T) {
	forEach(t, typingGames, func(t *testing.T, v variant) {
		for _, list := range []string{"english", "emoji-food"} {
			p := v.start(t, builtin(t, list))
			p.wait(2 * second)
			if screen := p.screenAt(100, 30); strings.Contains(screen, "100%") {
				t.Errorf("%s:\n%s", list, screen)
			}
			p.wait(600 * second)
			if s := p.Summary().Typing; s.Accuracy != 0 || s.Consistency != 0 {
				t.Errorf("%s: accuracy %g, consistency %g", list, s.Accuracy, s.Consistency)
			}
		}
	})
}
