package lists_test

import (
	"path/filepath"
	"strings"
	"testing"

	"typelane/input"
	"typelane/scene/scenetest"
)

func TestAnAddedWordIsThereAtTheNextLaunch(t *testing.T) {
	h := scenetest.NewHome(t)
	s := h.Launch("wordfile=rust")
	s.Open("Add Words")
	for _, want := range []string{"Added to rust: quokka_qwerty_words", "duplicate"} {
		s.Type("quokka_")
		s.Paste("qwerty_words\n")
		s.Press(input.Enter, input.Enter)
		s.Sees(want)
	}
	s.Quit()
	s = h.Launch("wordfile=rust", "minWordLength=19")
	s.Begin()
	s.WaitFor("quokka_qwerty_words")
}

func TestPastedRowsMakeANewWordfile(t *testing.T) {
	h := scenetest.NewHome(t)
	s := h.Launch()
	s.Open("Add Words")
	s.Press(input.Up, "Ctrl-U")
	s.Type("german")
	s.Press(input.Enter)
	s.Paste("dog\tHund\rcat\tKatze\tKater\r")
	s.Type("cow")
	s.Press(input.Enter)
	s.Type("Kuh, Rind")
	s.Press(input.Enter)
	if text := h.ReadFile(filepath.Join(h.Dirs.Wordfiles(), "german.txt")); !strings.HasSuffix(text, "\ndog,Hund\ncat,Katze,Kater\ncow,Kuh,Rind\n") {
		t.Error(text)
	}
}
