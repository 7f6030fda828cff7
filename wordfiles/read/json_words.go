package read

import (
	"bytes"
	"slices"
	"strings"

	"github.com/tailscale/hujson"

	"typelane/wordfiles"
	"typelane/wordfiles/plaintext"
)

// AppendWords adds words to the end of a JSON list of words. They go on lines of their own if the last word has one.
// Like the other edits, it keeps all comments and the rest of the layout.
func AppendWords(text string, words []string) (string, error) {
	return editWords(text, nil, func(array *hujson.Array, _ []int) {
		for _, word := range words {
			added := hujson.Value{Value: hujson.String(word)}
			if len(array.Elements) > 0 {
				added.BeforeExtra = hujson.Extra(" ")
				if lineStart := lastLineStart().Find(array.Elements[len(array.Elements)-1].BeforeExtra); lineStart != nil {
					// A comment beside the last word stays beside it.
					beside := max(bytes.IndexAny(array.AfterExtra, "\r\n"), 0)
					if bytes.Contains(array.AfterExtra[:beside], []byte("/*")) {
						beside = 0 // That kind of comment may go on below.
					}
					added.BeforeExtra, array.AfterExtra = slices.Concat(array.AfterExtra[:beside], lineStart), array.AfterExtra[beside:]
				}
			}
			array.Elements = append(array.Elements, added)
		}
	})
}

// lastLineStart matches the line end and the indent before a value that starts its line.
var lastLineStart = plaintext.LazyRegexp(`\r?\n[ \t]*$`)

// ReplaceWord changes one word of a JSON list of words. The index counts the rows of its table, from 0.
func ReplaceWord(text string, index int, word string) (string, error) {
	return editWords(text, []int{index}, func(array *hujson.Array, found []int) {
		array.Elements[found[0]].Value = hujson.String(word)
	})
}

// RemoveWords takes words out of a JSON list of words. The indexes are as for [ReplaceWord].
func RemoveWords(text string, indexes []int) (string, error) {
	return editWords(text, indexes, func(array *hujson.Array, found []int) {
		for _, i := range found {
			array.Elements[i].Value = nil
		}
		// The next word moves up into the place of those that go, and gets their comments.
		var gap hujson.Extra
		kept, afterRemoved := array.Elements[:0], false
		for _, element := range array.Elements {
			if afterRemoved {
				element.BeforeExtra = bytes.TrimLeft(element.BeforeExtra, jsonSpace)
			}
			gap, afterRemoved = append(gap, element.BeforeExtra...), element.Value == nil
			if afterRemoved {
				gap = append(gap, bytes.TrimLeft(element.AfterExtra, jsonSpace)...)
				continue
			}
			element.BeforeExtra, gap = gap, nil
			kept = append(kept, element)
		}
		array.Elements = kept
		if len(bytes.TrimSpace(gap)) > 0 {
			array.AfterExtra = append(gap, array.AfterExtra...)
		}
	})
}

// editWords lets change alter the array of words, given the index in it of each of some rows. An empty word makes no row.
func editWords(text string, rows []int, change func(array *hujson.Array, found []int)) (string, error) {
	root, err := ParseJSON(text, 1)
	if err != nil {
		return text, err
	}
	words, flaw := wordArray(&root)
	if words == nil || flaw != nil {
		return text, wordfiles.Errorf("the JSON is not a list of words").With(wordfiles.Advice(wordsShape))
	}
	array := words.Value.(*hujson.Array)
	var elementOfRow, found []int
	for i, element := range array.Elements {
		if plaintext.Clean(textOf(&element)) != "" {
			elementOfRow = append(elementOfRow, i)
		}
	}
	for _, row := range rows {
		if row < 0 || row >= len(elementOfRow) {
			return text, wordfiles.Errorf("the JSON has no word number %d", row+1)
		}
		found = append(found, elementOfRow[row])
	}
	// The library writes a trailing comma if the last element's AfterExtra is not nil. A file keeps its habit.
	hadComma := len(array.Elements) > 0 && array.Elements[len(array.Elements)-1].AfterExtra != nil
	change(array, found)
	if last := len(array.Elements) - 1; last >= 0 && hadComma {
		array.Elements[last].AfterExtra = append(hujson.Extra{}, array.Elements[last].AfterExtra...)
	} else if last >= 0 {
		array.Elements[last].AfterExtra, array.AfterExtra = nil, slices.Concat(array.Elements[last].AfterExtra, array.AfterExtra)
	}
	edited := strings.TrimSuffix(string(root.Pack()), "\n") // This and the next step undo what ParseJSON does to line ends.
	if !strings.Contains(text, "\n") {
		edited = strings.ReplaceAll(edited, "\n", "\r")
	}
	return edited, nil
}
