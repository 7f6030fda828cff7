package cli

import (
	"errors"
	"fmt"
	"io"
	"reflect"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"typelane/board"
	"typelane/board/deck"
	"typelane/board/game"
	"typelane/scene/config"
	"typelane/wordfiles"
	"typelane/wordfiles/load"
	"typelane/wordfiles/tracks"
)

// load reads a wordfile, and reports whether a remembered choice had a say in that.
func (f *flags) load(command *cobra.Command, nameOrPath string) (list *wordfiles.List, chosen bool, err error) {
	if nameOrPath == "-" {
		list, err = load.List(command.InOrStdin(), nameOrPath, f.reading)
		return list, false, err
	}
	choices := f.choices(command)
	source, err := f.library.Find(nameOrPath)
	if err != nil {
		return nil, false, err
	}
	reading, _ := choices.For(source, f.reading)
	chosen = !reflect.DeepEqual(reading, f.reading)
	list, err = source.Load(reading)
	if err != nil && chosen {
		err = fmt.Errorf("%w\n%s", err, chosenNote)
	}
	return list, chosen, err
}

const chosenNote = "It is read as chosen on the Columns screen."

func newWordsCheck(f *flags) *cobra.Command {
	var asJSON bool
	command := &cobra.Command{
		Use: "check FILE", Short: "Show how a wordfile is read, and what is wrong with it", Args: arguments(1, 1),
		ValidArgsFunction: first(f.completeWordfiles),
		RunE: func(command *cobra.Command, args []string) error {
			list, chosen, err := f.load(command, args[0])
			if err != nil {
				return withSpellings(err)
			}
			return output(command, func(out io.Writer) error {
				if asJSON {
					return writeCheckJSON(out, list)
				}
				writeCheck(out, args[0], list)
				if chosen {
					fmt.Fprintln(out, chosenNote)
				}
				return nil
			})
		},
	}
	command.Flags().BoolVar(&asJSON, "json", false, "print the title, every entry, the notes and the doubts as JSON")
	f.addReading(command)
	f.addPart(command)
	return command
}

// withSpellings adds to the error of a file that is not UTF-8 how each encoding would spell it.
func withSpellings(err error) error {
	failure, ok := errors.AsType[*wordfiles.Error](err)
	if !ok || failure.Spellings == nil {
		return err
	}
	rows := [][]string{{"--encoding", "USED FOR", "READS AS"}}
	for _, spelling := range failure.Spellings {
		rows = append(rows, []string{spelling.Encoding, spelling.Label, spelling.Text})
	}
	return fmt.Errorf("%w\n%s", err, table(rows))
}

func writeCheck(out io.Writer, name string, list *wordfiles.List) {
	for entry := range list.All() {
		if entry.Copied() {
			fmt.Fprintln(out, " ", entry.Prompt)
		} else {
			fmt.Fprintln(out, " ", entry.Prompt, "=", strings.Join(entry.Answers, " | "))
			if len(entry.Options) > 0 {
				fmt.Fprintln(out, "      options:", strings.Join(entry.Options, " | "))
			}
			if parts := list.Accepted(entry)[len(entry.Answers):]; len(parts) > 0 {
				fmt.Fprintln(out, "      also accepts:", strings.Join(parts, " | "))
			}
		}
	}
	// The summary comes last, where it is still on the screen after a long list.
	fmt.Fprintf(out, "Title: %s\nEntries: %d\nMarking: %s\n", list.Title, list.Len(), list.Marking)
	writeNotes(out, name, list)
	for _, doubt := range list.Reading.Doubts {
		fmt.Fprintln(out, "Doubt:", doubt)
	}
	for _, note := range leftOut(list) {
		fmt.Fprintln(out, "In play:", note)
	}
}

// leftOut has a note for each entry that some mode does not deal under the default options.
func leftOut(list *wordfiles.List) []wordfiles.Note {
	defaults := config.Defaults()
	setup := game.Setup{Options: defaults.Options, List: list}
	setup.Track, _ = tracks.Builtin(defaults.TrackName)
	modes := map[string][]string{}
	for _, mode := range modesThat(dealsEntries) {
		isPlayed, err := board.Played(mode, setup) // It fails if no entry is left.
		for entry := range list.All() {
			if err != nil || !isPlayed(entry) {
				modes[entry.Prompt] = append(modes[entry.Prompt], mode)
			}
		}
	}
	var notes wordfiles.Notes
	for entry := range list.All() {
		if names := modes[entry.Prompt]; names != nil {
			notes.Add(0, "%s is not played in %s: %s", wordfiles.Excerpt(entry.Prompt), anyOf(names), deck.Misfit(entry))
		}
	}
	return notes.Sorted()
}

type checkedEntry struct {
	wordfiles.Entry
	Accepts []string `json:"accepts"`
}

type checkedNote struct {
	Line    int    `json:"line"`
	Message string `json:"message"`
}

// writeCheckJSON streams the entries, so that a huge list needs no second copy.
func writeCheckJSON(out io.Writer, list *wordfiles.List) error {
	fmt.Fprintf(out, `{"title": %s, "entries": `, compactJSON(list.Title))
	entries := jsonArray[checkedEntry]{out: out}
	for entry := range list.All() {
		entries.add(checkedEntry{entry, list.Accepted(entry)})
	}
	entries.close()
	notes, doubts := checkedNotes(slices.Concat(list.Notes, leftOut(list))), checkedNotes(list.Reading.Doubts)
	_, err := fmt.Fprintf(out, ", \"notes\": %s, \"doubts\": %s}\n", compactJSON(notes), compactJSON(doubts))
	return err
}

func checkedNotes(notes []wordfiles.Note) []checkedNote {
	checked := []checkedNote{}
	for _, note := range notes {
		checked = append(checked, checkedNote{note.Line, note.String()})
	}
	return checked
}
