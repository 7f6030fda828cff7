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
	// columns tells what a header's columns are used for.
	columns string
}

func briefingOf(dealt player.Dealt) briefing {
	b := briefing{title: dealt.Passage}
	b.text, b.notes = dealt.Game.Briefing()
	switch {
	case dealt.Drill != nil:
		b.title = "drill of " + count(len(dealt.Drill.Missed), "miss", "misses")
	case dealt.List != nil:
		var preview player.Preview // a folder's identifiers have none
		if dealt.Preview != nil {
			preview = *dealt.Preview
		}
		b.title = fmt.Sprintf("%s (%s)", dealt.List.Title, strings.TrimSuffix(count(dealt.List.Len(), "entry", "entries")+": "+preview.Part, ": "))
		columns, notes := cutHeaderNote(dealt.List.Notes)
		if !preview.Secrecy.Hides() {
			b.columns = columns
		}
		if preview.Doubt != "" {
			b.notes = slices.Concat(b.notes, []string{sentence(preview.Doubt)})
		} else {
			b.notes = slices.Concat(b.notes, readingNotes(notes, preview.Secrecy))
		}
	default:
		b.notes = slices.Concat(b.notes, readingNotes(dealt.Notes, player.Secrecy{}))
	}
	switch {
	case dealt.Track == "":
	case b.title == "":
		b.title = "Track: " + dealt.Track
	default:
		b.title += " on " + dealt.Track
	}
	return b
}

// cutHeaderNote takes out the note of a header. Most spreadsheets have one, so it is no warning, and must not hide one.
func cutHeaderNote(notes []wordfiles.Note) (columns string, others []wordfiles.Note) {
	for i, note := range notes {
		if uses, found := strings.CutPrefix(note.Message, "a header: "); found {
			return sentence("the " + player.WithoutCommands(uses)), slices.Concat(notes[:i], notes[i+1:])
		}
	}
	return "", notes
}

// readingNotes tells of the first note, unless it quotes what a quiz may ask for. Columns lists them all.
func readingNotes(notes []wordfiles.Note, secrecy player.Secrecy) []string {
	if len(notes) == 0 {
		return nil
	}
	first, text := notes[0], "Read with "+count(len(notes), "note", "notes")+"."
	if secrecy.Text(first.Message) == first.Message {
		text += fmt.Sprintf(" Line %d: %s", first.Line, readersText(secrecy, first.Message))
	}
	return []string{text}
}
