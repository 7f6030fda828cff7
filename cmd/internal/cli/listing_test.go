package cli

import (
	"encoding/json"
	"flag"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"
)

var update = flag.Bool("update", false, "rewrite the listing of the command line")

// commandLines lists a command, its own flags and the commands below it. Help texts are free to change, so it has none.
func commandLines(command *cobra.Command) []string {
	command.InitDefaultHelpFlag()
	command.InitDefaultVersionFlag()
	command.DisableFlagsInUseLine = true
	lines := []string{command.UseLine()}
	for _, alias := range command.Aliases {
		lines = append(lines, "  alias "+alias)
	}
	var flags []string
	command.LocalFlags().VisitAll(func(f *pflag.Flag) {
		line := "  --" + f.Name
		if f.Shorthand != "" {
			line += " -" + f.Shorthand
		}
		flags = append(flags, fmt.Sprintf("%s %s = %q", line, f.Value.Type(), f.DefValue))
	})
	lines = append(lines, slices.Sorted(slices.Values(flags))...)
	for _, sub := range command.Commands() {
		lines = append(lines, commandLines(sub)...)
	}
	return lines
}

// noteShape notes the path and the type of each value in a JSON text.
func noteShape(shape map[string]bool, path string, text json.RawMessage) {
	var object map[string]json.RawMessage
	var array []json.RawMessage
	switch {
	case text[0] == '{' && json.Unmarshal(text, &object) == nil:
		for key, value := range object {
			noteShape(shape, path+"."+key, value)
		}
	case text[0] == '[' && json.Unmarshal(text, &array) == nil:
		for _, value := range array {
			noteShape(shape, path+"[]", value)
		}
	default:
		kind, named := map[byte]string{'"': "string", 't': "bool", 'f': "bool", 'n': "null"}[text[0]]
		if !named {
			kind = "number"
		}
		shape["  "+path+" "+kind] = true
	}
}

func TestTheCommandLineIsAsListed(t *testing.T) {
	golden, _ := filepath.Abs("testdata/command-line.txt")
	s := newShell(t)
	s.write(s.dirs.Wordfiles()+"/broken.txt", "")
	s.write("noted.txt", "Title\n# a comment\nword\n")
	s.record(sampleGame)
	lines := commandLines(New(Process{Dirs: s.dirs, Version: "1"}))
	for _, line := range []string{"config show", "stats --json", "words check noted.txt --json", "words list --json"} {
		shape := map[string]bool{}
		noteShape(shape, "", decoded[json.RawMessage](s, strings.Fields(line)...))
		lines = slices.Concat(lines, []string{"output of " + line}, slices.Sorted(maps.Keys(shape)))
	}
	header, _, _ := strings.Cut(s.output("stats", "--csv"), "\n")
	listing := strings.Join(append(lines, "output of stats --csv", "  "+header), "\n") + "\n"
	if *update {
		s.must(os.WriteFile(golden, []byte(listing), 0o644))
	}
	want, err := os.ReadFile(golden)
	s.must(err)
	if listing != strings.ReplaceAll(string(want), "\r", "") {
		t.Error("the command line has changed, and scripts rely on it. To see how: go test ./cmd/internal/cli -update && git diff")
	}
}
