package cli

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/spf13/cobra"

	"typelane/engine/cell"
	"typelane/scene"
	"typelane/wordfiles"
	"typelane/wordfiles/edit"
	"typelane/wordfiles/library"
)

func newWords(f *flags) *cobra.Command {
	return group("words", "List, check, change and import wordfiles",
		newWordsList(f), newWordsCheck(f), newWordsAdd(f), newWordsRemove(f), newWordsImport(f), newWordsUndo(f))
}

type listedWordfile struct {
	Name    string `json:"name"`
	Title   string `json:"title"`
	Entries int    `json:"entries"`
	Origin  string `json:"origin"`
	Path    string `json:"path"`
	Error   string `json:"error,omitempty"`
}

func newWordsList(f *flags) *cobra.Command {
	var asJSON bool
	command := &cobra.Command{
		Use: "list", Short: "List the wordfiles that can be played by name", Args: arguments(0, 0),
		ValidArgsFunction: cobra.NoFileCompletions,
		RunE: func(command *cobra.Command, _ []string) error {
			var array strings.Builder
			listed := jsonArray[listedWordfile]{out: &array}
			rows := [][]string{{"NAME", "ENTRIES", "FROM", "TITLE"}}
			choices := f.choices(command)
			for _, source := range f.library.Sources() {
				reading, _ := choices.For(source, wordfiles.Options{})
				item := listedWordfile{Name: source.Name, Origin: source.Origin, Path: source.Path}
				if list, err := source.Load(reading); err != nil {
					item.Error = err.Error()
					rows = append(rows, []string{item.Name, "-", item.Origin, "error: " + item.Error})
				} else {
					item.Title, item.Entries = list.Title, list.Len()
					rows = append(rows, []string{item.Name, fmt.Sprint(item.Entries), item.Origin, item.Title})
				}
				listed.add(item)
			}
			listed.close()
			if asJSON {
				return say(command, array.String())
			}
			return say(command, table(rows))
		},
	}
	command.Flags().BoolVar(&asJSON, "json", false, "print a JSON array")
	return command
}

func newWordsAdd(f *flags) *cobra.Command {
	command := &cobra.Command{
		Use: "add SOURCE PROMPT [ANSWER...]", Short: "Add an entry to a wordfile, or begin a new one", Args: arguments(2, -1),
		Example:           "  typelane words add english zeugma\n  typelane words add german dog Hund",
		ValidArgsFunction: first(f.completeWordfiles),
		RunE: func(command *cobra.Command, args []string) error {
			f.choices(command) // The library obeys them, but does not warn.
			_, unknown := f.library.FindWithoutFallbacks(args[0])
			source, err := f.library.Add(command.Context(), args[0], wordfiles.Entry{Prompt: args[1], Answers: args[2:]}, f.reading)
			if errors.Is(err, edit.ErrDuplicate) {
				return say(command, cell.Clean("Not added, a duplicate: "+err.Error()))
			}
			if err != nil {
				return err
			}
			added := "Added " + strings.TrimSuffix(args[1]+" = "+strings.Join(args[2:], " | "), " = ") + " to " + source.Path
			if unknown != nil {
				added += ", a new wordfile"
			}
			return say(command, cell.Clean(added))
		},
	}
	f.addReading(command)
	return command
}

func newWordsRemove(f *flags) *cobra.Command {
	command := &cobra.Command{
		Use: "remove SOURCE PROMPT", Short: "Take an entry out of a wordfile", Args: arguments(2, 2),
		Example:           "  typelane words remove german dog",
		ValidArgsFunction: first(f.completeWordfiles),
		RunE: func(command *cobra.Command, args []string) error {
			f.choices(command) // The library obeys them, but does not warn.
			source, err := f.library.Remove(command.Context(), args[0], args[1], f.reading)
			if err != nil {
				return err
			}
			return say(command, cell.Clean("Removed "+args[1]+" from "+source.Path))
		},
	}
	f.addReading(command)
	return command
}

func newWordsUndo(f *flags) *cobra.Command {
	return &cobra.Command{
		Use: "undo LIST", Short: "Take back the last change to a wordfile, even its deletion", Args: arguments(1, 1),
		Example:           "  typelane words undo german",
		ValidArgsFunction: first(f.completeWordfiles),
		RunE: func(command *cobra.Command, args []string) error {
			options, err := f.config(command)
			if err != nil {
				return err
			}
			outcome, err := scene.Undo(scene.Launch{Dirs: f.dirs, Config: options, Err: command.ErrOrStderr()}, args[0])
			if outcome != "" {
				return cmp.Or(err, say(command, cell.Clean(outcome)))
			}
			return err
		},
	}
}

func newWordsImport(f *flags) *cobra.Command {
	var name string
	command := &cobra.Command{
		Use: "import FILE", Short: "Convert a list to the native format, into your wordfiles", Args: arguments(1, 1),
		RunE: func(command *cobra.Command, args []string) error {
			reading, _ := f.choices(command).For(library.Source{Path: args[0]}, f.reading)
			source, list, err := f.library.Import(args[0], name, reading)
			if err != nil {
				return err
			}
			if err := f.library.KeepImport(source); err != nil {
				warn(command, "the import cannot be undone: "+err.Error())
			}
			return output(command, func(out io.Writer) error {
				writeNotes(out, args[0], list)
				entries := "entries"
				if list.Len() == 1 {
					entries = "entry"
				}
				_, err := fmt.Fprintf(out, "Imported %d %s to %s\nTo play: typelane play fly %s\n",
					list.Len(), entries, cell.Clean(source.Path), shellWord(source.Name))
				return err
			})
		},
	}
	command.Flags().StringVar(&name, "name", "", "the `name` to play it by (default the file's own)")
	f.addReading(command)
	f.addPart(command)
	return command
}

func writeNotes(out io.Writer, name string, list *wordfiles.List) {
	for _, note := range list.Notes {
		fmt.Fprintf(out, "%s:%d: note: %s\n", cell.Clean(name), note.Line, note)
	}
}

func shellWord(text string) string {
	if strings.ContainsAny(text, " '\"$&;|<>()*?[]#!`\\") {
		return "'" + strings.ReplaceAll(text, "'", `'\''`) + "'"
	}
	return text
}
