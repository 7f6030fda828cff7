package wordfiles

import (
	"errors"
	"flag"
	"os"
	"reflect"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"typelane/persist/testenv"
	"typelane/wordfiles/plaintext"
)

// TestMain fixes the seed, so that a run can be repeated. -rapid.seed overrides it.
func TestMain(m *testing.M) {
	if err := flag.Set("rapid.seed", "1"); err != nil {
		panic(err)
	}
	os.Exit(m.Run())
}

// awkwardText favours whatever the reader could take for syntax.
func awkwardText() *rapid.Generator[string] {
	piece := rapid.OneOf(rapid.String(), rapid.SampledFrom([]string{
		"a", "b", ",", ";", `"`, " ", "\t", "|", "#", "# ", "(", ")", "sep=", "```", "#html:true", `{"words":`,
		"word", "meaning", "id", "é", "e\u0301", "🇫🇷", "---", "<b>", "&amp;",
	}))
	return rapid.Custom(func(t *rapid.T) string {
		return plaintext.Clean(strings.Join(rapid.SliceOfN(piece, 1, 3).Draw(t, "pieces"), ""))
	}).Filter(func(text string) bool { return text != "" })
}

func awkwardEntries() *rapid.Generator[[]Entry] {
	return rapid.SliceOfN(rapid.Custom(func(t *rapid.T) Entry {
		return Entry{awkwardText().Draw(t, "prompt"), distinct(rapid.SliceOfN(awkwardText(), 0, 3).Draw(t, "answers"))}
	}), 1, 8)
}

// remember is the plain model of a list that the packed one must agree with.
func remember(entries []Entry, e Entry) []Entry {
	answers := slices.Clone(e.Answers)
	if len(answers) == 0 {
		answers = []string{e.Prompt}
	}
	i := slices.IndexFunc(entries, func(old Entry) bool { return old.Prompt == e.Prompt })
	if i < 0 {
		return append(entries, Entry{e.Prompt, answers})
	}
	entries[i].Answers = distinct(append(entries[i].Answers, answers...))
	return entries
}

func TestWhatIsWrittenReadsBack(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		title := awkwardText().Draw(t, "title")
		var want []Entry
		entries := newPacker(8, 0)
		for _, e := range awkwardEntries().Draw(t, "entries") {
			want = remember(want, e)
			entries.add(e.Prompt, e.Answers)
		}
		data, _, err := convert(&List{Title: title, packed: entries.finish(), count: entries.count}, "a.txt")
		if err != nil {
			t.Fatalf("%q: %v", want, err)
		}
		list := mustRead(t, "a.txt", string(data), Options{})
		if got := entriesOf(list); !reflect.DeepEqual(got, want) || !strings.HasSuffix(list.Title, title) {
			t.Fatalf("%q reads as %q: %q, want %q", data, list.Title, got, want)
		}
	})
}

func TestWhatIsAddedReadsBack(t *testing.T) {
	files := [][2]string{
		{"a.txt", "My list\nx"}, {"a.txt", "\ufeffMy list\r\nx,y\r\n"}, {"a.txt", "sep=;\nMy list\nx;y\n"},
		{"a.csv", "prompt,answers\nx,y"}, {"a.csv", "x;y\nz;w\n"}, {"a.tsv", "x\ty\r"},
		{"a.txt", encoded(t, "utf-16be", "\ufeff#separator:tab\n#html:true\nx\ty\n")},
	}
	rapid.Check(t, func(t *rapid.T) {
		file := rapid.SampledFrom(files).Draw(t, "file")
		name, data := file[0], file[1]
		want := entriesOf(mustRead(t, name, data, Options{}))
		for _, e := range awkwardEntries().Draw(t, "entries") {
			changed, _, err := withEntries(data, name, []Entry{{e.Prompt, slices.Clone(e.Answers)}}, Options{})
			// Only in typelane's own files can any row at all leave the guesses as they were.
			d, _ := parse(data, name, Options{})
			if errors.Is(err, ErrDuplicate) || err != nil && !d.literal && strings.Contains(err.Error(), "read differently") {
				continue
			}
			if err != nil || !strings.HasPrefix(changed, data) {
				t.Fatalf("adding %q to %q gave %q, %v", e, data, changed, err)
			}
			data, want = changed, remember(want, e)
			for i, old := range want {
				if !d.literal && len(old.Answers) > 1 {
					want[i].Answers = slices.DeleteFunc(old.Answers, func(answer string) bool { return answer == old.Prompt })
				}
			}
		}
		if got := entriesOf(mustRead(t, name, data, Options{})); !reflect.DeepEqual(got, want) {
			t.Fatalf("%q reads as %q, want %q", data, got, want)
		}
	})
}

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
		opts := Options{Separator: separators[int(flags>>4)%len(separators)], NoTitle: flags&1 != 0, Header: flags&2 != 0, PromptColumn: int(flags >> 2 & 3)}
		list, err := Read(strings.NewReader(data), name, opts)
		if err != nil {
			wantError(t, err, ": ")
			return
		}
		checkPromises(t, list)
		if again := mustRead(t, name, data, list.Reading.Options); again.packed != list.packed {
			t.Fatalf("%q, but with %+v %q", outline(list), list.Reading.Options, outline(again))
		}
		if _, _, err := convert(list, "copy.txt"); err != nil && len(data) < maxLineSize/16 {
			t.Fatalf("importing %q: %v", outline(list), err)
		}
		if rows, err := rowsOf(data, name, opts); err == nil {
			edited, _ := withEdit(data, name, Edit{Row: rows[0], To: entry(rows[0].Written.Prompt, "x, y", "z")}, opts)
			shortened, _ := withoutRow(data, name, rows[0], opts)
			for _, changed := range slices.DeleteFunc([]string{edited, shortened}, func(changed string) bool { return changed == "" }) {
				got, _ := rowsOf(changed, name, opts)
				sameCard := func(a, b Row) bool { return reflect.DeepEqual(a.Card, b.Card) }
				if len(got) < len(rows)-1 || !slices.EqualFunc(got[len(got)-len(rows)+1:], rows[1:], sameCard) {
					t.Fatalf("after an edit: %q", changed)
				}
				if reverted, _ := patchBetween(data, changed).revert(changed); reverted != data {
					t.Fatalf("%q is undone as %q", changed, reverted)
				}
			}
		}
		if changed, _, err := withEntries(data, name, []Entry{entry("a new word")}, opts); err == nil {
			if got := outline(mustRead(t, name, changed, opts)); got != outline(list)+" | a new word" {
				t.Fatalf("after adding: %q", got)
			}
		}
	})
}
