package prose

import (
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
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

// PlaceInProse returns where the word at a place in the flat text stands in the prose, or the next word if that one is
// left out. It puts a marker before the word in the source, and sees where the layout takes the marker.
func (f *Flat) PlaceInProse(place int) int {
	const marker, longestOmission = "\U0010fffd", 1000
	source := norm.NFC.String(f.source)
	at := skipPrinted(source, f.Text[:min(place, len(f.Text))])
	for _, words := range [...]int{1, longestOmission} {
		marked := source[:at] + marker + strings.Replace(source[at:], " ", " "+marker, words-1)
		if words > 1 {
			marked = marked[:at] + strings.Replace(marked[at:], "\n", "\n"+marker, words)
		}
		if before, _, found := strings.Cut(f.layOut(marked), marker); found {
			return skipPrinted(f.prose, before) % max(len(f.prose), 1)
		}
	}
	return 0
}

// skipPrinted returns where a text goes on after a start that may differ from its own in spaces and underscores.
func skipPrinted(text, start string) int {
	isPrinted := func(r rune) bool { return r != '_' && !unicode.IsSpace(r) }
	left := 0
	for _, r := range start {
		if isPrinted(r) {
			left++
		}
	}
	for at, r := range text {
		if isPrinted(r) {
			left--
		}
		if left < 0 {
			return len(strings.TrimRight(text[:at], "_"))
		}
	}
	return len(text)
}
