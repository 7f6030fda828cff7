package read

import (
	"cmp"
	"slices"
	"strings"

	"github.com/tailscale/hujson"

	"typelane/wordfiles"
	"typelane/wordfiles/plaintext"
)

// AppendWords adds words to the end of a JSON list of words. They go on lines of their own if the last word has one.
// Like the other edits, it keeps all comments and the rest of the layout.
func AppendWords(text string, words []string) (string, error) {
	array, _, err := findWords(text, nil)
	if err != nil || len(words) == 0 {
		return text, err
	}
	at, gap, lead, end := array.StartOffset+len("["), ", ", "", ""
	if elements := elementsOf(array); len(elements) > 0 {
		last := elements[len(elements)-1]
		before := string(last.BeforeExtra)
		indent := before[strings.LastIndexAny(before, "\r\n")+1:]
		if indent != before && strings.Trim(indent, jsonSpace) == "" {
			gap = "," + plaintext.LineEnd(text) + indent
		}
		at, lead = last.EndOffset, gap
		// A comment beside the last word stays beside it.
		rest, _ := plaintext.CutLine(text[at:])
		if comment, hasComma := strings.CutPrefix(rest, ","); gap != ", " && strings.HasPrefix(strings.TrimSpace(comment), "//") {
			text, lead = text[:at]+text[at+len(rest):], ","+comment+gap[1:]
			if hasComma {
				end = ","
			}
		}
	}
	literals := make([]string, len(words))
	for i, word := range words {
		literals[i] = string(hujson.String(word))
	}
	return text[:at] + lead + strings.Join(literals, gap) + end + text[at:], nil
}

// ReplaceWord changes one word of a JSON list of words. The index counts the rows of its table, from 0.
func ReplaceWord(text string, index int, word string) (string, error) {
	array, found, err := findWords(text, []int{index})
	if err != nil {
		return text, err
	}
	old := elementsOf(array)[found[0]]
	return text[:old.StartOffset] + string(hujson.String(word)) + text[old.EndOffset:], nil
}

// RemoveWords takes words out of a JSON list of words, each with one comma. The indexes are as for [ReplaceWord].
func RemoveWords(text string, indexes []int) (string, error) {
	array, found, err := findWords(text, indexes)
	if err != nil {
		return text, err
	}
	elements := elementsOf(array)
	var cuts [][2]int
	commaAfter := func(i int) int { return elements[i].EndOffset + len(elements[i].AfterExtra) }
	afterSpace := func(offset int) int { return len(text) - len(strings.TrimLeft(text[offset:], jsonSpace)) }
	slices.Sort(found)
	last := len(elements) - 1 // It is the last of the elements that are still there.
	hasTrailingComma := last >= 0 && elements[last].AfterExtra != nil
	for _, i := range slices.Backward(slices.Compact(found)) {
		start, end := elements[i].StartOffset, elements[i].EndOffset
		switch {
		case i < last || hasTrailingComma:
			comma := commaAfter(i)
			if afterSpace(end) == comma {
				cuts = append(cuts, [2]int{start, afterSpace(comma + 1)})
			} else {
				cuts = append(cuts, [2]int{start, afterSpace(end)}, [2]int{comma, comma + 1})
			}
			continue
		case i == 0:
			cuts = append(cuts, [2]int{start, end})
		case afterSpace(commaAfter(i-1)+1) == start:
			cuts = append(cuts, [2]int{commaAfter(i - 1), end})
		default:
			cuts = append(cuts, [2]int{commaAfter(i - 1), commaAfter(i-1) + 1}, [2]int{start, end})
		}
		last--
	}
	slices.SortFunc(cuts, func(a, b [2]int) int { return cmp.Compare(a[0], b[0]) })
	var kept strings.Builder
	from := 0
	for _, cut := range cuts {
		kept.WriteString(text[from:cut[0]])
		from = cut[1]
	}
	return kept.String() + text[from:], nil
}

// findWords returns the array of words, and the index in it of each of some rows. An empty word makes no row.
func findWords(text string, rows []int) (array *hujson.Value, found []int, err error) {
	root, err := ParseJSON(text, 1)
	if err != nil {
		return nil, nil, err
	}
	array, flaw := wordArray(&root)
	if array == nil || flaw != nil {
		return nil, nil, wordfiles.Errorf("the JSON is not a list of words").With(wordfiles.Advice(wordsShape))
	}
	var elementOfRow []int
	for i, element := range elementsOf(array) {
		if plaintext.Clean(textOf(&element)) != "" {
			elementOfRow = append(elementOfRow, i)
		}
	}
	for _, row := range rows {
		if row < 0 || row >= len(elementOfRow) {
			return nil, nil, wordfiles.Errorf("the JSON has no word number %d", row+1)
		}
		found = append(found, elementOfRow[row])
	}
	return array, found, nil
}
