package keeper

import (
	"path/filepath"
	"reflect"
	"testing"

	"typelane/wordfiles"
	"typelane/wordfiles/library"
)

func TestColumnsOfVersion1OpenWhole(t *testing.T) {
	l := launchOn(t, "v1-columns")
	stored := readFile(t, l.Dirs.Columns())
	choices, err := l.Library().Choices()
	must(t, err)
	got, _ := choices.For(library.Source{Path: filepath.Join(l.Dirs.Wordfiles(), "german.csv")}, wordfiles.Options{})
	want := wordfiles.Options{
		Encoding: "windows-1250", Separator: "semicolon", NoTitle: true, Header: true, PromptColumn: 2, AnswerColumns: []int{1, 3}, Tags: []string{"1", "2"},
	}
	if !reflect.DeepEqual(got, want) {
		t.Errorf("%+v", got)
	}
	l.RememberColumns("go", wordfiles.Options{})
	l.expectSilence()
	if readFile(t, l.Dirs.Columns()) != stored {
		t.Errorf("written again as %s", readFile(t, l.Dirs.Columns()))
	}
}
