package guess

import (
	"reflect"
	"slices"
	"strings"
	"testing"

	"typelane/wordfiles"
)

// The tests of package load take whole files through the guesses. These hold what only a table can show.

func sheetOf(lines ...string) wordfiles.Table {
	var rows []wordfiles.TableRow
	for i, line := range lines {
		rows = append(rows, wordfiles.TableRow{Line: i + 1, Cells: strings.Split(line, "|")})
	}
	return wordfiles.Table{Kind: wordfiles.Spreadsheet, ReadOnly: "a workbook", Rows: slices.Values(rows)}
}

func TestALayoutComesFromTheCellsAloneAndChangesNone(t *testing.T) {
	lines := []string{"Sky words", "id|lesson|meaning|word|notes", "1|a|sun|sol|hot", "2|a|moon|luna", "3|b|sea|mar"}
	table := sheetOf(lines...)
	var notes wordfiles.Notes
	layout, err := LayoutOf(table, wordfiles.Options{}, &notes)
	if err != nil || layout.TitleText(table) != "Sky words" || layout.HeadingRows != 2 || layout.Prompt != 3 ||
		!slices.Equal(layout.Answers, []int{2}) || !slices.Equal(layout.Tags, []TagColumn{{Index: 1}}) || notes.Doubts != nil {
		t.Errorf("%+v, with the doubts %q: %v", layout, notes.Doubts, err)
	}
	if !reflect.DeepEqual(slices.Collect(table.Rows), slices.Collect(sheetOf(lines...).Rows)) {
		t.Error("the table has changed")
	}
}

func TestOnlyASampleOfAnEndlessTableIsLookedAt(t *testing.T) {
	taken := 0
	table := wordfiles.Table{Kind: wordfiles.Spreadsheet, Rows: func(yield func(wordfiles.TableRow) bool) {
		for yield(wordfiles.TableRow{Line: taken + 1, Cells: []string{"sol", "sun"}}) {
			taken++
		}
	}}
	if _, err := LayoutOf(table, wordfiles.Options{}, &wordfiles.Notes{}); err != nil || taken != 100 {
		t.Errorf("%d rows: %v", taken, err)
	}
}

func TestAKeyNamesOptionsOnlyIfEachOfItsPartsDoes(t *testing.T) {
	options := []string{"Io", "", "Titan"}
	for key, want := range map[string][]string{"A": {"Io"}, "(c)": {"Titan"}, "a, c": {"Io", "Titan"}, "B": nil, "a,d": nil, "Io": nil, "": nil} {
		if got := MarkedOptions(key, 'a', options); !slices.Equal(got, want) {
			t.Errorf("%q names %q", key, got)
		}
	}
}

func TestALineChangesScriptAtASpaceOrBeforeChinese(t *testing.T) {
	for line, want := range map[string]string{
		" ice  cream 아이스 크림": "아이스 크림", "Route 66": "66", "  91 ice cream": "ice cream", "river河": "河", "T恤": "", "ice cream": "",
	} {
		if got := line[ScriptChange(line):]; got != want {
			t.Errorf("%q ends in %q", line, got)
		}
	}
}
