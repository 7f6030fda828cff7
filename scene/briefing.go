package scene

import (
	"fmt"
	"slices"
	"strings"

	"typelane/scene/internal/player"
	"typelane/wordfiles"
)

// briefing is what to tell the player about a game before it begins.
type briefing struct {
	title       string
	text, notes []string
}

func briefingOf(dealt player.Dealt) briefing {
	b := briefing{title: dealt.Passage}
	b.text, b.notes = dealt.Game.Briefing()
	switch {
	case dealt.Drill != nil:
		b.title = "drill of " + count(len(dealt.Drill.Missed), "miss", "misses")
	case dealt.List != nil:
		b.title = fmt.Sprintf("%s (%s)", dealt.List.Title, count(dealt.List.Len(), "entry", "entries"))
		b.notes = slices.Concat(b.notes, readingNotes(dealt.List.Notes, dealt.Wordfile != player.StandardInput))
	default:
		b.notes = slices.Concat(b.notes, readingNotes(dealt.Notes, false))
	}
	if b.title != "" && dealt.Track != "" {
		b.title += " on "
	}
	b.title += dealt.Track
	return b
}

// readingNotes tells of the first note. Checkable says that words check can show the rest.
func readingNotes(notes []wordfiles.Note, checkable bool) []string {
	if len(notes) == 0 {
		return nil
	}
	// A remedy in brackets is for whoever keeps the file, not for everyone who plays it.
	first := notes[0]
	brief, _, _ := strings.Cut(first.Message, " (--")
	text := fmt.Sprintf("Read with %s. Line %d: %s", count(len(notes), "note", "notes"), first.Line, sentence(brief))
	if len(notes) > 1 && checkable {
		text += " See them all with typelane words check."
	}
	return []string{text}
}
