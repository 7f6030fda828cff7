package library

import (
	"reflect"
	"slices"
	"strings"
	"testing"

	"typelane/persist/testenv"
	"typelane/wordfiles"
	"typelane/wordfiles/edit"
	"typelane/wordfiles/listtest"
	"typelane/wordfiles/load"
	"typelane/wordfiles/plaintext"
)

// FuzzRead checks that any bytes give a clean list or a clean error, that its Reading
// gives it again, that it survives an import, and that adding to it loses no entry.
func FuzzRead(f *testing.F) {
	testenv.LimitMinimizing(f)
	names := []string{"a.txt", "a.csv", "a.tsv", "a.json", "-", "a.md"}
	separators := []string{"", "", "none", " ", `"`, " - "}
	for _, seed := range []string{
		"Title\ncat\nHund,dog\n# x\n", "sep=;\r\nid;word;meaning\r\n1;\"a\r\nb\";\"c\"\"\"\r\n", "a\tb (c), d\n\"\n",
		`{"name":"n","words":["a","\u001b[0m"]}`, "```csv\na,b\n```\n", "#html:true\n#tags column:3\n<b>{{c1::a}}\t&lt;\tx\n",
		"\xff\xfea\x00,\x00b\x00\n\x00", "T\ncaf\xe9\n\x1b[1;2mé\n", "sep=\na,b",
		"# T\n|a|b|\n|-|-|\n|*c*|d|\n## e\n- f: g\n- h: i\n", `[{"a":"b","c":["d"]},["e"]]`, "1,a,b,n\n1,c,d,v\nUnit 2\n2,e,#N/A,n\n", "a 1\nb 강\n",
	} {
		for kind := range names {
			f.Add(seed, uint8(kind), uint8(0))
		}
	}
	f.Fuzz(func(t *testing.T, data string, kind, flags uint8) {
		name := names[int(kind)%len(names)]
		opts := wordfiles.Options{Separator: separators[int(flags>>4)%len(separators)], NoTitle: flags&1 != 0, Header: flags&2 != 0, PromptColumn: int(flags >> 2 & 3)}
		list, err := load.List(strings.NewReader(data), name, opts)
		if err != nil {
			listtest.WantError(t, err, ": ")
			return
		}
		listtest.CheckPromises(t, list)
		if again := listtest.MustRead(t, name, data, list.Reading.Options); !again.HasSameCards(list) {
			t.Fatalf("%q, but with %+v %q", listtest.Outline(list), list.Reading.Options, listtest.Outline(again))
		}
		if _, _, err := edit.Convert(list, "copy.txt"); err != nil && len(data) < plaintext.MaxLineSize/16 {
			t.Fatalf("importing %q: %v", listtest.Outline(list), err)
		}
		if rows, err := edit.Rows(data, name, opts); err == nil {
			edited, _ := edit.Apply(data, name, edit.Edit{Row: rows[0], To: listtest.Entry(rows[0].Written.Prompt, "x, y", "z")}, opts)
			shortened, _ := edit.RemoveRow(data, name, rows[0], opts)
			for _, changed := range slices.DeleteFunc([]string{edited, shortened}, func(changed string) bool { return changed == "" }) {
				got, _ := edit.Rows(changed, name, opts)
				sameCard := func(a, b edit.Row) bool { return reflect.DeepEqual(a.Card, b.Card) }
				if len(got) < len(rows)-1 || !slices.EqualFunc(got[len(got)-len(rows)+1:], rows[1:], sameCard) {
					t.Fatalf("after an edit: %q", changed)
				}
				if reverted, _ := patchBetween(data, changed).revert(changed); reverted != data {
					t.Fatalf("%q is undone as %q", changed, reverted)
				}
			}
		}
		if changed, _, err := edit.Add(data, name, []wordfiles.Entry{listtest.Entry("a new word")}, opts); err == nil {
			if got := listtest.Outline(listtest.MustRead(t, name, changed, opts)); got != listtest.Outline(list)+" | a new word" {
				t.Fatalf("after adding: %q", got)
			}
		}
	})
}
