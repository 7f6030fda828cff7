package cli

import (
	"strings"
	"testing"
)

func TestTheHelpOfAModeHasOnlyItsFlags(t *testing.T) {
	for mode, flags := range map[string]struct{ has, lacks string }{
		"fly":    {"--pace --misses --wave --wordfile --once --code --encoding --theme --seed", "--plain --text --seconds --track-width --mode"},
		"fall":   {"--plain", "--misses"},
		"race":   {"--track-width --character-progress-speed --rules", "--wordfile --pace --encoding --tag --code --layout"},
		"sprint": {"--seconds --text --pace-wpm --stop-on-error", "--pace --rules --track-name"},
		"cards":  {"--new-cards --reverse --match", "--once --due --seconds"},
	} {
		help := newShell(t).output("play", mode, "--help")
		for flag := range strings.FieldsSeq(flags.has + " " + flags.lacks) {
			if listed := strings.Contains(help, " "+flag+" "); listed != strings.Contains(flags.has+" ", flag+" ") {
				t.Errorf("%s lists %s: %t", mode, flag, listed)
			}
		}
	}
	expectText(t, newShell(t).output("play", "--help"), "--misses", "--track-width", "--plain")
}
