package library

import (
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"typelane/wordfiles"
	"typelane/wordfiles/edit"
	"typelane/wordfiles/listtest"
	"typelane/wordfiles/plaintext"
)

// A modelFile is a table that knows how each of its cells is written, and so what bytes an edit must give.
type modelFile struct {
	name, separator, encoding, mark string
	heading                         string
	// played has the prompt's column, and then those of the answers.
	played []int
	rows   []modelRow
	opts   wordfiles.Options
}

type modelRow struct {
	cells []modelCell
	// end is the line end, with any blank line or comment after it.
	end string
}

type modelCell struct {
	before, value, after string
	quoted               bool
}

func (f modelFile) bytes(t *rapid.T) string {
	text := f.mark + f.heading
	for _, r := range f.rows {
		var cells []string
		for _, cell := range r.cells {
			if cell.quoted {
				cell.value = `"` + strings.ReplaceAll(cell.value, `"`, `""`) + `"`
			}
			cells = append(cells, cell.before+cell.value+cell.after)
		}
		text += strings.Join(cells, f.separator) + r.end
	}
	return listtest.Encoded(t, f.encoding, text)
}

func (f modelFile) written(r modelRow) wordfiles.Entry {
	written := wordfiles.Entry{Prompt: plaintext.Clean(r.cells[f.played[0]].value)}
	for _, column := range f.played[1:] {
		if value := plaintext.Clean(r.cells[column].value); value != "" {
			written.Answers = append(written.Answers, value)
		}
	}
	return written
}

func drawModelFile(t *rapid.T) modelFile {
	pick := func(label string, values ...string) string { return rapid.SampledFrom(values).Draw(t, label) }
	f := modelFile{
		name: "a.csv", separator: pick("separator", ",", ";", "\t", "|"), played: []int{0, 1, 2, 3},
		encoding: pick("encoding", "utf-8", "utf-8", "utf-16le", "utf-16be", "windows-1252", "shift-jis"),
	}
	if strings.HasPrefix(f.encoding, "utf-16") || f.encoding == "utf-8" && rapid.Bool().Draw(t, "mark") {
		f.mark = "\ufeff"
	} else if f.encoding != "utf-8" {
		f.opts.Encoding = f.encoding
	}
	ends := []string{pick("line end", "\n", "\r\n", "\r")}
	if ends[0] == "\r\n" && rapid.Bool().Draw(t, "mixed ends") {
		ends = append(ends, "\n")
	}
	// The few words make prompts and cells repeat.
	words := []string{"buy", "bought", "to go", "dog, hound", "a; b", `5" disk`, "two  spaces"}
	words = append(words, map[bool]string{true: "猫", false: "Käse"}[f.encoding == "shift-jis"])
	width, spansLines := 4, true
	switch pick("format", "native", "header", "lessons", "swapped", "Anki") {
	case "native":
		f.name, f.separator, f.heading, spansLines = "a.txt", ",", "My list"+ends[0], false
	case "header":
		f.heading = strings.Join([]string{"word", "meaning", "synonym", "translation"}, f.separator) + ends[0]
	case "lessons":
		f.heading, f.played = strings.Join([]string{"id", "word", "meaning", "notes", "lesson"}, f.separator)+ends[0], []int{1, 2}
		width = 5
	case "swapped":
		f.heading, f.played = strings.Join([]string{"front", "back", "word", "meaning"}, f.separator)+ends[0], []int{2, 3, 0}
		f.opts.PromptColumn, f.opts.AnswerColumns = 3, []int{4, 1}
	case "Anki":
		f.name, f.played, width = "a.txt", []int{1, 2, 3}, 5
		f.opts.PromptColumn, f.opts.AnswerColumns = 2, []int{3, 4} // Prompts that repeat so often would be taken for lessons.
		f.heading = strings.Join([]string{"#separator:" + wordfiles.SeparatorName(f.separator), "#html:true", "#guid column:1", "#tags column:5", ""}, ends[0])
		words = append(words, "dog[sound:a.mp3]", "<b>big</b><br>large", `<span class="x">a &amp; b</span>`, "{{c1::Paris::city}} is big")
		if f.encoding != "windows-1252" {
			words = append(words, "猫[ねこ]")
		}
	}
	if spansLines {
		words = append(words, "one"+ends[0]+"more line")
	}
	for range rapid.IntRange(2, 6).Draw(t, "rows") {
		r := modelRow{end: pick("end", ends...)}
		r.end += pick("after the row", "", "", "", r.end, "# a remark"+r.end)
		for column := range width {
			cell := modelCell{before: pick("padding", "", "", "", " "), value: pick("value", words...), after: pick("padding", "", "", "", "  ")}
			if column != f.played[0] && column != f.played[1] && column < width-1 && rapid.IntRange(0, 4).Draw(t, "empty") == 0 {
				cell.value = ""
			}
			cell.quoted = strings.ContainsAny(cell.value, f.separator+"\"\r\n") || rapid.IntRange(0, 3).Draw(t, "quoted") == 0
			r.cells = append(r.cells, cell)
		}
		f.rows = append(f.rows, r)
	}
	if rapid.Bool().Draw(t, "no last line end") {
		f.rows[len(f.rows)-1].end = ""
	}
	return f
}

// rowsRead returns the bytes of a model, and the rows that Browse would offer, which must have the model's cells.
func (f modelFile) rowsRead(t *rapid.T) (string, []edit.Row) {
	data := f.bytes(t)
	rows, err := edit.Rows(data, f.name, f.options())
	if err != nil || len(rows) != len(f.rows) {
		t.Fatalf("%q has the rows %v: %v", data, rows, err)
	}
	for i, r := range rows {
		if want := f.written(f.rows[i]); r.Written.Prompt != want.Prompt || !slices.Equal(r.Written.Answers, want.Answers) {
			t.Fatalf("row %d of %q is offered as %q, want %q", i, data, r.Written, want)
		}
	}
	return data, rows
}

// options name the separator, since guessing it is not what is tested.
func (f modelFile) options() wordfiles.Options {
	return f.opts.Over(wordfiles.Options{Separator: f.separator})
}

func TestAnEditLeavesEveryOtherByte(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		f := drawModelFile(t)
		data, rows := f.rowsRead(t)
		at := rapid.IntRange(0, len(rows)-1).Draw(t, "row")
		filled := slices.DeleteFunc(slices.Clone(f.played), func(column int) bool { return f.rows[at].cells[column].value == "" })
		cell := &f.rows[at].cells[rapid.SampledFrom(filled).Draw(t, "column")]
		switch rapid.IntRange(0, 2).Draw(t, "change") {
		case 0:
			cell.value += " again"
		case 1:
			cell.value = "new"
		case 2:
			cell.value, cell.quoted = `say "x`+strings.TrimSpace(f.separator)+`y"`, true
		}
		changed, err := edit.Apply(data, f.name, edit.Edit{Row: rows[at], To: f.written(f.rows[at]), Join: true}, f.options())
		if want := f.bytes(t); changed != want {
			t.Fatalf("%q\nbecame %q, %v\n  want %q", data, changed, err, want)
		}
		if reverted, ok := patchBetween(data, changed).revert(changed); !ok || reverted != data {
			t.Fatalf("%q is undone as %q", data, reverted)
		}
	})
}

func TestARemovalLeavesEveryOtherByte(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		f := drawModelFile(t)
		data, rows := f.rowsRead(t)
		at := rapid.IntRange(0, len(rows)-1).Draw(t, "row")
		_, after := plaintext.CutLine(f.rows[at].end)
		f.rows[at] = modelRow{end: after}
		changed, err := edit.RemoveRow(data, f.name, rows[at], f.options())
		if want := f.bytes(t); changed != want {
			t.Fatalf("%q\nbecame %q, %v\n  want %q", data, changed, err, want)
		}
	})
}

func TestAnUndoKeepsWhatAnotherProgramDidToOtherRows(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		f := drawModelFile(t)
		order := rapid.Permutation([]int{0, len(f.rows) - 1}).Draw(t, "whose row")
		mine, theirs := &f.rows[order[0]].cells[f.played[0]], &f.rows[order[1]].cells[f.played[1]]
		old, before := mine.value, f.bytes(t)
		mine.value = "mine"
		p := patchBetween(before, f.bytes(t))
		theirs.value = "theirs"
		now := f.bytes(t)
		mine.value = old
		reverted, ok := p.revert(now)
		if want := f.bytes(t); !ok || reverted != want {
			t.Fatalf("%q\nis undone as %q, %t\n want %q", now, reverted, ok, want)
		}
	})
}
