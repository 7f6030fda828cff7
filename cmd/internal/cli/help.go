package cli

import (
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"
)

const (
	helpWidth = 80
	// headingKey is the annotation that puts a flag under a heading in the help.
	headingKey = "heading"
	// commonHeading comes first, and has the flags that name no other.
	commonHeading = "Flags"
)

// underHeading puts the flags with these names under a heading in a command's help.
func underHeading(command *cobra.Command, heading string, names ...string) {
	for _, name := range names {
		_ = command.Flags().SetAnnotation(name, headingKey, []string{heading}) // It fails only for a flag that is missing.
	}
}

// writeUsage is cobra's usage, but with the flags in groups and wrapped, since a game has over fifty.
func writeUsage(command *cobra.Command) error {
	var text strings.Builder
	fmt.Fprintf(&text, "Usage:\n  %s\n", command.UseLine())
	if command.HasAvailableSubCommands() {
		fmt.Fprintf(&text, "  %s [command]\n", command.CommandPath())
	}
	if command.HasExample() {
		fmt.Fprintf(&text, "\nExamples:\n%s\n", command.Example)
	}
	if command.HasAvailableSubCommands() {
		text.WriteString("\nCommands:\n")
		for _, sub := range command.Commands() {
			if sub.IsAvailableCommand() || sub.Name() == "help" {
				fmt.Fprintf(&text, "  %-*s %s\n", sub.NamePadding(), sub.Name(), sub.Short)
			}
		}
	}
	writeFlags(&text, command)
	if command.HasAvailableSubCommands() {
		fmt.Fprintf(&text, "\n\"%s COMMAND --help\" tells more about a command.\n", command.CommandPath())
	}
	_, err := io.WriteString(command.OutOrStderr(), text.String())
	return err
}

// writeFlags begins with the flags that have no heading, and keeps the others in the order in which they were added.
func writeFlags(out io.Writer, command *cobra.Command) {
	headings := []string{commonHeading}
	groups := map[string]*pflag.FlagSet{}
	add := func(flag *pflag.Flag) {
		if flag.Hidden {
			return
		}
		heading := headings[0]
		if own := flag.Annotations[headingKey]; own != nil {
			heading = own[0]
		}
		if groups[heading] == nil {
			groups[heading] = &pflag.FlagSet{}
		}
		if !slices.Contains(headings, heading) {
			headings = append(headings, heading)
		}
		groups[heading].AddFlag(flag)
	}
	command.LocalFlags().VisitAll(add)
	command.InheritedFlags().VisitAll(add)
	for _, heading := range headings {
		if group := groups[heading]; group != nil {
			fmt.Fprintf(out, "\n%s:\n%s", heading, group.FlagUsagesWrapped(helpWidth))
		}
	}
}
