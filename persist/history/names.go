package history

import (
	"strings"

	"golang.org/x/text/cases"
	"golang.org/x/text/unicode/norm"
)

// NameKey is the same for all ways to write one player's name, whatever their case, spacing and Unicode form. Accents
// count, since Rene and René may both be in a class.
func NameKey(name string) string {
	folded := cases.Fold().String(norm.NFKC.String(name))
	return norm.NFKC.String(strings.Join(strings.Fields(folded), ""))
}
