package wordfiles

import (
	"cmp"
	"fmt"
	"slices"
)

// A Note tells of a guess, of something left out, or of a fault in a file. Whoever shows it chooses which of its parts
// the player sees.
type Note struct {
	// OfHeader says that the statement tells what the columns of a header are used for.
	OfHeader bool
	// Line is 0 for the whole file.
	Line      int
	Statement Phrase
	Remedy    Remedy
	// More counts the later notes like this one, which were not kept.
	More int

	// format is what the statement was made from. Notes that share it are alike.
	format string
}

// Notef returns a note whose statement is made as by [Phrasef].
func Notef(line int, format string, args ...any) Note {
	return Note{Line: line, Statement: Phrasef(format, args...), format: format}
}

// With returns the note with a remedy.
func (n Note) With(remedy Remedy) Note {
	n.Remedy = remedy
	return n
}

// A Remedy is what the player can do about a [Note].
type Remedy struct {
	// Advice can be followed anywhere, and Command only on the command line.
	Advice, Command string
	// Rereads says that the command reads the file with other [Options].
	Rereads bool
	// aside says that the command is no advice, but only names the flags that apply.
	aside bool
}

// Advice returns a remedy that needs no command line.
func Advice(text string) Remedy { return Remedy{Advice: text} }

// Reread returns the remedy of giving the reader some flags.
func Reread(format string, args ...any) Remedy {
	return Remedy{Command: fmt.Sprintf(format, args...), Rereads: true}
}

// ChangedBy returns the remedy for a guess that is most likely right.
func ChangedBy(flags string) Remedy { return Remedy{Command: flags, Rereads: true, aside: true} }

// After returns the remedy with some advice to try first.
func (r Remedy) After(advice string) Remedy {
	r.Advice = advice
	return r
}

// String words the note with all that it has, as the command line shows it, but without its line.
func (n Note) String() string { return n.Phrase().String() }

// WithoutCommand returns the note for a place that may have no shell behind it.
func (n Note) WithoutCommand() Note {
	n.Remedy.Command = ""
	return n
}

// Phrase is String with the excerpts kept apart.
func (n Note) Phrase() Phrase {
	p, r := n.Statement, n.Remedy
	if n.OfHeader {
		p = Phrasef("a header: %s", p)
	}
	if r.Advice != "" {
		p = Phrasef("%s; %s", p, r.Advice)
	}
	switch {
	case r.Command == "":
	case r.aside:
		p = Phrasef("%s (%s)", p, r.Command)
	case r.Advice != "":
		p = Phrasef("%s, or %s", p, r.Command)
	default:
		p = Phrasef("%s; %s", p, r.Command)
	}
	if n.More > 0 {
		p = Phrasef("%s (and %d more like this)", p, n.More)
	}
	return p
}

// maxNotesAlike keeps a fault on every line from filling memory, or from crowding out the other notes.
const maxNotesAlike = 100

// Notes collects the notes and the doubts of a reading. The zero value is ready.
type Notes struct {
	// Doubts are whole sentences about the guesses that may well be wrong.
	Doubts []Note

	notes []Note
	// alike has the indexes of the notes that were made from each format.
	alike map[string][]int
}

// Add is Advise for a note with no remedy.
func (n *Notes) Add(line int, format string, args ...any) { n.Advise(line, Remedy{}, format, args...) }

// Advise keeps a note that is made as by [Notef].
func (n *Notes) Advise(line int, remedy Remedy, format string, args ...any) {
	n.Keep(Notef(line, format, args...).With(remedy))
}

// Keep adds notes, or only counts those that have too many like them.
func (n *Notes) Keep(notes ...Note) {
	for _, note := range notes {
		alike := n.alike[note.format]
		if len(alike) == maxNotesAlike {
			n.notes[alike[len(alike)-1]].More++
			continue
		}
		if n.alike == nil {
			n.alike = map[string][]int{}
		}
		n.alike[note.format], n.notes = append(alike, len(n.notes)), append(n.notes, note)
	}
}

// Doubt records a guess that the player should be asked about.
func (n *Notes) Doubt(format string, args ...any) {
	n.Doubts = append(n.Doubts, Notef(0, format, args...))
}

// Sorted returns the notes by line.
func (n *Notes) Sorted() []Note {
	return slices.SortedStableFunc(slices.Values(n.notes), func(a, b Note) int { return cmp.Compare(a.Line, b.Line) })
}
