package prose

import (
	"fmt"
	"runtime"
	"slices"
	"strings"
	"testing"
	"unicode"
	"unicode/utf8"

	"typelane/wordfiles"
)

func mustRead(t *testing.T, data, encoding string) *Text {
	t.Helper()
	text, err := Read(strings.NewReader(data), "a.txt", wordfiles.Options{Encoding: encoding})
	if err != nil {
		t.Fatalf("%q: %v", data, err)
	}
	return text
}

func TestProseIsDecodedAndCleanedAsAWordfileIs(t *testing.T) {
	for _, test := range []struct{ data, encoding, want, note string }{
		{"\ufeff  to be,\r\n\r\n\tor  not\u00a0e\u0301\r", "", "to be, or not é", ""},
		{"\xe4\xe0 \xed\xe5\xf2", "windows-1251", "да нет", ""},
		{"\xff\xfeh\x00i\x00", "", "hi", ""},
		{"\033[32mgreen\033[0m tea", "", "green tea", "colour codes"},
		{"how ___\b\b\bnot to b\bbe", "", "how not to be", "control characters"},
		{"吾輩は猫で\r\nある。\n　名前は\n“まだ”\n\n無い", "", "吾輩は猫である。名前は“まだ” 無い", ""},
		{"한국어\n띄어쓰기 and\n中文", "", "한국어 띄어쓰기 and 中文", ""},
		{"well-\nknown -\nor Anti-\nHero", "", "well-known - or Anti- Hero", ""},
		{"```text\nall of it\n```\n", "", "all of it", ""},
		{"Run\n```json\nthis\n```\nnow", "", "Run ```json this ``` now", ""},
		{"[1] a _note_ of 5 %", "", "[1] a _note_ of 5 %", ""},
	} {
		text := mustRead(t, test.data, test.encoding)
		if text.Flat.Text != test.want || (test.note == "") != (len(text.Notes) == 0) || !strings.Contains(fmt.Sprint(text.Notes), test.note) {
			t.Errorf("%q: got %q with %v", test.data, text.Flat.Text, text.Notes)
		}
	}
}

func TestGutenbergsHeaderAndFooterAreSkipped(t *testing.T) {
	const story = "\n\n[Illustration: A [sic]\n\nclock]\n\nIt was, said snake_case_name to Mr. ____, _very\nlate_ and [Illustration] (_not_) me.\n\n"
	const want = "It was, said snake_case_name to Mr. ____, very late and (not) me."
	for _, frame := range [][2]string{
		{"*** START OF THE PROJECT GUTENBERG EBOOK LATE ***", "*** END OF THE PROJECT GUTENBERG EBOOK LATE ***"},
		{"*** START OF THIS PROJECT GUTENBERG EBOOK A LONG\nTITLE ***\n\n\nProduced by A and\nB\n", "End of Project Gutenberg's Late\n\n*** END OF THIS PROJECT GUTENBERG EBOOK ***"},
		{"***START OF THE PROJECT GUTENBERG EBOOK LATE***\n\nE-text prepared by A", "***END OF THE PROJECT GUTENBERG EBOOK LATE***"},
		{"***START**THE SMALL PRINT!**FOR PUBLIC DOMAIN ETEXTS**START***\nTerms\n*END*THE SMALL PRINT! FOR PUBLIC DOMAIN ETEXTS*Ver.04.29.93*END*", "End of the Project Gutenberg Etext of Late"},
		{"*END THE SMALL PRINT! FOR PUBLIC DOMAIN EBOOKS*Ver.02/11/02*END*\n\nThis etext was made by A", "End of this Project Gutenberg Etext"},
	} {
		book := "The Project Gutenberg eBook of Late\n\n" + frame[0] + story + frame[1] + "\n\nTerms\n*END*THE SMALL PRINT!*END*\n"
		for _, lineEnd := range []string{"\n", "\r\n", "\r"} {
			if got := mustRead(t, strings.ReplaceAll(book, "\n", lineEnd), "").Prose; got != want {
				t.Errorf("%q: got %q", frame[0], got)
			}
		}
	}
}

func TestQuotationsComeOneAtATimeWithTheirSources(t *testing.T) {
	want := []string{"Less is more.|A. Poet, Works", "-- Who? -- Me.|"}
	for _, data := range []string{
		"Less is\nmore.\n\t\t-- A. Poet,\n\t\t   Works\n%\n-- Who?\n-- Me.\n%\n",
		"%\r\nLess is more.\r\n— A. Poet, Works\r\n% \r\n%\r\n<>--<>\r\n%\r\n-- Who?\r\n-- Me.",
		`{"language": "x", "groups": [[0, 9]], "quotes": [{"text": "Less is\nmore.", "source": "A. Poet, Works", "id": 1}, {"text": "-- Who? -- Me."}]}`,
		"Here:\n```json\n// mine\n" + `[{"text": "Less is \u001b[1mmore.", "author": "A. Poet, Works"}, {}, {"text": "-- Who? -- Me."},]` + "\n```",
	} {
		text := mustRead(t, data, "")
		var got []string
		for _, q := range text.Quotations {
			got = append(got, q.Text+"|"+q.Source)
		}
		if !slices.Equal(got, want) || text.Prose != "" {
			t.Errorf("%q: got %q", data, got)
		}
	}
	if text := mustRead(t, strings.Repeat("word ", 5000)+"\n%\nend", ""); len(text.Quotations) != 0 {
		t.Error("a stray % splits a book")
	}
}

func TestATextThatCannotBeTypedIsRefusedWithTheCause(t *testing.T) {
	for data, want := range map[string]string{
		"[{\"text\": 1}]": "another shape", " \n": "no text", "%\n%\n": "no text", "%PDF-1.4": "PDF", "T\x81r f\x81r Gr\x81n": "--encoding",
		`{"words": ["a"]}`: `no "quotes"`, "{\"quotes\": [\n\"a\"]}": "line 2", `{"quotes": [{"text": "a"}`: "too early",
	} {
		if _, err := Read(strings.NewReader(data), "a.txt", wordfiles.Options{}); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: %v", data, err)
		}
	}
}

func TestAnyMixOfPiecesGivesCleanLinesOrAnError(t *testing.T) {
	pieces := []string{"a", "_", " ", "\n", "\r", "\n%\n", "\b", "\x1b[", "\xff", "猫", "[Illustration]", "-- ", "```\n", `[{"text":"b\t"}]`, "\n*** START OF THE PROJECT GUTENBERG"}
	for n := range len(pieces) * len(pieces) * len(pieces) * len(pieces) {
		data := ""
		for range 4 {
			data, n = data+pieces[n%len(pieces)], n/len(pieces)
		}
		text, err := Read(strings.NewReader(data), "-", wordfiles.Options{})
		if err != nil {
			continue
		}
		line := strings.ReplaceAll(text.Prose, "\n", " ")
		if len(text.Quotations) > 0 {
			line = text.Quotations[len(text.Quotations)-1].Text
		}
		if line == "" || line != strings.Join(strings.Fields(line), " ") || !utf8.ValidString(line) || strings.ContainsFunc(line, unicode.IsControl) {
			t.Fatalf("%q: got %q", data, line)
		}
	}
}

// BenchmarkText also reports all that is allocated, as a multiple of the text's size.
func BenchmarkText(b *testing.B) {
	const lines = "“It is _very_ late,” said she, and the lamps along the quay went out\r\none by one behind them.\r\n"
	for _, kind := range []struct{ name, head, unit, tail string }{
		{"book", "*** START OF THE PROJECT GUTENBERG EBOOK ***\r\n", lines, ""},
		{"japanese", "", "港の灯がひとつずつ消えてゆき、夜はもうずいぶん更けていた。\n", ""},
		{"fortunes", "", lines + "\t-- Someone\r\n%\r\n", ""},
		{"json", `{"quotes": [`, `{"text": "The lamps along the quay went out one by one.", "source": "Someone"},` + "\n", `{"text": "End"}]}`},
	} {
		for _, size := range []int{2e6, 20e6} {
			b.Run(fmt.Sprintf("%s/%dMB", kind.name, size/1e6), func(b *testing.B) {
				data := kind.head + strings.Repeat(kind.unit, size/len(kind.unit)) + kind.tail
				var before, after runtime.MemStats
				runtime.ReadMemStats(&before)
				for b.Loop() {
					if _, err := Read(strings.NewReader(data), "a.txt", wordfiles.Options{}); err != nil {
						b.Fatal(err)
					}
				}
				runtime.ReadMemStats(&after)
				b.ReportMetric(float64(after.TotalAlloc-before.TotalAlloc)/float64(b.N*size), "allocated/size")
			})
		}
	}
}
