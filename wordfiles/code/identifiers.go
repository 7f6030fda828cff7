package code

import (
	"cmp"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"unicode"

	"typelane/wordfiles"
	"typelane/wordfiles/load"
)

const (
	maxIdentifiers = 2000
	// sampleSize is how much code is read for them.
	sampleSize = 2 << 20
)

// keywords are those that the common languages share. No syntax knows its own.
const keywords = "and async await break case catch chan class const continue def default defer del elif else elsif end enum except " +
	"export extends extern false False finally for from func function goto impl implements import instanceof interface lambda let " +
	"mut new nil None not null package pass private protected pub public raise range return static struct switch then this throw " +
	"throws true True try type typedef typeof use var void while with yield"

// Identifiers returns the commonest names in the code, outside its strings and comments. The list is made once, and is
// the same at every launch, since practice remembers its words.
func (t *Tree) Identifiers() (*wordfiles.List, error) { return t.identifiers() }

func (t *Tree) readIdentifiers() (*wordfiles.List, error) {
	counts, size := map[string]int{}, 0
	for _, s := range t.sources(rand.New(rand.NewPCG(0, 0))) {
		for word := range strings.FieldsFuncSeq(s.mask, func(r rune) bool { return !inWord(r) }) {
			if isIdentifier(word) {
				counts[word]++
			}
		}
		size += len(s.text)
		if size >= sampleSize {
			break
		}
	}
	for word := range strings.FieldsSeq(keywords) {
		delete(counts, word)
	}
	if len(counts) == 0 {
		return nil, t.lacks("identifiers")
	}
	names := slices.SortedFunc(maps.Keys(counts), func(a, b string) int { return cmp.Or(counts[b]-counts[a], cmp.Compare(a, b)) })
	text := "Identifiers\n" + strings.Join(names[:min(len(names), maxIdentifiers)], "\n")
	list, err := load.List(strings.NewReader(text), "identifiers.txt", wordfiles.Options{Separator: "none"})
	if err == nil {
		list.Title, list.Notes = "Identifiers in "+t.Name, nil
	}
	return list, err
}

// isIdentifier reports whether a word is a name that is worth a prompt, and fits one.
func isIdentifier(word string) bool {
	const shortest, longest = 3, 24
	return len(word) >= shortest && len(word) <= longest && !unicode.IsDigit(rune(word[0])) &&
		strings.ContainsFunc(word, unicode.IsLetter) && !strings.ContainsFunc(word, isUntypable)
}
