package play

import (
	"fmt"
	"slices"
	"strings"

	"typelane/board/game"
	"typelane/scene/player"
	"typelane/scene/screen"
	"typelane/wordfiles"
)

// Briefing is what to tell the player about a game before it begins.
type Briefing struct {
	Title       string
	Text, Notes []string
	// Columns tells what a header's columns are used for.
	Columns string
}

// BriefingOf returns the briefing for a game that has been made.
func BriefingOf(dealt player.Dealt) Briefing {
	b := Briefing{Title: dealt.Passage}
	b.Text, b.Notes = dealt.Game.Briefing()
	if dealt.StoredOptions != nil {
		// An earlier player may have left them there.
		b.Notes = slices.Insert(slices.Clone(b.Notes), 0, "Stored options change this quiz: "+strings.Join(dealt.StoredOptions, ", ")+".")
	}
	if spec := dealt.Game.Spec(); game.LearnedOption.IsOn(spec) && !slices.Contains([]game.Format{game.Lesson, game.Text, game.Drill}, spec.Format) {
		b.Notes = append(b.Notes, "Only the keys that you have learned are dealt.")
	}
	switch {
	case dealt.Drill != nil:
		b.Title = "drill of " + screen.Count(len(dealt.Drill.Missed), "miss", "misses")
	case dealt.List != nil:
		var preview player.Preview // A folder's identifiers have none.
		if dealt.Preview != nil {
			preview = *dealt.Preview
		}
		size := screen.Count(dealt.List.Len(), "entry", "entries")
		if preview.Part != "" {
			size += ": " + preview.Part
		}
		if dealt.Game.Spec().Revision {
			size = "today's cards"
		}
		b.Title = dealt.List.Title + " (" + size + ")"
		columns, notes := cutHeaderNote(dealt.List.Notes)
		// The note tells how the file is read, which is not how a reversed game asks.
		if !preview.Secrecy.Hides() && !dealt.Game.Spec().Reversed {
			b.Columns = columns
		}
		if preview.Doubt != nil {
			b.Notes = slices.Concat(b.Notes, []string{screen.NoteText(preview.Secrecy, *preview.Doubt)})
		} else {
			b.Notes = slices.Concat(b.Notes, readingNotes(notes, preview.Secrecy))
		}
	default:
		b.Notes = slices.Concat(b.Notes, readingNotes(dealt.Notes, player.Secrecy{}))
	}
	switch {
	case dealt.Track == "":
	case b.Title == "":
		b.Title = "Track: " + dealt.Track
	default:
		b.Title += " on " + dealt.Track
	}
	return b
}

// FailureText tells why there is no game.
func FailureText(dealt player.Dealt) string {
	if dealt.Preview != nil {
		return screen.Sentence(dealt.Preview.Secrecy.Failure(dealt.Err).Error())
	}
	return screen.Sentence(dealt.Err.Error())
}

// cutHeaderNote takes out the note of a header. Most spreadsheets have one, so it is no warning, and must not hide one.
func cutHeaderNote(notes []wordfiles.Note) (columns string, others []wordfiles.Note) {
	for i, note := range notes {
		if note.OfHeader {
			return screen.Sentence("the " + note.Statement.String()), slices.Concat(notes[:i], notes[i+1:])
		}
	}
	return "", notes
}

// readingNotes tells of the first note, unless it quotes what a quiz may ask for. Columns lists them all.
func readingNotes(notes []wordfiles.Note, secrecy player.Secrecy) []string {
	if len(notes) == 0 {
		return nil
	}
	first, text := notes[0], "Read with "+screen.Count(len(notes), "note", "notes")+"."
	if !secrecy.Hides() || !first.Statement.Quotes() {
		text += fmt.Sprintf(" Line %d: %s", first.Line, screen.NoteText(secrecy, first))
	}
	return []string{text}
}
