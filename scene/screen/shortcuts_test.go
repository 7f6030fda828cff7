package screen

import (
	"fmt"
	"os"
	"strings"
	"testing"

	"typelane/engine/ui"
)

func TestTheManualListsEveryShortcut(t *testing.T) {
	table := "| Where | Key | Does |\n|---|---|---|\n"
	for _, s := range shortcuts {
		table += fmt.Sprintf("| %s | `%s` | %s |\n", s.where, ui.KeyNames(s.Keys, "` or `"), s.about)
	}
	manual, err := os.ReadFile("../../docs/reference/keys.md")
	if err != nil || !strings.Contains(strings.ReplaceAll(string(manual), "\r", ""), table+"\n") {
		t.Errorf("docs/reference/keys.md lacks this table (%v):\n%s", err, table)
	}
}
