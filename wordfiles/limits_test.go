package wordfiles

import (
	"fmt"
	"io"
	"os"
	"runtime"
	"strings"
	"testing"
	"testing/iotest"
)

func TestRefusals(t *testing.T) {
	for _, c := range []struct {
		name, text string
		opts       Options
		want       string
	}{
		{"a.txt", "", Options{}, "a.txt: no entries"},
		{"-", "\n \n", Options{}, "standard input: no entries"},
		{"a.txt", "Only a title\n", Options{}, "line 1: no entries, only the title"},
		{"a.csv", "word,meaning\n", Options{}, "--no-header"},
		{"a\x1b[2J.txt", "", Options{}, "a.txt: no entries"},
		{"a.txt", "T\nok\n" + strings.Repeat("x", maxLineSize+1), Options{}, "line 3: the line is over 64 KiB"},
		{"a.xlsx", "PK\x03\x04\x14\x00", Options{}, "spreadsheet"},
		{"a", "\x7fELF\x02\x01\x01\x00\x00\x00\x00\x00", Options{}, "binary"},
		{"a.json", "{\n\"words\": [\"a\" \"b\"]}", Options{}, "line 2: this is not valid JSON"},
		{"a.json", `{"words": ["a"`, Options{}, "ends too early"},
		{"a.json", "{\"words\": [\n1]}", Options{}, "line 2: each word must be a string"},
		{"a.json", `{"quotes": []}`, Options{}, `no "words" array`},
		{"a.json", `["a"] ["b"]`, Options{}, "more text follows"},
		{"a.txt", "#tags column:x\na\tb\n", Options{}, "line 1: \"#tags column:x\" needs"},
		{"a.csv", "id,tags\n1,x\n", Options{}, "--prompt-column"},
		{"a.csv", "a,b\n", Options{PromptColumn: 3}, "no column 3"},
		{"a.csv", "a,b\n", Options{AnswerColumns: []int{0}}, "counted from 1"},
		{"a.csv", "a,b\n", Options{Header: true, NoHeader: true}, "contradict"},
		{"a.csv", "a,b\n", Options{Encoding: "koi8"}, "koi8-r"},
	} {
		t.Run(c.want, func(t *testing.T) {
			_, err := Read(strings.NewReader(c.text), c.name, c.opts)
			wantError(t, err, c.want)
		})
	}
}

// endless yields one byte for ever, and counts how many were taken.
type endless struct {
	value byte
	taken int
}

func (e *endless) Read(p []byte) (int, error) {
	for i := range p {
		p[i] = e.value
	}
	e.taken += len(p)
	return len(p), nil
}

func TestEndlessInputIsCutShort(t *testing.T) {
	zeros := &endless{}
	_, err := Read(zeros, "zero", Options{})
	wantError(t, err, "zero", "binary")
	if zeros.taken > probeSize {
		t.Errorf("read %d bytes of zeros", zeros.taken)
	}
	_, err = Read(&endless{value: '\n'}, "yes", Options{})
	wantError(t, err, "over 64 MiB")
}

func TestFoldersAndHugeFilesAreRefused(t *testing.T) {
	dir := t.TempDir()
	huge := writeFile(t, dir, "huge.txt", "T\na\n")
	if err := os.Truncate(huge, MaxFileSize+1); err != nil {
		t.Fatal(err)
	}
	for path, want := range map[string]string{dir: "folder", huge: "over 64 MiB"} {
		_, err := Source{Path: path}.Load(Options{})
		wantError(t, err, path, want)
		_, err = Library{}.Add(t.Context(), path, Entry{Prompt: "a"}, Options{})
		wantError(t, err, path, want)
	}
}

func TestNotesAreCapped(t *testing.T) {
	list := mustRead(t, "a.txt", "My list\n"+strings.Repeat("# x\n", 5000)+"b\aell\n", Options{})
	notes := list.Notes
	if len(notes) != maxNotesAlike+1 || !strings.Contains(notes[maxNotesAlike-1].String(), "4900 more") || notes[maxNotesAlike].Line != 5002 {
		t.Errorf("%d notes, ending %v", len(notes), notes[len(notes)-2:])
	}
}

// generated returns a list of about size bytes, with a line made by format from each number.
func generated(format string, size int) (text string, lines int) {
	data := []byte("A long list\n")
	for ; len(data) < size; lines++ {
		data = fmt.Appendf(data, format+"\n", lines, lines/2)
	}
	return string(data), lines
}

func TestALongPipeReportsProgress(t *testing.T) {
	text, lines := generated("w%d,%d", 1<<20)
	var reports [][2]int64
	opts := Options{Progress: func(done, total int64) { reports = append(reports, [2]int64{done, total}) }}
	list, err := Read(iotest.HalfReader(strings.NewReader(text)), "-", opts)
	if err != nil || list.Len() != lines {
		t.Fatalf("%v, or not %d entries", err, lines)
	}
	if len(reports) < 3 || reports[0][0] >= reports[1][0] || reports[len(reports)-1] != [2]int64{int64(len(text)), int64(len(text))} {
		t.Errorf("progress %v", reports)
	}
}

// All that is allocated bounds the peak from above, whenever the collector runs.
func TestMemoryIsAFewTimesTheFile(t *testing.T) {
	for about, format := range map[string]string{
		"short words":     "%[1]x",
		"accented words":  "Wörter%[1]d",
		"pairs":           "word%d,answer%d",
		"each word twice": "word%[2]d,answer%[1]d",
	} {
		text, _ := generated(format, 1<<20)
		for how, r := range map[string]io.Reader{"file": strings.NewReader(text), "pipe": struct{ io.Reader }{strings.NewReader(text)}} {
			var before, after runtime.MemStats
			runtime.ReadMemStats(&before)
			_, err := Read(r, "a.txt", Options{})
			runtime.ReadMemStats(&after)
			limit := map[string]float64{"file": 5, "pipe": 6}[how]
			if times := float64(after.TotalAlloc-before.TotalAlloc) / float64(len(text)); err != nil || times > limit {
				t.Errorf("%s from a %s: allocated %.1f times the size, error %v", about, how, times, err)
			}
		}
	}
}

func TestAllAllocatesNothingPerEntry(t *testing.T) {
	list := mustLoad(t, Source{Name: "emoji-people"}, Options{})
	answers := 0
	allocations := testing.AllocsPerRun(3, func() {
		for e := range list.All() {
			answers += len(e.Answers)
		}
	})
	if allocations > 5 || answers == 0 {
		t.Errorf("%v allocations for %d entries", allocations, list.Len())
	}
}
