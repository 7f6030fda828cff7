package match

import (
	"errors"
	"strings"
	"unicode"

	"github.com/rivo/uniseg"
	"golang.org/x/text/unicode/norm"

	"typelane/engine/cell"
)

// A name takes at most so many columns, and so many bytes.
const (
	MaxNameWidth = 16
	MaxNameBytes = 64
)

// ErrNoName means that nothing was left of a name once it was cleaned.
var ErrNoName = errors.New("a name needs a letter or a digit")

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

func sameName(a, b string) bool { return strings.EqualFold(norm.NFKC.String(a), norm.NFKC.String(b)) }
