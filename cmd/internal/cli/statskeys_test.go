package cli

import (
	"os"
	"strings"
	"testing"
)

func TestStatsListsWeaknessesByUnit(t *testing.T) {
	stored, err := os.ReadFile("../../../scene/keeper/testdata/v1-logbook/practice.json")
	s := newShell(t)
	s.must(err)
	const none = `{"keys": [], "pairs": [], "words": []}` + "\n"
	if got := s.output("stats", "--keys", "--json"); got != none {
		t.Error(got)
	}
	s.write(s.dirs.Practice(), string(stored))
	got := decoded[map[string][]weakness](s, "stats", "--keys", "--json")
	if len(got) != 3 || len(got["keys"]) != 0 || len(got["pairs"]) != 1 || len(got["words"]) != 1 || got["words"][0].Text != "because" ||
		got["pairs"][0] != (weakness{"ou", "slow", 18, 0, 333, 150, 150, "steady"}) {
		t.Errorf("%+v", got)
	}
	if table := s.output("stats", "--keys", "--player", "ada"); !strings.Contains(table, "ou       pair  slow   18") {
		t.Error(table)
	}
	if got := s.output("stats", "--keys", "--json", "--player", "bob"); got != none {
		t.Error(got)
	}
	s.record(sampleGame)
	expectText(t, s.output("stats", "--keys", "--player", "ADA"), "ou pair slow 18")
	if _, complaint, status := s.run("stats", "--keys", "--mode", "fly"); status != 2 || !strings.Contains(complaint, "cannot both") {
		t.Error(status, complaint)
	}
}
