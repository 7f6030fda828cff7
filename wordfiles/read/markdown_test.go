package read

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"typelane/wordfiles"
)

// A markupCase is a file in Markdown or JSON, in which " / " stands for a line end.
type markupCase struct {
	about, name, text, separator string
	// want is as [sketchMarkup] writes it. remark is a part of some note or doubt.
	want, remark string
}

// sketchMarkup writes a table as "title: line header || line cell=cell@lesson | ...".
func sketchMarkup(table *wordfiles.Table) string {
	if table == nil {
		return "not mine"
	}
	var rows []string
	for row := range table.Rows {
		rows = append(rows, strings.TrimSuffix(fmt.Sprintf("%d %s@%s", row.Line, strings.Join(row.Cells, "="), row.Lesson), "@"))
	}
	sketch := strings.Join(rows, " | ")
	if table.HasHeader {
		sketch = strings.Replace(sketch+" | ", " | ", " || ", 1)
	}
	return strings.Trim(table.Title+": "+sketch, ":| ")
}

func markupInput(name, text string) input {
	return input{text: text, firstLine: 1, name: name, extension: filepath.Ext(name), notes: &wordfiles.Notes{}}
}

func checkMarkup(t *testing.T, read format, cases []markupCase) {
	t.Helper()
	for _, c := range cases {
		for _, lineEnd := range []string{"\n", "\r\n", "\r"} {
			in := markupInput(c.name, strings.ReplaceAll(c.text, " / ", lineEnd))
			in.opts.Separator = c.separator
			table, err := read(in)
			got := sketchMarkup(table)
			if err != nil {
				got = err.Error()
			}
			if got != c.want {
				t.Errorf("%s, with %q:\n got %s\nwant %s", c.about, lineEnd, got, c.want)
			}
			remarks := fmt.Sprint(in.notes.Sorted(), in.notes.Doubts)
			if !strings.Contains(remarks, c.remark) || c.remark == "" && in.notes.Doubts != nil {
				t.Errorf("%s: remarks %s, want %q", c.about, remarks, c.remark)
			}
		}
	}
}

func TestMarkdownTables(t *testing.T) {
	const table = "# Sky / Some words: /  / | Word | Meaning | / |---|:-:| / | **sol** | sun | / | `a\\|b` | x \\| y | / Good luck!"
	const sky = "Sky: 4 Word=Meaning || 6 sol=sun | 7 a|b=x | y"
	checkMarkup(t, markdownTables, []markupCase{
		{about: "text around it", name: "a.md", text: table, want: sky, remark: "read as a Markdown table"},
		{about: "no extension", name: "-", text: table, separator: "pipe", want: sky},
		{about: "another separator", name: "a.md", text: table, separator: "none", want: "not mine"},
		{about: "no rule", name: "a.txt", text: "a|b / c-d|e", want: "not mine"},
		{about: "front matter and lessons", name: "a.md", text: "--- / a: b / --- / ## Pets / es|en / -|- / gato|cat / # Food / en|es / -|- / bread|pan", want: "5 es=en@Pets || 7 gato=cat@Pets | 11 pan=bread@Food"},
		{about: "two widths", name: "a.md", text: "a|b|c / -|-|- / 1|2|3 /  / a|b / -|- / 1|2 / 3|4", want: "5 a=b || 7 1=2 | 8 3=4", remark: "other columns"},
		{about: "ragged rows", name: "a.md", text: "|a|b| / |-|-| / |1|2|3| / |4| / |---|---| / | - | - |", want: "1 a=b || 3 1=2 | 4 4 | 6 -=-", remark: "past the table's last column"},
		{about: "an empty header", name: "a.md", text: "| | | / |-|-| / |1|2|", want: "3 1=2"},
		{about: "only a header", name: "a.md", text: "# T / |a|b| / |-|-|", want: "T: 2 a=b"},
		{about: "a header beside a list", name: "a.md", text: "|a|b| / |-|-| /  / - c", want: "not mine"},
		{about: "in a fence", name: "a.md", text: "~~~ / |a|b| / |-|-| / |1|2| / ~~~", want: "not mine"},
		{about: "links by reference", name: "a.md", text: "|a|b| / |-|-| / |[owl][n]|[x][y]| / |[n]|z| /  / [n]: /owl", want: "1 a=b || 3 owl=[x][y] | 4 n=z"},
	})
}

func TestMarkdownItems(t *testing.T) {
	const list = "Here they are: /  / - **sol**: sun / - _mar_: [sea](http://x) /   - an example / - [x] pan: bread /  / That is all."
	const items = "3 sol: sun | 4 mar: sea | 6 pan: bread"
	checkMarkup(t, markdownItems, []markupCase{
		{about: "text around it", name: "a.md", text: list, want: items, remark: "read as a Markdown list"},
		{about: "no extension", name: "-", text: list, separator: "colon", want: items},
		{about: "no separator", name: "a.md", text: list, separator: "none", want: "not mine"},
		{about: "more items inside", name: "a.md", text: "- Pets /   - cat /   - dog", want: "2 cat | 3 dog"},
		{about: "a glossary", name: "a.md", text: "# Terms / **loop**: it repeats / - while / **stack** : a pile / **Unused**", want: "Terms: 2 loop: it repeats | 4 stack : a pile"},
		{about: "a glossary above a rule", name: "a.md", text: "**a**: b / **c**: d / ---", want: "1 a: b | 2 c: d"},
		{about: "few items", name: "a.md", text: "sol sun / mar sea / pan bread / - to do", want: "4 to do", remark: "most lines are not among them"},
		{about: "few items and no extension", name: "a.txt", text: "sol / mar / pan / - a / - b", want: "not mine"},
		{about: "numbered questions", name: "a.txt", text: "A quiz / 1. Why?,because / 2. Who?,me", want: "not mine"},
		{about: "numbers that go on", name: "a.txt", text: "Week two / 11. river / 12) stone", want: "2 river | 3 stone"},
		{about: "a line between items", name: "a.txt", text: "1. river / Land / 2. stone", want: "1 river | 3 stone"},
		{about: "round bullets", name: "a.txt", text: "• river / •\tstone /   • a pebble", want: "1 river | 2 stone"},
		{about: "code and comments", name: "a.md", text: "- a /  / ~~~ / - b / ~~~ / <!-- / - c / --> / ```` / ``` / - d / ```` / - e", want: "1 a | 13 e"},
		{about: "an indented list", name: "a.txt", text: "\t•\triver / \t- stone", want: "1 river | 2 stone"},
		{about: "indented code", name: "a.md", text: "    - a /     - b /  / - c", want: "4 c"},
		{about: "items like definitions", name: "a.md", text: "- [a]: father / - [^a]: no a", want: "1 [a]: father | 2 [^a]: no a"},
		{about: "footnotes", name: "a.md", text: "- a[^1] / - b[^n] [^c] /  / [^1]: One more word / [^n]: two", want: "1 a | 2 b [^c]"},
		{about: "only in code", name: "a.md", text: "``` / - a / ```", want: "not mine"},
		{about: "all kinds of heading and item", name: "a.md", text: "Farm / ==== / Barn / ---- / - cow, /   calf / -\thay / and straw / ## Yard ## / > - hen", want: "Farm: 5 cow, calf@Barn | 7 hay and straw@Barn | 10 hen@Yard"},
	})
}

func TestMarkdownInline(t *testing.T) {
	for source, want := range map[string]string{
		`F\# 1\. \*a\* b\\c`:                 `F# 1. *a* b\c`,
		"``x`y`` `<b>&amp;`":                 "x`y <b>&amp;",
		"_la_ mar (_f_) snake_case_name":     "la mar (f) snake_case_name",
		"2 * 3 * 4, **a *b* c** ~~d~~":       "2 * 3 * 4, a b c d",
		"[Io](http://x/Io_(moon)) [a]":       "Io [a]",
		"![an owl](owl.png) <https://x.org>": "https://x.org",
		"&eacute; &amp;lt; R&D a&reg=1":      "é &lt; R&D a&reg=1",
		`owl <!-- no --><img src="o.png">`:   "owl",
		"a<br>b<BR/>c":                       "a; b; c",
		"<kbd>Alt</kbd>+<kbd>F</kbd>":        "Alt+F",
		"Vec<T> and *a<b*":                   "Vec<T> and a<b",
		"# 1. - *a* &#27;[31m":               "# 1. - a",
	} {
		if got := markdownInline(source); got != want {
			t.Errorf("%s: got %q, want %q", source, got, want)
		}
	}
}

func TestMarkdownParagraphs(t *testing.T) {
	const source = "---\na: b\n---\n# Tides\n\nRead **the**\n[chart][c]<br>and `go`.\n\n![map](m.png)\n\n```\ncode\n```\n\n" +
		"- [ ] one\n  - two\n\n> Ebb.\n\na|b\n-|-\n1|2\n\n<p>Flow</p>\n\n[c]: http://x\n"
	want := []string{"Tides", "Read the chart and go.", "one", "two", "Ebb.", "Flow"}
	if got := MarkdownParagraphs(source); !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestMarkdownLimits(t *testing.T) {
	wide := strings.Repeat("|a", 1000) + "\n" + strings.Repeat("|-", 1000) + "\n"
	for want, text := range map[string]string{
		"the Markdown is over 2 MiB; split":     "a|b\n-|-\n" + strings.Repeat("x", maxMarkdownSize),
		"the Markdown has over a million cells": wide + strings.Repeat("a\n", 1000),
	} {
		if _, err := markdownTables(markupInput("a.md", text)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
	plain := markupInput("a.txt", strings.Repeat("well-known|word\n", maxMarkdownSize/10))
	for _, read := range []format{markdownTables, markdownItems} {
		if table, err := read(plain); table != nil || err != nil {
			t.Errorf("a long plain list: got a table, or %v", err)
		}
	}
	links := strings.Repeat("[a](b)", maxMarkdownLinks+1)
	for source, want := range map[string]string{
		strings.Repeat(">", maxMarkdownDepth+3) + "a": ">>a",
		links: links,
		strings.Repeat("[a]: b\n", maxMarkdownLinks+1): strings.TrimSpace(strings.Repeat("[a]: b ", maxMarkdownLinks+1)),
	} {
		if got := MarkdownParagraphs(source); !slices.Equal(got, []string{want}) {
			t.Errorf("%.30q: got %.30q, want it as written", source, got)
		}
	}
}

// BenchmarkMarkup reads each shape at two sizes, whose rates should be alike.
func BenchmarkMarkup(b *testing.B) {
	for _, shape := range []struct {
		about, name, start, row, end string
		read                         format
	}{
		{"table", "a.md", "a|b\n-|-\n", "| **Wort** | a word |\n", "", markdownTables},
		{"items", "a.md", "", "- **Wort**: a word\n", "", markdownItems},
		{"plain", "a.txt", "", "Wörter\n", "", markdownItems},
		{"words", "a.json", "[", `"Wörter",`, "]", jsonTable},
		{"cards", "a.json", "[", `{"front": "Wort", "back": "a word"},`, "]", jsonTable},
	} {
		for _, size := range []int{200_000, 2_000_000} {
			text := shape.start + strings.Repeat(shape.row, size/len(shape.row)) + shape.end
			b.Run(fmt.Sprint(shape.about, "/", size), func(b *testing.B) {
				b.SetBytes(int64(len(text)))
				b.ReportAllocs()
				for b.Loop() {
					if _, err := shape.read(markupInput(shape.name, text)); err != nil {
						b.Fatal(err)
					}
				}
			})
		}
	}
}
