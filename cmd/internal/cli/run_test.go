package cli

import (
	"errors"
	"io"
	"maps"
	"strings"
	"testing"
	"unicode"

	"typelane/board"
	"typelane/persist"
)

func TestMistakesGetTheirStatusAndARemedy(t *testing.T) {
	s := newShell(t)
	s.write("title.txt", "Only a title\n")
	s.write("bad.json", `{"misses": 0}`)
	for status, lines := range map[int]map[string]string{
		statusUsage: {
			"plya": "did you mean play?", "fly": "did you mean play fly?", "words chekc": "did you mean check?",
			"words": "choose from list, check, add, remove, import", "help plya": "did you mean play?", "help words ad": "did you mean add?",
			"play": "typelane play MODE", "play fyl": "did you mean fly", "play fly a b": `unexpected argument "b"`,
			"--pase fast": "did you mean --pace", "-x": "-x", "--pace": "needs an argument", "--pace fats": "did you mean fast?",
			"--misses 0": "from 1 to", "-w wide": "--track-width", "--seed x": "--seed",
			"--min-words 9 --max-words 2": "minWords (9) cannot be above maxWords (2)",
			"--words 5 --seconds 5":       "cannot both", "stats --json --csv": "cannot both", "words check x --header --no-header": "cannot both",
			"play fly --plain": "play fall --plain", "play fall - --plain": "must be a file",
			"play race --code x": "--code is for fly", "play fly go --code x": "one of the two", "--code x --text y": "cannot both", "--code -": "a file or a folder",
			"play fly --text x": "--text is for sprint", "play sprint english --text x": "one of the two",
			"words add english": "PROMPT", "words check x --prompt-column 0": "from 1", "tracks show": "SOURCE", "tracks show default --rows -1": "--rows",
			"completion bsah": "did you mean bash", "stats now": "unexpected", "stats --configuration=": "needs the path",
		},
		statusFailure: {
			"play fly englsh": "did you mean english?", "play race canyn": "did you mean canyon?", "tracks show canyn": "did you mean canyon?",
			"words check rsut": "did you mean rust?", "words check title.txt": "title.txt", "words import lost.csv": "lost.csv",
			"play sprint --code lost": "lost: ", "play fall --plain --code lost": "lost: ",
			"play sprint --text lost.txt": "lost.txt", "play fall lost.txt --plain": "lost.txt", "play fly": "play fall --plain",
			"-c lost.json": "lost.json does not exist", "config paths -c lost.json": "lost.json does not exist", "stats -c lost.json": "lost.json",
			"-c bad.json": "bad.json:1: misses", "config show -c bad.json": "bad.json:1: misses", "config show -c title.txt": "title.txt is not",
		},
	} {
		for line, want := range lines {
			out, errOut, got := s.run(strings.Fields(line)...)
			if got != status || out != "" || !strings.HasPrefix(errOut, "typelane: ") || !strings.Contains(errOut, want) {
				t.Errorf("%s: status %d, want %d and %q\n%s%s", line, got, status, want, out, errOut)
			}
		}
	}
}

// readOnlyLines are all the commands that only show something.
var readOnlyLines = []string{
	"--help", "--version", "help words add", "play --help", "licences", "completion bash", "completion zsh", "completion fish", "completion powershell",
	"words list", "words list --json", "words check english", "words check emoji-food --json", "tracks list", "tracks show default",
	"stats", "stats --json", "stats --csv", "config show --pace fast", "config paths", "__complete play fly e",
}

func TestShowingWritesNothingAndNeedsNoHome(t *testing.T) {
	s := newShell(t)
	for _, dirs := range []persist.Dirs{s.dirs, {}} {
		s.dirs = dirs
		for _, line := range readOnlyLines {
			if out, errOut, status := s.run(strings.Fields(line)...); status != 0 || out == "" || len(s.tree()) != 1 {
				t.Fatalf("%s: status %d, files %v\n%s%s", line, status, s.tree(), out, errOut)
			}
		}
	}
}

func TestShowingLeavesDamagedFilesWhereTheyAre(t *testing.T) {
	s := newShell(t)
	for _, path := range []string{s.dirs.Configuration(), s.dirs.Keys(), s.dirs.History(), s.dirs.Practice(), s.dirs.Saves() + "/fly.json"} {
		s.write(path, "junk")
	}
	before := s.tree()
	for _, line := range readOnlyLines {
		s.run(strings.Fields(line)...)
		if !maps.Equal(before, s.tree()) {
			t.Fatalf("%s left %v", line, s.tree())
		}
	}
}

type fullDisk struct{}

func (fullDisk) Write([]byte) (int, error) { return 0, errors.New("no space left") }

func TestOutputThatCannotBeWrittenIsAFailure(t *testing.T) {
	s := newShell(t)
	for _, line := range readOnlyLines {
		if strings.Contains(line, "help") || strings.HasPrefix(line, "__") {
			continue // cobra writes these, and drops the error
		}
		if status, complaint := Run(New(Process{Dirs: s.dirs, Version: ""}), strings.Fields(line), nil, fullDisk{}, io.Discard); status != statusFailure {
			t.Errorf("%s: status %d, %q", line, status, complaint)
		}
	}
}

func TestNoControlCharacterReachesTheTerminal(t *testing.T) {
	const evil = "a\u009b\x7fb"
	s := newShell(t)
	s.write(s.dirs.Wordfiles()+"/"+evil+".txt", "T\x1b[2J\nw\a\n")
	s.write(s.dirs.Tracks()+"/"+evil+".track", "# \x1b[2J\n\x1b")
	s.write(s.dirs.Configuration(), `{"\u001b`+evil+`": 1, "wordfile": "`+evil+`"}`)
	s.write(s.dirs.History(), `{"version": 1, "time": "2025-03-14T12:00:00Z", "mode": "fly", "source": "\u001b`+evil+`"}`)
	for _, line := range append([]string{evil, "--" + evil, "play fly ./" + evil, "words add ./" + evil + " " + evil, "words check ab", "__complete play race a"}, readOnlyLines...) {
		out, errOut, _ := s.run(strings.Fields(line)...)
		if strings.ContainsFunc(out+errOut, func(r rune) bool { return unicode.IsControl(r) && !unicode.IsSpace(r) }) && !strings.HasPrefix(line, "completion") {
			t.Errorf("%q printed %.2000q", line, out+errOut)
		}
	}
}

func TestVersionAndPaths(t *testing.T) {
	s := newShell(t)
	expectText(t, s.output("--version"), "typelane version 1.2.3")
	expectText(t, s.output("config", "paths"), "configuration config/configuration.json", "keys config/keys.json", "saves state/saves",
		"history state/history.jsonl", "wordfiles data/wordfiles", "tracks data/tracks")
	s.write("other.json", "{}")
	expectText(t, s.output("config", "paths", "-c", "other.json"), "configuration other.json")
}

func TestCompletions(t *testing.T) {
	s := newShell(t)
	s.write(s.dirs.Wordfiles()+"/enigma.txt", "T\nw\n")
	s.write(s.dirs.Tracks()+"/cave.track", "")
	for line, want := range map[string]string{
		"play f": "fly fall", "play fly en": "english english-200 enigma", "play race ca": "canyon cave", "play fly rust ": "",
		"--wordfile en": "english english-200 enigma", "-t ca": "canyon cave", "--pace ": "gentle normal fast steady", "--mode ": strings.Join(board.ModeNames(), " "),
		"words check en": "english english-200 enigma", "words add en": "english english-200 enigma", "tracks show ca": "canyon cave",
		"words i": "import", "completion f": "fish", "play fly --min-w": "--min-words --min-word-length",
	} {
		out, _, _ := s.run(append([]string{"__completeNoDesc"}, strings.Split(line, " ")...)...)
		if offered, _, _ := strings.Cut(out, ":"); strings.Join(strings.Fields(offered), " ") != want {
			t.Errorf("%q offers %q, want %q", line, offered, want)
		}
	}
}
