package wordfiles

import (
	"encoding/json"
	"slices"
	"strings"

	"typelane/persist/charset"
	"typelane/wordfiles/plaintext"
)

// A jsonElement is a member of an array, with its offsets. Its word is empty unless it is a string.
type jsonElement struct {
	start, end int
	word       string
}

// editedWord is editedRow for a JSON list of words.
func (s *survey) editedWord(text string, r placedRow, to Entry, _ bool) (version, error) {
	words := s.wordElements(text)
	switch {
	case !to.Copied():
		return version{}, errOnlyWords
	case r.at.index >= len(words):
		return version{}, misreadError(r.card.Prompt)
	}
	word := words[r.at.index]
	return version{text: text[:word.start] + jsonString(to.Prompt) + text[word.end:], cells: []string{to.Prompt}}, nil
}

// withoutWords takes some words out of a JSON list, each with one comma. Comments stay.
func (s *survey) withoutWords(text string, places []place) string {
	for _, at := range slices.Backward(places) {
		words, standard := s.wordElements(text), blankedJSON(text)
		if at.index >= len(words) {
			break // The file is then not read back as it should be.
		}
		word := words[at.index]
		after := len(standard) - len(strings.TrimLeft(standard[word.end:], jsonSpace))
		before := len(strings.TrimRight(standard[:word.start], jsonSpace)) - 1
		switch {
		case standard[after] == ',':
			text = text[:word.start] + strings.TrimLeft(text[word.end:after]+text[after+1:], jsonSpace)
		case standard[before] == ',' && strings.Trim(text[before+1:word.start], jsonSpace) == "":
			text = text[:before] + text[word.end:]
		case standard[before] == ',':
			text = text[:before] + text[before+1:word.start] + text[word.end:]
		default:
			text = text[:word.start] + text[word.end:]
		}
	}
	return text
}

// wordElements returns the words of the array that the reader took for the list, which is the one that ends where
// the document's tail begins.
func (d *document) wordElements(text string) []jsonElement {
	for _, elements := range jsonArrays(blankedJSON(text)) {
		if len(elements) > 0 && plaintext.StripControls(charset.Repair(text[elements[len(elements)-1].end:]), nil) == d.tail {
			return slices.DeleteFunc(elements, func(e jsonElement) bool { return e.word == "" })
		}
	}
	return nil
}

// blankedJSON is standardJSON for a text that may stand in a fence.
func blankedJSON(text string) string {
	var d document
	inside := d.unfence(text).text
	start := len(text) - len(d.tail) - len(inside)
	return strings.Repeat(" ", start) + standardJSON(inside)
}

// jsonArrays returns the elements of each array that is in no other.
func jsonArrays(text string) (arrays [][]jsonElement) {
	decoder := json.NewDecoder(strings.NewReader(text))
	for {
		token, err := decoder.Token()
		if err != nil {
			return arrays
		}
		if token != json.Delim('[') {
			continue
		}
		var elements []jsonElement
		var raw json.RawMessage
		for decoder.More() && decoder.Decode(&raw) == nil {
			var word string
			_ = json.Unmarshal([]byte(charset.Repair(string(raw))), &word) // Anything but a string is no word.
			end := int(decoder.InputOffset())
			elements = append(elements, jsonElement{end - len(raw), end, plaintext.Clean(word)})
		}
		arrays = append(arrays, elements)
	}
}
