package board_test

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"typelane/board/game"
)

func passage(t *testing.T, form game.Form, text string) *player {
	setup := defaults()
	setup.Passage, setup.Form = text, form
	return start(t, "sprint", setup)
}

func (p *player) ends(right, asked int, accuracy float64) {
	p.t.Helper()
	if got := p.Summary().Typing; !p.Over() || got.Right != right || got.Asked != asked || int(got.Accuracy) != int(accuracy) {
		p.t.Fatalf("over: %t, with %d of %d at %.0f%%:\n%s", p.Over(), got.Right, got.Asked, got.Accuracy, p.screen())
	}
}

// underCursor returns the text of a row from the cursor on.
func (p *player) underCursor() string {
	p.screen()
	x, y := p.grid.Cursor()
	rest := p.grid.Window(x, y, 59-x, 1)
	return strings.TrimSpace(rest.String())
}

func TestBackspaceReturnsIntoAWrongWordButNotARightOne(t *testing.T) {
	p := passage(t, game.Whole, "red fox runs")
	p.typeAt("rex \b\bd fox \b", 10)
	if p = p.resumed(); p.underCursor() != "runs" {
		t.Errorf("the cursor is on %q", p.underCursor())
	}
	p.typeAt("runs", 10)
	p.ends(3, 3, 100*12/14)
}

func TestTheCursorIsInTheTextAndSurplusLettersShow(t *testing.T) {
	p := passage(t, game.Whole, "red fox runs")
	if p.keys("red f"); p.underCursor() != "ox runs" {
		t.Errorf("the cursor is on %q", p.underCursor())
	}
	if p.keys("oxes"); p.styled(red) != "es" || p.underCursor() != "runs" {
		t.Error(p.screen())
	}
}

func TestPunctuationAndNumbers(t *testing.T) {
	for _, c := range []struct {
		punctuation, numbers bool
		want, unwanted       string
	}{{true, false, `^\W?[A-Z].*[.?!] \W?[A-Z].*[.?!]$`, `\d`}, {false, true, `\d`, `[A-Z.,]`}, {true, true, `\d.*[.?!]$`, `  `}} {
		for seed := range uint64(20) {
			setup := builtin(t, "english")
			setup.Seed, setup.Punctuation, setup.Numbers = seed, c.punctuation, c.numbers
			p := start(t, "sprint", setup)
			text := strings.Join(p.text(), " ")
			if !regexp.MustCompile(c.want).MatchString(text) || regexp.MustCompile(c.unwanted).MatchString(text) {
				t.Errorf("%+v: %s", c, text)
			}
			p.keys(text)
			p.ends(25, 25, 100)
		}
	}
}

func TestCodeKeepsItsLinesAndSkipsItsIndentation(t *testing.T) {
	p := passage(t, game.Code, "if a {\n    b  = 1\n\n    c()\n}")
	p.seesInOrder("│ if a {", "│     b  = 1", "│  ", "│     c()", "│ }")
	if p.keys("if a {"); p.underCursor() != "¬" {
		t.Errorf("the cursor is on %q", p.underCursor())
	}
	if p.keys(" \n"); p.underCursor() != "b  = 1" || p.TabRestarts() {
		t.Errorf("the cursor is on %q", p.underCursor())
	}
	p = p.resumed()
	p.keys("  b  = 1\n\nc()\n}")
	p.ends(8, 8, 100*18/19)
}

func TestOnlyLongCodeTakesTheRowsOfTheLanes(t *testing.T) {
	for lines, wantRoomy := range map[int]bool{10: true, 11: false} {
		screen := passage(t, game.Code, strings.Repeat("a()\n", lines-1)+"end()").screenAt(80, 24)
		if roomy := strings.Contains(screen, "╌╌"); roomy != wantRoomy || !strings.Contains(screen, "end()") {
			t.Errorf("%d lines:\n%s", lines, screen)
		}
	}
}

// seesInOrder looks for rows, one under the other, that start with some texts.
func (p *player) seesInOrder(starts ...string) {
	p.t.Helper()
	for i := range starts {
		starts[i] = regexp.QuoteMeta(starts[i])
	}
	if !regexp.MustCompile("(?m)^" + strings.Join(starts, ".*\n")).MatchString(p.screen()) {
		p.t.Fatalf("no %q:\n%s", starts, p.screen())
	}
}

func TestTextWithNoSpacesWrapsAndIsTypedAsItStands(t *testing.T) {
	for _, text := range []string{
		strings.Repeat("吾輩は猫である。名前はまだ無い。", 12), strings.Repeat("ภาษาไทยไม่มีช่องว่าง", 9), "see " + strings.Repeat("https://example.org/", 9) + " now",
	} {
		p := passage(t, game.Whole, text)
		for i, r := range text {
			p.screen()
			if x, y := p.grid.Cursor(); x < 1 || x > 58 || y > 16 {
				t.Fatalf("after %s, the cursor is at %d,%d:\n%s", text[:i], x, y, p.screen())
			}
			p.typeAt(string(r), 12)
		}
		s := p.Summary().Typing
		p.ends(s.Asked, s.Asked, 100)
		near(t, "WPM", s.WPM, 60, 1)
	}
}

func TestASlipInTextWithNoSpacesSpoilsOnlyItsPiece(t *testing.T) {
	p := passage(t, game.Whole, "一二三四五六七八九十")
	p.keys("一二三x五六七八九十")
	p.ends(2, 3, 90)
}

func TestALongQuestionWraps(t *testing.T) {
	p := start(t, "sprint", words(t, `"`+strings.Repeat("which of all these words ", 6)+`is last?",this`))
	p.sees("last?]")
	if p.keys("th"); !strings.Contains(p.screen(), "> th") {
		t.Error(p.screen())
	}
}

func TestAnASCIITerminalGetsPlainSpellings(t *testing.T) {
	setup := defaults()
	setup.Passage, setup.ASCII = "It’s a “café”… 字 fine", true
	p := start(t, "sprint", setup)
	p.sees(`It's a "cafe"... fine`)
	if _, notes := p.Briefing(); len(notes) != 1 || !strings.Contains(notes[0], "1 entry is left out") {
		t.Error(notes)
	}
	setup = words(t, "don’t")
	setup.ASCII = true
	start(t, "fly", setup).sees("don't")
}

func TestAnInputMethodThatRewritesMakesNoMistakes(t *testing.T) {
	for word, keys := range map[string]string{"người": "nguo\b\bươi\b\bời", "đi": "d\bđi", "한국": "ㅎ\b하\b한ㄱ\b구\b국", "café": "cafe\u0301"} {
		p := passage(t, game.Whole, word)
		p.typeAt(keys, 5)
		p.ends(1, 1, 100)
		setup := words(t, word)
		setup.Once = true
		p = start(t, "fly", setup)
		p.typeAt(keys, 5)
		p.ends(1, 1, 100)
	}
	p := passage(t, game.Whole, "für dich")
	p.keys("fur dich")
	p.ends(1, 2, 100*6/7)
}

func TestTheLiveScoreIsThatOfTheResults(t *testing.T) {
	p := start(t, "sprint", words(t, "qa,same", "qb,same"))
	p.typeAt("same\t\tsame\t\t\tsame", 20)
	p.sees("SCORE " + strconv.Itoa(p.Summary().Score) + " ")
}

func TestAKeyThatEndsAPauseIsTypingOnlyWhereThatIsSafe(t *testing.T) {
	for _, end := range []game.Command{{Char: ' ', Cautious: true}, {Action: game.Submit, Cautious: true}} {
		p := passage(t, game.Whole, "badge lift")
		p.keys("bad")
		p.Do(end)
		p.keys("ge")
		p.Do(end)
		p.keys("lift")
		p.ends(2, 2, 100)

		setup := words(t, "the", "then")
		setup.Once = true
		p = start(t, "fly", setup)
		p.keys("th")
		p.Do(end)
		p.keys("e")
		p.Do(end)
		p.keys("then")
		p.ends(2, 2, 100)
	}
}

func TestABookIsTypedARunAtATime(t *testing.T) {
	setup, place := defaults(), 0
	setup.Passage, setup.Form, setup.Words = strings.Join(numbered("é#", 25), " "), game.Book, 10
	setup.Bookmark = func(string) int { return place }
	var typed, courses []string
	for range 3 {
		p := start(t, "sprint", setup).resumed()
		typed = append(typed, p.text()...)
		p.keys(strings.Join(p.text(), " "))
		place, courses = p.Summary().Bookmark.Place, append(courses, p.Summary().Course)
	}
	if strings.Join(typed, " ") != setup.Passage || place != 0 || courses[0] != courses[2] {
		t.Errorf("typed %v, up to %d, on %q", typed, place, courses)
	}
	setup.Seconds = 5
	p := start(t, "sprint", setup)
	p.typeAt(strings.Join(p.text()[:3], " ")+" é", 1)
	if p.wait(5 * second); !strings.HasPrefix(setup.Passage[p.Summary().Bookmark.Place:], typed[3]+" ") {
		t.Errorf("a timed run stops at %d", p.Summary().Bookmark.Place)
	}
}

func bookOf(megabytes int) game.Setup {
	const sentence = "It was late in the year, and the ferry had stopped running. "
	setup := defaults()
	setup.Passage, setup.Form = strings.Repeat(sentence, megabytes<<20/len(sentence)), game.Book
	return setup
}

func TestASaveDoesNotGrowWithTheBook(t *testing.T) {
	p := start(t, "sprint", bookOf(5))
	if size := len(p.saved()) + len(p.Material()); size > 2000 {
		t.Errorf("%d bytes", size)
	}
}

func BenchmarkBook(b *testing.B) {
	for _, megabytes := range []int{5, 50} {
		setup := bookOf(megabytes)
		b.Run(fmt.Sprint("start/", megabytes, "MB"), func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				start(b, "sprint", setup)
			}
		})
		b.Run(fmt.Sprint("save/", megabytes, "MB"), func(b *testing.B) {
			for p := start(b, "sprint", setup); b.Loop(); {
				p.saved()
			}
		})
	}
}
