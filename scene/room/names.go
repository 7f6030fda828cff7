package room

import (
	"errors"
	"strings"
	"unicode"

	"github.com/rivo/uniseg"
	"golang.org/x/text/unicode/norm"

	"typelane/engine/cell"
)

const (
	maxNameWidth = 16
	maxNameBytes = 64
)

var errNoName = errors.New("a name needs a letter or a digit")

// cleanName leaves only what can be seen, on one line.
func cleanName(given string) string {
	visible := strings.Map(func(r rune) rune {
		if unicode.IsGraphic(r) && !unicode.Is(unicode.Other_Default_Ignorable_Code_Point, r) {
			return r
		}
		return -1
	}, cell.Clean(strings.ToValidUTF8(given[:min(len(given), 4*maxNameBytes)], "")))
	name := shortened(strings.Join(strings.Fields(norm.NFC.String(visible)), " "), maxNameWidth)
	if !strings.ContainsFunc(name, func(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) || unicode.Is(unicode.So, r) }) {
		return ""
	}
	return name
}

func shortened(name string, width int) string {
	kept := ""
	for rest := name; rest != ""; {
		var cluster string
		cluster, rest, _, _ = uniseg.FirstGraphemeClusterInString(rest, -1)
		if cell.Width(kept+cluster) > width || len(kept+cluster) > maxNameBytes {
			break
		}
		kept += cluster
	}
	return strings.TrimSpace(kept)
}

func sameName(a, b string) bool { return strings.EqualFold(norm.NFKC.String(a), norm.NFKC.String(b)) }
