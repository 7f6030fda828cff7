package cli

import (
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"typelane/board"
	"typelane/input"
	"typelane/wordfiles/tracks"
)

func newCompletion() *cobra.Command {
	shells := []string{"bash", "zsh", "fish", "powershell"}
	return &cobra.Command{
		Use: "completion SHELL", Short: "Print a completion script for bash, zsh, fish or powershell",
		Example: "  source <(typelane completion bash)", Args: arguments(1, 1), ValidArgs: shells,
		RunE: func(command *cobra.Command, args []string) error {
			switch root, out := command.Root(), command.OutOrStdout(); args[0] {
			case "bash":
				return root.GenBashCompletionV2(out, true)
			case "zsh":
				return root.GenZshCompletion(out)
			case "fish":
				return root.GenFishCompletion(out, true)
			case "powershell":
				return root.GenPowerShellCompletionWithDesc(out)
			}
			return usage("unknown shell %q; %s", args[0], input.Suggest(args[0], shells))
		},
	}
}

// withPrefix keeps the names that fit. When none does, the shell offers files.
func withPrefix(prefix string, names []string) ([]cobra.Completion, cobra.ShellCompDirective) {
	return slices.DeleteFunc(names, func(name string) bool { return !strings.HasPrefix(name, prefix) }), cobra.ShellCompDirectiveDefault
}

func (f *flags) completeWordfiles(_ *cobra.Command, _ []string, prefix string) ([]cobra.Completion, cobra.ShellCompDirective) {
	var names []string
	for _, source := range f.library.Sources() {
		names = append(names, source.Name)
	}
	return withPrefix(prefix, names)
}

func (f *flags) completeTracks(_ *cobra.Command, _ []string, prefix string) ([]cobra.Completion, cobra.ShellCompDirective) {
	var names []string
	for _, source := range tracks.In(f.dirs).List() {
		names = append(names, source.Name)
	}
	return withPrefix(prefix, names)
}

func (f *flags) completePlay(command *cobra.Command, args []string, prefix string) ([]cobra.Completion, cobra.ShellCompDirective) {
	if len(args) == 0 {
		var modes []cobra.Completion
		for _, mode := range board.Modes() {
			if strings.HasPrefix(mode.Name, prefix) {
				modes = append(modes, cobra.CompletionWithDesc(mode.Name, mode.About))
			}
		}
		return modes, cobra.ShellCompDirectiveNoFileComp
	}
	if mode, _ := board.FindMode(args[0]); sourceIsTrack(mode) {
		return first(f.completeTracks)(command, args[1:], prefix)
	}
	return first(f.completeWordfiles)(command, args[1:], prefix)
}

// first completes the first argument only.
func first(complete cobra.CompletionFunc) cobra.CompletionFunc {
	return func(command *cobra.Command, args []string, prefix string) ([]cobra.Completion, cobra.ShellCompDirective) {
		if len(args) > 0 {
			return nil, cobra.ShellCompDirectiveNoFileComp
		}
		return complete(command, args, prefix)
	}
}
