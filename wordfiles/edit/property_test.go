package edit

import (
	"errors"
	"flag"
	"os"
	"reflect"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"typelane/wordfiles"
	"typelane/wordfiles/listtest"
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

func awkwardEntries() *rapid.Generator[[]wordfiles.Entry] {
	return rapid.SliceOfN(rapid.Custom(func(t *rapid.T) wordfiles.Entry {
		return wordfiles.Entry{Prompt: awkwardText().Draw(t, "prompt"), Answers: wordfiles.Distinct(rapid.SliceOfN(awkwardText(), 0, 3).Draw(t, "answers"))}
	}), 1, 8)
}

// remember is the plain model of a list that the real one must agree with.
func remember(entries []wordfiles.Entry, e wordfiles.Entry) []wordfiles.Entry {
	answers := slices.Clone(e.Answers)
	if len(answers) == 0 {
		answers = []string{e.Prompt}
	}
	i := slices.IndexFunc(entries, func(old wordfiles.Entry) bool { return old.Prompt == e.Prompt })
	if i < 0 {
		return append(entries, wordfiles.Entry{Prompt: e.Prompt, Answers: answers})
	}
	entries[i].Answers = wordfiles.Distinct(append(entries[i].Answers, answers...))
	return entries
}

func TestWhatIsWrittenReadsBack(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		title := awkwardText().Draw(t, "title")
		var want []wordfiles.Entry
		entries := awkwardEntries().Draw(t, "entries")
		for _, e := range entries {
			want = remember(want, e)
		}
		given := wordfiles.NewList(slices.Values(entries), 0, false)
		given.Title = title
		data, _, err := Convert(given, "a.txt")
		if err != nil {
			t.Fatalf("%q: %v", want, err)
		}
		list := listtest.MustRead(t, "a.txt", string(data), wordfiles.Options{})
		if got := listtest.EntriesOf(list); !reflect.DeepEqual(got, want) || !strings.HasSuffix(list.Title, title) {
			t.Fatalf("%q reads as %q: %q, want %q", data, list.Title, got, want)
		}
	})
}

func TestWhatIsAddedReadsBack(t *testing.T) {
	files := [][2]string{
		{"a.txt", "My list\nx"}, {"a.txt", "\ufeffMy list\r\nx,y\r\n"}, {"a.txt", "sep=;\nMy list\nx;y\n"},
		{"a.csv", "prompt,answers\nx,y"}, {"a.csv", "x;y\nz;w\n"}, {"a.tsv", "x\ty\r"},
		{"a.txt", listtest.Encoded(t, "utf-16be", "\ufeff#separator:tab\n#html:true\nx\ty\n")},
	}
	rapid.Check(t, func(t *rapid.T) {
		file := rapid.SampledFrom(files).Draw(t, "file")
		name, data := file[0], file[1]
		want := listtest.EntriesOf(listtest.MustRead(t, name, data, wordfiles.Options{}))
		for _, e := range awkwardEntries().Draw(t, "entries") {
			changed, _, err := Add(data, name, []wordfiles.Entry{{Prompt: e.Prompt, Answers: slices.Clone(e.Answers)}}, wordfiles.Options{})
			// Only in typelane's own files can any row at all leave the guesses as they were.
			d, _ := parse(data, name, wordfiles.Options{}, nil)
			if errors.Is(err, ErrDuplicate) || err != nil && !d.Layout.Literal && strings.Contains(err.Error(), "read differently") {
				continue
			}
			if err != nil || !strings.HasPrefix(changed, data) {
				t.Fatalf("adding %q to %q gave %q, %v", e, data, changed, err)
			}
			data, want = changed, remember(want, e)
			for i, old := range want {
				if !d.Layout.Literal && len(old.Answers) > 1 {
					want[i].Answers = slices.DeleteFunc(old.Answers, func(answer string) bool { return answer == old.Prompt })
				}
			}
		}
		if got := listtest.EntriesOf(listtest.MustRead(t, name, data, wordfiles.Options{})); !reflect.DeepEqual(got, want) {
			t.Fatalf("%q reads as %q, want %q", data, got, want)
		}
	})
}
