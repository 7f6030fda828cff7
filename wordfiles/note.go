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

func advice(text string) Remedy { return Remedy{Advice: text} }

// reread returns the remedy of giving the reader some flags.
func reread(format string, args ...any) Remedy {
	return Remedy{Command: fmt.Sprintf(format, args...), Rereads: true}
}

// changedBy returns the remedy for a guess that is most likely right.
func changedBy(flags string) Remedy { return Remedy{Command: flags, Rereads: true, aside: true} }

// after returns the remedy with some advice to try first.
func (r Remedy) after(advice string) Remedy {
	r.Advice = advice
	return r
}

// String words the note with all that it has, as the command line shows it, but without its line.
func (n Note) String() string { return n.phrase().String() }

// WithoutCommand returns the note for a place that may have no shell behind it.
func (n Note) WithoutCommand() Note {
	n.Remedy.Command = ""
	return n
}

func (n Note) phrase() Phrase {
	p, r := n.Statement, n.Remedy
	if n.OfHeader {
		p = phrasef("a header: %s", p)
	}
	if r.Advice != "" {
		p = phrasef("%s; %s", p, r.Advice)
	}
	switch {
	case r.Command == "":
	case r.aside:
		p = phrasef("%s (%s)", p, r.Command)
	case r.Advice != "":
		p = phrasef("%s, or %s", p, r.Command)
	default:
		p = phrasef("%s; %s", p, r.Command)
	}
	if n.More > 0 {
		p = phrasef("%s (and %d more like this)", p, n.More)
	}
	return p
}

// maxNotesAlike keeps a fault on every line from filling memory, or from crowding out the other notes.
const maxNotesAlike = 100

// A noteList collects notes. Those that are made from one format are alike.
type noteList struct {
	notes  []Note
	groups []noteGroup
}

type noteGroup struct {
	format string
	// last is the index of the latest note that was kept.
	count, last int
}

// add is advise for a note with no remedy.
func (n *noteList) add(line int, format string, args ...any) {
	n.advise(line, Remedy{}, format, args...)
}

// advise adds a note, or only counts it if there are too many like it.
func (n *noteList) advise(line int, remedy Remedy, format string, args ...any) {
	i := slices.IndexFunc(n.groups, func(g noteGroup) bool { return g.format == format })
	if i < 0 {
		i, n.groups = len(n.groups), append(n.groups, noteGroup{format: format})
	}
	group := &n.groups[i]
	if group.count == maxNotesAlike {
		n.notes[group.last].More++
		return
	}
	group.count, group.last = group.count+1, len(n.notes)
	n.notes = append(n.notes, Note{Line: line, Statement: phrasef(format, args...), Remedy: remedy})
}

// sorted returns the notes by line.
func (n *noteList) sorted() []Note {
	return slices.SortedStableFunc(slices.Values(n.notes), func(a, b Note) int { return cmp.Compare(a.Line, b.Line) })
}
