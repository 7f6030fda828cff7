package player

import (
	"errors"
	"strings"
	"testing"

	"typelane/wordfiles"
	"typelane/wordfiles/edit"
	"typelane/wordfiles/library"
	"typelane/wordfiles/load"
)

func TestANoteIsShownWholeButForItsCommandAndCoveredInAQuiz(t *testing.T) {
	list, err := load.List(strings.NewReader("ls (--all)\ncat,Katze\ndog,Hund\n"), "a.csv", wordfiles.Options{})
	if err != nil || len(list.Notes) != 1 {
		t.Fatal(list, err)
	}
	note := list.Notes[0]
	for want, got := range map[string]wordfiles.Note{
		`"ls (--all)" is taken as the title`:                                   Secrecy{}.Note(note),
		`"···" is taken as the title`:                                          Secrecy{next: true}.Note(note),
		`"ls (--all)" is taken as the title; use --no-title if it is an entry`: note,
	} {
		if got.String() != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

func TestAnErrorOnAScreenPointsAtColumnsIfThatCanMendIt(t *testing.T) {
	const columns = "; Columns can change how it is read"
	for _, test := range []struct {
		text    string
		options wordfiles.Options
		secrecy Secrecy
		want    string
	}{
		{text: "ls (--all)\n", want: `line 1: no entries, only the title "ls (--all)"; add entries below it` + columns},
		{text: `say "hi" --now`, secrecy: Secrecy{next: true}, want: `line 1: no entries, only the title "···"; add entries below it` + columns},
		{text: "Pets\ncat\n", options: wordfiles.Options{First: 3}, want: "there is no entry 3, only 1" + columns},
		{text: `{"words": []}`, secrecy: Secrecy{next: true}, want: `no entries; put some in the "words" array`},
	} {
		_, err := load.List(strings.NewReader(test.text), "a.txt", test.options)
		if got := TowardsColumns(test.secrecy.Failure(err)).Error(); got != "a.txt: "+test.want {
			t.Errorf("got %s, want %s", got, test.want)
		}
	}
}

func TestAnErrorOnAScreenHasNoCommandAndKeepsItsCause(t *testing.T) {
	library := library.Library{Dir: t.TempDir() + "/lists"}
	_, err := library.Add(t.Context(), "new.xlsx", wordfiles.Entry{Prompt: "cat"}, wordfiles.Options{})
	if got := TowardsColumns(err).Error(); got != "new.xlsx: typelane cannot write to a workbook; change it in its own program" {
		t.Errorf("%v is shown as %s", err, got)
	}
	_, err = library.Add(t.Context(), "english", wordfiles.Entry{Prompt: "the"}, wordfiles.Options{})
	if covered := (Secrecy{next: true}).Failure(err); !errors.Is(covered, edit.ErrDuplicate) || covered.Error() != `english: "···" is already in the list` {
		t.Errorf("%v is shown as %v", err, covered)
	}
}
