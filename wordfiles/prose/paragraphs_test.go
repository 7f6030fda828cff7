package prose

import (
	"strings"
	"testing"

	"typelane/wordfiles"
)

func TestWrappedLinesAreJoinedAndOtherLinesStay(t *testing.T) {
	// A ~ is a line end that must become a space, and a ^ is one that must vanish.
	const wrapped = "It was late in the year, and the ferry had stopped running, so that~Mary and her brother had to walk round by the bridge, which was well-^known for its tolls."
	long := strings.Repeat("The lamps went out. ", 9) + "So it was."
	for name, text := range map[string]string{
		"wrapped, with no blank lines": wrapped + "\n" + wrapped,
		"wrapped narrowly":             "It was late in the year, and the~ferry had stopped, so Mary and~John walked round by the bridge.",
		"a line for each paragraph":    long + "\n“Is that all that you have to say about the lamps along the quay?”\n" + long + "\n“Yes.”",
		"verse":                        "The ferry lies asleep beside the quay,\nAnd all the lamps go out along the shore;\n'Tis late.",
		"long verse":                   strings.Repeat("The ferry lies asleep beside the quay, and all the lamps go out,\n", 4) + "And so do I.",
		"short lines":                  "milk\nfree verse\nand eggs",
		"Japanese, wrapped":            strings.Repeat("港の灯がひとつずつ消えてゆき、夜はもう^", 3) + "更けていた。\n港の灯がひとつずつ消えてゆき、夜はもう^更けた。",
		"Japanese paragraphs":          strings.Repeat("港の灯が消えてゆく。", 9) + "\n「はい」\n夜。",
		"longer than a block":          strings.Repeat("and the lamps along the quay went out one by one~", 2500) + "at last.",
	} {
		got := mustRead(t, strings.NewReplacer("~", "\n", "^", "\n").Replace(text)+"\r\n \r\n\r\n  End", "").Prose
		if want := strings.NewReplacer("~", " ", "^", "").Replace(text) + "\nEnd"; got != want {
			t.Errorf("%s: got %.400q", name, got)
		}
	}
}

func TestAPlaceInTheFlatTextLeadsToTheSameWord(t *testing.T) {
	for _, test := range []struct{ name, data, prose string }{
		{"a.md", "# Notes\n\nSee **the** [guide](https://example.org/a/b) and `this`.\n\n| a | b |\n|---|---|\n| c gone | d |\n\n```\ne f\n```\n\n![a picture](a.png)\n\n- “One” [two][ref] three\n\n[ref]: /b\n",
			"Notes\nSee the guide and this.\n“One” two three"},
		{"a.txt", "*** START OF THE PROJECT GUTENBERG EBOOK ***\n_See_ e\u0301 the\n\n[Illustration: a\ngone picture]\n\n“One” _two\nthree_", "See é the\n“One” two\nthree"},
	} {
		text, err := Read(strings.NewReader(test.data), test.name, wordfiles.Options{})
		if err != nil || text.Prose != test.prose {
			t.Fatalf("%s: got %+v, %v", test.name, text, err)
		}
		for word, want := range map[string]string{"See": "See", "the": "the", "gone": "“One”", "“One”": "“One”", "two": "two", "three": "three"} {
			before, _, _ := strings.Cut(text.Flat.Text, word)
			place := strings.LastIndexByte(before, ' ') + 1
			if got := text.Prose[text.Flat.PlaceInProse(place):]; !strings.HasPrefix(got, want) {
				t.Errorf("%s: %s leads to %q", test.name, word, got)
			}
		}
	}
}

func TestMarkdownThatIsTooLargeToParseIsPlainText(t *testing.T) {
	text, err := Read(strings.NewReader("# A\n\n"+strings.Repeat("word ", 500_000)), "a.md", wordfiles.Options{})
	if err != nil || !strings.HasPrefix(text.Prose, "# A\nword") || len(text.Notes) != 1 {
		t.Error(err)
	}
}
