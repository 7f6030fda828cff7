package load_test

import (
	"runtime"
	"strings"
	"testing"
	"testing/iotest"

	"typelane/wordfiles"
	"typelane/wordfiles/listtest"
	"typelane/wordfiles/load"
	"typelane/wordfiles/plaintext"
)

func TestRefusals(t *testing.T) {
	for _, c := range []struct {
		name, text string
		opts       wordfiles.Options
		want       string
	}{
		{"a.txt", "", wordfiles.Options{}, "a.txt: no entries"},
		{"-", "\n \n", wordfiles.Options{}, "standard input: no entries"},
		{"a.txt", "Only a title\n", wordfiles.Options{}, "line 1: no entries, only the title"},
		{"a.csv", "word,meaning\n", wordfiles.Options{}, "--no-header"},
		{"a\x1b[2J.txt", "", wordfiles.Options{}, "a.txt: no entries"},
		{"a.txt", "T\nok\n" + strings.Repeat("x", plaintext.MaxLineSize+1), wordfiles.Options{}, "line 3: the line is over 64 KiB"},
		{"a.xlsx", "PK\x03\x04\x14\x00", wordfiles.Options{}, "spreadsheet"},
		{"a", "\x7fELF\x02\x01\x01\x00\x00\x00\x00\x00", wordfiles.Options{}, "binary"},
		{"a.json", "{\n\"words\": [\"a\" \"b\"]}", wordfiles.Options{}, "line 2: this is not valid JSON"},
		{"a.json", `{"words": ["a"`, wordfiles.Options{}, "ends too early"},
		{"a.json", "{\"words\": [\n1]}", wordfiles.Options{}, "line 2: each word must be a string"},
		{"a.json", `{"quotes": []}`, wordfiles.Options{}, `no "words" array`},
		{"a.json", `["a"] ["b"]`, wordfiles.Options{}, "more text follows"},
		{"a.txt", "#tags column:x\na\tb\n", wordfiles.Options{}, "line 1: \"#tags column:x\" needs"},
		{"a.csv", "id,tags\n1,x\n", wordfiles.Options{}, "--prompt-column"},
		{"a.csv", "a,b\n", wordfiles.Options{PromptColumn: 3}, "no column 3"},
		{"a.csv", "a,b\n", wordfiles.Options{AnswerColumns: []int{0}}, "counted from 1"},
		{"a.csv", "a,b\n", wordfiles.Options{Header: true, NoHeader: true}, "contradict"},
		{"a.csv", "a,b\n", wordfiles.Options{Encoding: "koi9-r"}, "koi8-r"},
	} {
		t.Run(c.want, func(t *testing.T) {
			_, err := load.List(strings.NewReader(c.text), c.name, c.opts)
			listtest.WantError(t, err, c.want)
		})
	}
}

// endless yields one byte for ever.
type endless byte

func (e endless) Read(p []byte) (int, error) {
	for i := range p {
		p[i] = byte(e)
	}
	return len(p), nil
}

func TestEndlessInputIsCutShort(t *testing.T) {
	_, err := load.List(endless(0), "zero", wordfiles.Options{})
	listtest.WantError(t, err, "zero", "over 64 MiB")
}

func TestNotesAreCapped(t *testing.T) {
	list := listtest.MustRead(t, "a.txt", "My list\n"+strings.Repeat("# x\n", 5000)+"b\aell\n", wordfiles.Options{})
	const maxNotesAlike = 100
	notes := list.Notes
	if len(notes) != maxNotesAlike+1 || !strings.Contains(notes[maxNotesAlike-1].String(), "4900 more") || notes[maxNotesAlike].Line != 5002 {
		t.Errorf("%d notes, ending %v", len(notes), notes[len(notes)-2:])
	}
}

func TestALongPipeReportsProgress(t *testing.T) {
	text, lines := listtest.Generated("w%d,%d", 1<<20)
	var reports [][2]int64
	opts := wordfiles.Options{Progress: func(done, total int64) { reports = append(reports, [2]int64{done, total}) }}
	list, err := load.List(iotest.HalfReader(strings.NewReader(text)), "-", opts)
	if err != nil || list.Len() != lines {
		t.Fatalf("%v, or not %d entries", err, lines)
	}
	if len(reports) < 3 || reports[0][0] >= reports[1][0] || reports[len(reports)-1][0]*10 < int64(lines)*7 || reports[0][1] != int64(lines+1) {
		t.Errorf("progress %v", reports)
	}
}

// All that is allocated bounds the peak from above, whenever the collector runs.
func TestMemoryGrowsNoFasterThanTheFile(t *testing.T) {
	for about, format := range map[string]string{
		"short words": "%[1]x", "pairs": "word%d,answer%d", "each word twice": "word%[2]d,answer%[1]d", "one word for all": "word,answer%[1]d",
	} {
		allocated := func(size int) float64 {
			text, _ := listtest.Generated(format, size)
			var before, after runtime.MemStats
			runtime.ReadMemStats(&before)
			if _, err := load.List(strings.NewReader(text), "a.txt", wordfiles.Options{}); err != nil {
				t.Fatal(err)
			}
			runtime.ReadMemStats(&after)
			return float64(after.TotalAlloc - before.TotalAlloc)
		}
		if growth := allocated(1<<20) / allocated(1<<17); growth > 10 {
			t.Errorf("%s: eight times the text takes %.1f times the memory", about, growth)
		}
	}
}
