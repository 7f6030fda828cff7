package read

import (
	"bytes"
	"strings"

	"github.com/tailscale/hujson"

	"typelane/wordfiles"
	"typelane/wordfiles/plaintext"
)

const wordsShape = `write it as {"words": ["one", "two"]}`

// jsonTable reads monkeytype's {"name": ..., "words": [...]} or a bare array of words, and otherwise looks for cards.
func jsonTable(in input) (*wordfiles.Table, error) {
	if !isJSON(in) {
		return nil, nil
	}
	root, err := ParseJSON(in.text, in.firstLine)
	if err != nil {
		return nil, err
	}
	lineOf := func(v *hujson.Value) int { return in.firstLine + plaintext.CountBreaks(in.text[:v.StartOffset]) }
	words, flaw := wordArray(&root)
	var table *wordfiles.Table
	switch {
	case words != nil && flaw == nil:
		table = wordsTable(in, elementsOf(words))
	case words == nil && flaw != nil:
		err = wordfiles.ErrorAt(lineOf(flaw), `"words" must be one array`).With(wordfiles.Advice(wordsShape))
	default:
		table, err = cardsTable(in, &root)
	}
	switch {
	case err != nil:
		return nil, err
	case table == nil && flaw != nil:
		return nil, wordfiles.ErrorAt(lineOf(flaw), `each word must be a string, as in {"words": ["one", "two"]}, or a card, as in {"front": "uno", "back": "one"}`)
	case table == nil:
		return nil, wordfiles.ErrorAt(in.firstLine, `the JSON has no "words" array and no cards`).With(wordfiles.Advice(wordsShape))
	}
	for _, member := range membersOf(&root) {
		title := &member.Value
		if isTitleKey(textOf(&member.Name)) && title.Value.Kind() == '"' && title.EndOffset-title.StartOffset <= plaintext.MaxLineSize {
			table.Title = plaintext.Clean(textOf(title))
		}
	}
	return table, nil
}

// isJSON goes by the extension, or by first characters that a title would not have.
func isJSON(in input) bool {
	text := strings.Trim(in.text, jsonSpace)
	if text == "" || in.extension == ".json" || in.opts.Separator != "" {
		return text != "" && in.extension == ".json"
	}
	inside := strings.TrimLeft(text[1:], jsonSpace)
	isObject := text[0] == '{' && strings.Contains(text, `"words"`)
	isArray := text[0] == '[' && strings.HasSuffix(text, "]")
	hasCards := isArray && strings.HasPrefix(inside, "{") && strings.HasPrefix(strings.TrimLeft(inside[1:], jsonSpace), `"`)
	return hasCards || strings.HasPrefix(inside, `"`) && (isObject || isArray && wordfiles.IsPiped(in.name))
}

func isTitleKey(key string) bool {
	return strings.EqualFold(key, "name") || strings.EqualFold(key, "title")
}

// wordArray returns the root if it is an array, or else its member "words". The flaw is the first value that keeps that
// from being a list of words. A flaw with no words means that the member cannot hold cards either.
func wordArray(root *hujson.Value) (words, flaw *hujson.Value) {
	if root.Value.Kind() == '[' {
		words = root
	}
	for _, member := range membersOf(root) {
		if !strings.EqualFold(textOf(&member.Name), "words") {
			continue
		}
		if words != nil || isLiteral(&member.Value) {
			return nil, &member.Value
		}
		words = &member.Value
	}
	if words == nil || words.Value.Kind() == '{' {
		return words, words
	}
	for i, element := range elementsOf(words) {
		if kind := element.Value.Kind(); kind != '"' && kind != 'n' {
			return words, &elementsOf(words)[i]
		}
	}
	return words, nil
}

// wordsTable keeps only the words and their lines, since whole rows would take ten times the memory.
func wordsTable(in input, elements []hujson.Value) *wordfiles.Table {
	words, lines := make([]string, 0, len(elements)), make([]int, 0, len(elements))
	counter := plaintext.LineCounter{Text: in.text}
	for i := range elements {
		line, written := in.firstLine-1+counter.At(elements[i].StartOffset), textOf(&elements[i])
		stripped := plaintext.StripControls(written, func(int) { in.notes.Add(line, ControlsRemoved) })
		if word := plaintext.Tidy(stripped); word != "" {
			words, lines = append(words, word), append(lines, line)
		}
	}
	return &wordfiles.Table{Kind: wordfiles.Words, Rows: func(yield func(wordfiles.TableRow) bool) {
		for i, word := range words {
			if !yield(wordfiles.TableRow{Line: lines[i], Text: word, Cells: words[i : i+1 : i+1]}) {
				return
			}
		}
	}}
}

func isLiteral(v *hujson.Value) bool { return v.Value.Kind() != '[' && v.Value.Kind() != '{' }

// textOf returns the text of a string, a number or a truth value, and "" for anything else.
func textOf(v *hujson.Value) string {
	literal, _ := v.Value.(hujson.Literal)
	switch {
	case literal.Kind() == 'n':
		return ""
	case literal.Kind() == '"' && bytes.IndexByte(literal, '\\') < 0: // The library's decoder is far slower.
		return string(literal[1 : len(literal)-1])
	}
	return literal.String()
}

// elementsOf returns nothing unless v is an array.
func elementsOf(v *hujson.Value) []hujson.Value {
	if array, isArray := v.Value.(*hujson.Array); isArray {
		return array.Elements
	}
	return nil
}

// membersOf returns nothing unless v is an object.
func membersOf(v *hujson.Value) []hujson.ObjectMember {
	if object, isObject := v.Value.(*hujson.Object); isObject {
		return object.Members
	}
	return nil
}
