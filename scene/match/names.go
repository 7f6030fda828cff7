package match

import (
	"errors"
	"strings"
	"unicode"

	"github.com/rivo/uniseg"
	"golang.org/x/text/unicode/norm"

	"typelane/engine/cell"
	"typelane/persist/history"
)

// A name takes at most so many columns, and so many bytes.
const (
	MaxNameWidth = 16
	MaxNameBytes = 64
)

// These are the reasons why a name gets no seat. The guest may give another.
var (
	// ErrNoName means that nothing was left of the name once it was cleaned, or that it is not in the class.
	ErrNoName = errors.New("that is no name")
	// ErrNameTaken means that somebody else has the one seat of a name in the class.
	ErrNameTaken = errors.New("that name has its seat")
)

// CleanName leaves only what can be seen of a name, on one line. It returns "" if that has no letter, digit or symbol.
func CleanName(given string) string {
	visible := strings.Map(func(r rune) rune {
		if unicode.IsGraphic(r) && !unicode.Is(unicode.Other_Default_Ignorable_Code_Point, r) {
			return r
		}
		return -1
	}, cell.Clean(strings.ToValidUTF8(given[:min(len(given), 4*MaxNameBytes)], "")))
	name := truncate(strings.Join(strings.Fields(norm.NFC.String(visible)), " "), MaxNameWidth)
	if !strings.ContainsFunc(name, func(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) || unicode.Is(unicode.So, r) }) {
		return ""
	}
	return name
}

// truncate cuts a name between two characters, to a width and to MaxNameBytes.
func truncate(name string, width int) string {
	kept := ""
	for rest := name; rest != ""; {
		var cluster string
		cluster, rest, _, _ = uniseg.FirstGraphemeClusterInString(rest, -1)
		if cell.Width(kept+cluster) > width || len(kept+cluster) > MaxNameBytes {
			break
		}
		kept += cluster
	}
	return strings.TrimSpace(kept)
}

func sameName(a, b string) bool { return history.NameKey(a) == history.NameKey(b) }

// nameFor returns the name that a guest means. In a class that is one from its list, or else "".
func (o *Offer) nameFor(given string) string {
	if len(o.Class) == 0 {
		return CleanName(given)
	}
	key := history.NameKey(given)
	for _, name := range o.Class {
		if history.NameKey(name) == key {
			return name
		}
	}
	return ""
}
