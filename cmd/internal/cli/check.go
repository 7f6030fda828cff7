package cli

import (
	"fmt"
	"io"
	"reflect"
	"strings"

	"github.com/spf13/cobra"

	"typelane/board"
	"typelane/board/game"
	"typelane/engine/cell"
	"typelane/scene/config"
	"typelane/wordfiles"
	"typelane/wordfiles/load"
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
				return err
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
	command.Flags().BoolVar(&asJSON, "json", false, "print the title, every entry and the notes as JSON")
	f.addReading(command)
	f.addPart(command)
	return command
}

func writeCheck(out io.Writer, name string, list *wordfiles.List) {
	for entry := range list.All() {
		if entry.Copied() {
			fmt.Fprintln(out, " ", entry.Prompt)
		} else {
			fmt.Fprintln(out, " ", entry.Prompt, "=", strings.Join(entry.Answers, " | "))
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
	// The rules know which entries do not fit on the board.
	g, err := board.Start("fly", game.Setup{Options: config.Defaults().Options, Source: name, List: list})
	if err != nil {
		fmt.Fprintln(out, "In play:", cell.Clean(err.Error()))
		return
	}
	_, warnings := g.Briefing()
	for _, warning := range warnings {
		fmt.Fprintln(out, "In play:", cell.Clean(warning))
	}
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
	notes := []checkedNote{}
	for _, note := range list.Notes {
		notes = append(notes, checkedNote{note.Line, note.String()})
	}
	_, err := fmt.Fprintf(out, ", \"notes\": %s}\n", compactJSON(notes))
	return err
}
