package cli

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"typelane/engine/cell"
	"typelane/persist"
	"typelane/scene"
	"typelane/scene/config"
	"typelane/scene/keeper"
	"typelane/wordfiles"
	"typelane/wordfiles/library"
	"typelane/wordfiles/marking"
)

// flags collects the command line's options, whichever command they were given to.
type flags struct {
	dirs          persist.Dirs
	library       library.Library
	table         []config.Option
	defaults      config.Values
	configuration string
	// options holds the flags that are also configuration keys, by key.
	options map[string]string
	seed    int64
	text    string
	code    string
	reading wordfiles.Options
	hosting hosting
}

func newFlags(dirs persist.Dirs) *flags {
	f := &flags{dirs: dirs, table: config.Options(), defaults: config.Defaults(), options: map[string]string{}, hosting: defaultHosting(dirs)}
	f.library = keeper.LibraryIn(dirs)
	// Help is the same for everyone, and becomes the man page.
	f.defaults.Player, f.defaults.Theme = "", "auto"
	return f
}

// optionFlag stores a flag's text for package config, which does the parsing.
type optionFlag struct {
	option *config.Option
	flags  *flags
}

func (o optionFlag) Type() string { return string(o.option.Kind) }

func (o optionFlag) String() string {
	if o.option.Kind == config.Switch {
		return "false"
	}
	return o.option.Value(o.flags.defaults)
}

func (o optionFlag) Set(text string) error {
	o.flags.options[o.option.Key] = text
	return o.option.Check(text)
}

// addOptions adds the flags of the options with the given keys, or of all.
func (f *flags) addOptions(command *cobra.Command, keys ...string) {
	command.Flags().SortFlags = false
	for i := range f.table {
		option := &f.table[i]
		if keys != nil && !slices.Contains(keys, option.Key) {
			continue
		}
		flag := command.Flags().VarPF(optionFlag{option, f}, option.Flag, option.Short, option.Help)
		if keys == nil {
			underHeading(command, option.Group, option.Flag)
		}
		complete := cobra.FixedCompletions(option.Choices, cobra.ShellCompDirectiveNoFileComp)
		switch {
		case option.Kind == config.Switch:
			flag.NoOptDefVal = "true"
		case option.Choices != nil:
			flag.Usage += ": " + strings.Join(option.Choices, ", ")
		case option.Key == "wordfile":
			complete = f.completeWordfiles
		case option.Key == "trackName":
			complete = f.completeTracks
		}
		_ = command.RegisterFlagCompletionFunc(option.Flag, complete) // It fails only for a flag that is missing.
	}
}

func (f *flags) addSeed(command *cobra.Command) {
	command.Flags().Int64Var(&f.seed, "seed", 0, "fix the order of the prompts and the rows of the track with this `number`")
}

const readingHeading = "Reading a wordfile"

func (f *flags) addReading(command *cobra.Command) {
	set, r := command.Flags(), &f.reading
	set.SortFlags = false
	set.StringVar(&r.Encoding, "encoding", "", "the file's encoding, by `name`, such as windows-1251")
	set.StringVar(&r.Sheet, "sheet", "", "the `name` or number of its sheet, in an .xlsx or .ods file")
	set.StringVar(&r.Separator, "separator", "", "the `text` between its columns, or tab, or none")
	set.BoolVar(&r.NoTitle, "no-title", false, "its first line is not a title")
	set.BoolVar(&r.Header, "header", false, "its first row names the columns")
	set.BoolVar(&r.NoHeader, "no-header", false, "its first row does not name the columns")
	set.IntVar(&r.PromptColumn, "prompt-column", 0, "the `number` of the column with the prompts, from 1")
	set.IntSliceVar(&r.AnswerColumns, "answer-columns", nil, "the `numbers` of the columns with the answers, such as 2,3")
	set.StringVar((*string)(&r.Marking), "marking", "", "the `style` of an answer such as \"dog, hound\": whole, alternatives, by-prompt or literal")
	underHeading(command, readingHeading, "encoding", "sheet", "separator", "no-title", "header", "no-header", "prompt-column", "answer-columns", "marking")
	command.PreRunE = func(command *cobra.Command, _ []string) error {
		if r.PromptColumn < 1 && set.Changed("prompt-column") || slices.ContainsFunc(r.AnswerColumns, func(n int) bool { return n < 1 }) {
			return usage("columns are counted from 1")
		}
		if set.Changed("marking") && !slices.Contains(marking.Styles(), r.Marking) {
			return usage("--marking takes whole, alternatives, by-prompt or literal")
		}
		return exclusive(command, "header", "no-header")
	}
}

// addPart adds the flags that pick a part of a list.
func (f *flags) addPart(command *cobra.Command) {
	command.Flags().StringArrayVar(&f.reading.Tags, "tag", nil, "only the entries with the lesson or tag of this `name`; give it again for more")
	command.Flags().Var(&entriesFlag{reading: &f.reading}, "entries", "only the entries in this `range`, such as 1-50 or 51-")
	underHeading(command, readingHeading, "tag", "entries")
}

// entriesFlag is a range of entries, either end of which may be left out. A single number is that entry.
type entriesFlag struct {
	reading *wordfiles.Options
	text    string
}

func (e *entriesFlag) Type() string   { return "range" }
func (e *entriesFlag) String() string { return e.text }

func (e *entriesFlag) Set(text string) error {
	from, to, isRange := strings.Cut(strings.NewReplacer(" ", "", "–", "-").Replace(text), "-")
	if !isRange {
		to = from
	}
	first, badFirst := strconv.Atoi(cmp.Or(from, "1"))
	last, badLast := strconv.Atoi(cmp.Or(to, "0"))
	if badFirst != nil || badLast != nil || from+to == "" || first < 1 || to != "" && last < first {
		return errors.New("give a rising range, counted from 1, such as 1-50")
	}
	e.text, e.reading.First, e.reading.Last = text, first, last
	return nil
}

// addGame adds all that can shape a game.
func (f *flags) addGame(command *cobra.Command) {
	f.addOptions(command)
	f.addSeed(command)
	command.Flags().StringVar(&f.text, "text", "", "in "+anyOf(modesThat(takesPassage))+", type the passage, book or quotations in this `file`, or - for standard input")
	command.Flags().StringVar(&f.code, "code", "", "type the code in the file or folder at this `path`: its functions in "+anyOf(modesThat(takesPassage))+", or else its identifiers")
	f.addReading(command)
	f.addPart(command)
}

// exclusive refuses a flag that is given together with any of some others.
func exclusive(command *cobra.Command, one string, others ...string) error {
	for _, other := range others {
		if command.Flags().Changed(one) && command.Flags().Changed(other) {
			return usage("--%s and --%s cannot both be given", one, other)
		}
	}
	return nil
}

func (f *flags) configurationPath() string { return cmp.Or(f.configuration, f.dirs.Configuration()) }

// checkConfiguration refuses a named file that does not exist, even for a command that reads no option from it.
func (f *flags) checkConfiguration(command *cobra.Command, _ []string) error {
	if !command.Flags().Changed("configuration") {
		return nil
	}
	if f.configuration == "" {
		return usage("--configuration needs the path of a file")
	}
	if _, missing := os.Stat(f.configuration); missing == nil {
		return nil
	}
	_, err := config.Load(f.configuration, true, nil)
	return err
}

func (f *flags) config(command *cobra.Command) (*config.Config, error) {
	if err := exclusive(command, "words", "seconds"); err != nil {
		return nil, err
	}
	if err := config.CheckFlags(f.options); err != nil {
		return nil, usageError{err}
	}
	notices := recoverPending(f.dirs) // An option may be among what is pending.
	loaded, err := config.Load(f.configurationPath(), f.configuration != "", f.options)
	if err != nil {
		return nil, err
	}
	loaded.Warnings = append(loaded.Warnings, notices...)
	return loaded, nil
}

func (f *flags) fixedSeed(command *cobra.Command) *uint64 {
	if !command.Flags().Changed("seed") {
		return nil
	}
	return new(uint64(f.seed))
}

func (f *flags) launch(command *cobra.Command) (scene.Launch, error) {
	if err := f.checkTexts(command); err != nil {
		return scene.Launch{}, err
	}
	hosting, err := f.hosting.checked(command)
	if err != nil {
		return scene.Launch{}, err
	}
	options, err := f.config(command)
	return scene.Launch{
		Dirs: f.dirs, Config: options, Seed: f.fixedSeed(command), Reading: f.reading, Text: f.text, Code: f.code, Hosting: hosting,
		In: command.InOrStdin(), Out: command.OutOrStdout(), Err: command.ErrOrStderr(),
	}, err
}

// choices returns what the player has chosen on the Columns screen, with whatever an earlier launch left pending.
func (f *flags) choices(command *cobra.Command) library.Choices {
	warn(command, recoverPending(f.dirs)...)
	choices, err := f.library.Choices()
	if err != nil {
		warn(command, err.Error())
	}
	return choices
}

func recoverPending(dirs persist.Dirs) (warnings []string) {
	for _, notice := range keeper.Recover(dirs) {
		warnings = append(warnings, notice.Error())
	}
	return warnings
}

func warn(command *cobra.Command, warnings ...string) {
	for _, warning := range warnings {
		if warning != "" {
			fmt.Fprintln(command.ErrOrStderr(), "typelane: warning:", cell.Clean(warning))
		}
	}
}
