package cli

import (
	"strings"
	"testing"

	"typelane/wordfiles/library"
)

func TestUndoTakesBackOneChangeAtATime(t *testing.T) {
	s := newShell(t)
	s.write("a.csv", lessons)
	s.output("words", "add", "a.csv", "Ei", "egg")
	s.output("words", "remove", "./a.csv", "Katze")
	s.output("words", "import", "a.csv", "--name", "copy")
	s.write("a.csv", s.tree()["a.csv"]+"Kuh,cow,4\n")
	expectText(t, s.output("words", "undo", "a.csv"), `Undid removing "Katze" from a.`)
	expectText(t, s.output("words", "undo", "a.csv"), `Undid adding "Ei" to a.`)
	if got := s.tree()["a.csv"]; got != lessons+"Kuh,cow,4\n" {
		t.Errorf("%q", got)
	}
	expectText(t, s.output("words", "undo", "copy"), "Undid importing copy.")
	for list, want := range map[string]string{"a.csv": "no change to undo", "english": "no change to undo", "copy": "no wordfile"} {
		if _, errOut, status := s.run("words", "undo", list); status != statusFailure || !strings.Contains(errOut, want) {
			t.Errorf("%s: status %d: %s", list, status, errOut)
		}
	}
}

func TestUndoBringsAListBackWithItsNameItsRecordsAndItsSelection(t *testing.T) {
	s := newShell(t)
	s.write("data/wordfiles/german.csv", lessons)
	library := library.Library{Dir: s.dirs.Wordfiles(), ChoicesFile: s.dirs.Columns()}
	_, err := library.Rename(t.Context(), "german", "deutsch")
	s.must(err)
	s.must(library.Delete(t.Context(), "deutsch"))
	s.write(s.dirs.Configuration(), `{"wordfile": "deutsch"}`)
	s.write(s.dirs.History(), `{"version":1,"time":"2025-03-14T12:00:00Z","mode":"fly","source":"deutsch","id":"1"}`+"\n")
	expectText(t, s.output("words", "undo", "deutsch"), "Undid deleting deutsch.")
	expectText(t, s.output("words", "undo", "deutsch"), "Undid renaming german to deutsch.")
	s.expectPrompts("Hund Katze Brot Milch", "german")
	expectText(t, s.tree()["config/configuration.json"]+s.tree()["state/history.jsonl"], `"wordfile": "german"`, `"source":"german"`)
}
