package prose

import (
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"typelane/wordfiles/plaintext"
)

// Flat is prose on one line, with its markup and its marks for illustrations. The fingerprint of that form names a text
// in bests and ghosts, and older bookmarks count its bytes, so the form cannot change.
type Flat struct {
	Text string
	// layOut makes prose from source.
	source, prose string
	layOut        func(source string) string
}

func laidOut(source, flat string, layOut func(string) string) Text {
	prose := layOut(source)
	return Text{Prose: prose, Flat: &Flat{flat, source, prose, layOut}}
}

var word = plaintext.LazyRegexp(`\S+`)

// PlaceInProse returns where the word at a place in the flat text stands in the prose, or the next word if that one is
// left out. It marks ever more words of the source from there on, until that changes the prose.
func (f *Flat) PlaceInProse(place int) int {
	const marker = "\U0010fffd"
	source := norm.NFC.String(f.source)
	start := sharedLength(source, f.Text[:min(place, len(f.Text))])
	for end := start; end < len(source); {
		end = min(end+1+3*(end-start), len(source))
		marked := source[:start] + word().ReplaceAllString(source[start:end], marker+"$0") + source[end:]
		if at := sharedLength(f.prose, f.layOut(marked)); at < len(f.prose) {
			return at
		}
	}
	return 0 // Nothing is left to type, so the book begins again.
}

// sharedLength returns how many bytes at the start of a text agree with another text, but for spaces and underscores.
func sharedLength(text, other string) int {
	isLayout := func(r rune) bool { return r == '_' || unicode.IsSpace(r) }
	for at, r := range text {
		if isLayout(r) {
			continue
		}
		rest, agrees := strings.CutPrefix(strings.TrimLeftFunc(other, isLayout), string(r))
		if !agrees {
			return len(strings.TrimRight(text[:at], "_"))
		}
		other = rest
	}
	return len(text)
}
