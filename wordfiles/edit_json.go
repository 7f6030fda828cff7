package wordfiles

import (
	"encoding/json"
	"slices"
	"strings"
)

// A jsonElement is a member of an array, with its offsets. Its word is empty unless it is a string.
type jsonElement struct {
	start, end int
	word       string
}

// editedJSON is editedRows for a JSON list of words. There is a version for each array that has the word, since only
// the reader knows which of them is the list.
func editedJSON(text, word string, e *Entry) (parts []Entry, versions []string) {
	if e != nil {
		parts = []Entry{*e}
	}
	start := max(strings.IndexAny(text, "[{"), 0) // past any fence
	for _, elements := range jsonArrays(standardJSON(text[start:]), start) {
		version, found := text, false
		for i, element := range slices.Backward(elements) {
			from, to, with := element.start, element.end, ""
			switch {
			case element.word != word:
				continue
			case e != nil:
				with = jsonString(e.Prompt)
			case i+1 < len(elements):
				to = elements[i+1].start
			case i > 0:
				from, elements = elements[i-1].end, elements[:i] // the last one takes the comma before it
			}
			version, found = version[:from]+with+version[to:], true
		}
		if found {
			versions = append(versions, version)
		}
	}
	return parts, versions
}

// jsonArrays returns the elements of each array that is in no other, for a text that starts at an offset.
func jsonArrays(text string, offset int) (arrays [][]jsonElement) {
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
			_ = json.Unmarshal(raw, &word) // anything else is no word
			end := offset + int(decoder.InputOffset())
			elements = append(elements, jsonElement{end - len(raw), end, printable(word)})
		}
		arrays = append(arrays, elements)
	}
}
