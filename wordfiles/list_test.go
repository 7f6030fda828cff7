package wordfiles

import (
	"fmt"
	"slices"
	"strings"
	"testing"
)

func TestEntriesThatShareAPromptBecomeOne(t *testing.T) {
	entries := []Entry{
		{Prompt: "sol"}, {Prompt: "mar", Answers: []string{"sea"}, Options: []string{"sea", "sky"}}, {Prompt: "pan"},
		{Prompt: "sol", Answers: []string{"sun"}}, {Prompt: "mar", Answers: []string{"ocean", "sea"}, Options: []string{"ocean", "sky"}}, {Prompt: "pan"},
	}
	for dropCopies, want := range map[bool]string{
		false: "[{sol [sol sun] []} {mar [sea ocean] [sea sky ocean]} {pan [pan] []}]",
		true:  "[{sol [sun] []} {mar [sea ocean] [sea sky ocean]} {pan [pan] []}]",
	} {
		if got := fmt.Sprint(slices.Collect(NewList(slices.Values(entries), 0, dropCopies).All())); got != want {
			t.Errorf("dropCopies %t: %s", dropCopies, got)
		}
	}
}

func TestARepeatIsFoundAfterPromptsInOrder(t *testing.T) {
	for _, prompts := range []string{"a b c c", "a b c a b", "a c b b a c"} {
		var entries []Entry
		for prompt := range strings.FieldsSeq(prompts) {
			entries = append(entries, Entry{Prompt: prompt})
		}
		if got := NewList(slices.Values(entries), 0, false).Prompts(); len(got) != 3 {
			t.Errorf("%s: got %q", prompts, got)
		}
	}
}

func TestAppendingToAnEntryLeavesTheListAlone(t *testing.T) {
	list := NewList(slices.Values([]Entry{{Prompt: "sol"}, {Prompt: "mar"}}), 2, false)
	for e := range list.All() {
		_ = append(e.Answers, "other")
	}
	if got := list.Prompts(); !slices.Equal(got, []string{"sol", "mar"}) {
		t.Errorf("the prompts are %q", got)
	}
}

func TestANoteKeepsWhatItQuotesApartFromItsWords(t *testing.T) {
	note := Notef(3, "%s is taken as the title", Excerpt("ls (--all)\x1b[2J")).With(Reread("use --no-title").After("move it"))
	if got := note.String(); got != `"ls (--all)" is taken as the title; move it, or use --no-title` {
		t.Errorf("in full: %s", got)
	}
	if got := note.WithoutCommand().Phrase().Covered("?").String(); got != `"?" is taken as the title; move it` {
		t.Errorf("covered: %s", got)
	}
}

func TestNamedSeparatorsComeBackByTheirNames(t *testing.T) {
	for _, name := range Separators() {
		if got := SeparatorName(NamedSeparator(name)); got != name {
			t.Errorf("%q comes back as %q", name, got)
		}
	}
}

func TestAnswersStayWithTheirPromptsAmongCopiedWords(t *testing.T) {
	build := func(answer string) *List {
		entries := []Entry{{Prompt: "a"}, {Prompt: "b", Answers: []string{"x"}}, {Prompt: "c"}, {Prompt: "d"}, {Prompt: "c", Answers: []string{answer}}}
		return NewList(slices.Values(entries), 2, true)
	}
	list := build("y")
	if !list.HasSameCards(build("y")) || list.HasSameCards(build("z")) || list.HasSameCards(build("c")) {
		t.Error("lists are not compared by their last answer")
	}
	for _, want := range []string{"[{b [x] []} {c [y] []} {d [d] []}]", "[{c [y] []} {d [d] []}]", "[{d [d] []}]"} {
		err := list.KeepRange(2, 0)
		if got := fmt.Sprint(slices.Collect(list.All())); err != nil || got != want {
			t.Errorf("got %s and %v, want %s", got, err, want)
		}
	}
}
