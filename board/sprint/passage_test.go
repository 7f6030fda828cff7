package sprint_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"typelane/board/boardtest"
	"typelane/board/game"
	"typelane/board/sprint"
)

func TestABookIsTypedARunAtATime(t *testing.T) {
	setup, place := boardtest.Defaults(), 0
	setup.Passage, setup.Form, setup.Words = strings.Join(boardtest.Numbered("é#", 25), " "), game.Book, 10
	setup.Bookmark = func(string) int { return place }
	var typed, courses []string
	for range 3 {
		p := boardtest.Start(t, "sprint", setup).Resumed()
		typed = append(typed, p.TextToType()...)
		p.Type(strings.Join(p.TextToType(), " "))
		place, courses = p.Summary().Bookmark.Place, append(courses, p.Summary().Course)
	}
	if strings.Join(typed, " ") != setup.Passage || place != 0 || courses[0] != courses[2] {
		t.Errorf("typed %v, up to %d, on %q", typed, place, courses)
	}
	setup.Seconds = 5
	p := boardtest.Start(t, "sprint", setup)
	p.TypeAt(strings.Join(p.TextToType()[:3], " ")+" é", 1)
	p.Advance(5 * boardtest.Second)
	if !strings.HasPrefix(setup.Passage[p.Summary().Bookmark.Place:], typed[3]+" ") {
		t.Errorf("a timed run stops at %d", p.Summary().Bookmark.Place)
	}
}

func bookOf(megabytes int) game.Setup {
	const sentence = "It was late in the year, and the ferry had stopped running. "
	setup := boardtest.Defaults()
	setup.Passage, setup.Form = strings.Repeat(sentence, megabytes<<20/len(sentence)), game.Book
	return setup
}

func TestASaveDoesNotGrowWithTheBook(t *testing.T) {
	p := boardtest.Start(t, "sprint", bookOf(5))
	if size := len(p.Saved()) + len(p.Material()); size > 2000 {
		t.Errorf("%d bytes", size)
	}
}

func BenchmarkBook(b *testing.B) {
	for _, megabytes := range []int{5, 50} {
		setup := bookOf(megabytes)
		b.Run(fmt.Sprint("start/", megabytes, "MB"), func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				boardtest.Start(b, "sprint", setup)
			}
		})
		b.Run(fmt.Sprint("save/", megabytes, "MB"), func(b *testing.B) {
			for p := boardtest.Start(b, "sprint", setup); b.Loop(); {
				p.Saved()
			}
		})
	}
}

func TestPassagesShareRecordsOnlyIfDealtFromOneSourceAndNeverAGhost(t *testing.T) {
	for form, shared := range map[game.Form]bool{game.Whole: false, game.Book: false, game.Quotation: true, game.Code: true} {
		a, b := boardtest.Defaults(), boardtest.Defaults()
		a.Form, a.Passage, b.Form, b.Passage = form, "red fox", form, "big hen"
		if same := slices.Equal(sprint.Mode.Variant(&a), sprint.Mode.Variant(&b)); same != shared {
			t.Errorf("form %d: %q and %q", form, sprint.Mode.Variant(&a), sprint.Mode.Variant(&b))
		}
		if course := boardtest.Start(t, "sprint", a).Summary().Course; shared && course == boardtest.Start(t, "sprint", b).Summary().Course {
			t.Errorf("form %d: both are raced as %q", form, course)
		}
	}
}
