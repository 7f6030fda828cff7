package read

import (
	"flag"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"
)

func TestAppendWords(t *testing.T) {
	for text, want := range map[string]string{
		`[]`:                          `["<é>", "\""]`,
		`{"x": [], "words":["a",]}`:   `{"x": [], "words":["a", "<é>", "\"",]}`,
		"[\r\n\t\"a\"\r\n]":           "[\r\n\t\"a\",\r\n\t\"<é>\",\r\n\t\"\\\"\"\r\n]",
		"[\n \"a\" // one\n]":         "[\n \"a\", // one\n \"<é>\",\n \"\\\"\"\n]",
		"[\n \"a\", // one\n]":        "[\n \"a\", // one\n \"<é>\",\n \"\\\"\",\n]",
		"[\n \"a\", \"b\"\n] // mine": "[\n \"a\", \"b\", \"<é>\", \"\\\"\"\n] // mine",
	} {
		if got, err := AppendWords(text, []string{"<é>", `"`}); got != want || err != nil {
			t.Errorf("%q: got %q, %v, want %q", text, got, err, want)
		}
	}
}

func TestReplaceWordCountsRows(t *testing.T) {
	got, err := ReplaceWord(`{"x": ["a"], "words": ["a", null, " ", /* ! */ "\u00e9"]}`, 1, "e")
	if want := `{"x": ["a"], "words": ["a", null, " ", /* ! */ "e"]}`; got != want || err != nil {
		t.Errorf("got %q, %v, want %q", got, err, want)
	}
	for _, text := range []string{`["a"]`, `[{"q": "a"}, "b", "c"]`, `["a", "b"`} {
		if got, err := ReplaceWord(text, 1, "e"); err == nil {
			t.Errorf("%s: got %q and no error", text, got)
		}
	}
}

func TestRemoveWords(t *testing.T) {
	for _, c := range []struct {
		text    string
		indexes []int
		want    string
	}{
		{`["a", "a", "b", "a"]`, []int{3, 0, 1}, `["b"]`},
		{`["a", "b"]`, []int{0, 1, 1}, `[]`},
		{"[\n \"a\",\n \"b\",\n \"c\"\n]", []int{1, 2}, "[\n \"a\"\n]"},
		{"[\n \"a\", // one\n \"b\"\n]", []int{1}, "[\n \"a\" // one\n \n]"},
		{`["a" /* one */, "b",]`, []int{0}, `[/* one */"b",]`},
		{`["a" , "b"]`, []int{1}, `["a" ]`},
		{"[\r \"a\", // one\r \"b\",\r \"c\",\r]", []int{2}, "[\r \"a\", // one\r \"b\",\r]"},
	} {
		if got, err := RemoveWords(c.text, c.indexes); got != c.want || err != nil {
			t.Errorf("%q: got %q, %v, want %q", c.text, got, err, c.want)
		}
	}
}

func TestEditsKeepOtherWordsAndAllComments(t *testing.T) {
	if err := flag.Set("rapid.seed", "1"); err != nil {
		t.Fatal(err)
	}
	rapid.Check(t, func(t *rapid.T) {
		gap := rapid.SampledFrom([]string{"", " ", "\n ", " /*,#*/ ", " /*\n#*/", " // ,#\n"})
		text, want, gone := "[", []string{}, []int{}
		for i, word := range rapid.SliceOfN(rapid.StringMatching(`[a-c,]`), 1, 5).Draw(t, "words") {
			text += gap.Draw(t, "before") + `"` + word + `"` + gap.Draw(t, "after") + ","
			if rapid.Bool().Draw(t, "goes") {
				gone = append(gone, i)
			} else {
				want = append(want, word)
			}
		}
		text = strings.TrimSuffix(text, rapid.SampledFrom([]string{"", ","}).Draw(t, "comma")) + gap.Draw(t, "end") + "]"
		edited, err := RemoveWords(text, gone)
		if err == nil {
			edited, err = AppendWords(edited, []string{"new"})
		}
		if err != nil {
			t.Fatal(err)
		}
		table, err := jsonTable(markupInput("a.json", edited))
		if err != nil {
			t.Fatalf("%q: %v", edited, err)
		}
		var got []string
		for row := range table.Rows {
			got = append(got, row.Text)
		}
		if !slices.Equal(got, append(want, "new")) || strings.Count(edited, "#") != strings.Count(text, "#") {
			t.Fatalf("%q became %q", text, edited)
		}
	})
}
