package wordfiles

import (
	"encoding/json"
	"slices"
	"strings"
)

// A span is a part of a text, by its offsets.
type span struct{ start, end int }

// editedJSON is editedRows for JSON. There is a version for each array that has the old prompt, since only the reader
// knows which of them is the list.
func editedJSON(text string, old Entry, e *Entry) (parts []Entry, versions []string) {
	if e != nil {
		parts = []Entry{*e}
		if last := len(old.Answers) - 1; !old.Copied() && len(e.Answers) > last+1 {
			parts[0].Answers = append(slices.Clone(e.Answers[:last]), strings.Join(e.Answers[last:], ", "))
		}
	}
	start := max(strings.IndexAny(text, "[{"), 0) // past any fence
	standard := text[:start] + standardJSON(text[start:])
	for _, elements := range jsonArrays(standard, start) {
		version := text
		for i, element := range slices.Backward(elements) {
			values := jsonValues(standard, element)
			switch {
			case !slices.ContainsFunc(values, func(v jsonValue) bool { return v.text == old.Prompt }):
			case e != nil:
				version = withValues(version, values, old, parts[0])
			case i+1 < len(elements):
				version = version[:element.start] + version[elements[i+1].start:]
			case i > 0:
				version, elements = version[:elements[i-1].end]+version[element.end:], elements[:i]
			default:
				version = version[:element.start] + version[element.end:]
			}
		}
		if version != text || e != nil && len(versions) == 0 {
			versions = append(versions, version)
		}
	}
	return parts, versions
}

// withValues replaces the strings of one element that make the old entry.
func withValues(text string, values []jsonValue, old, e Entry) string {
	for _, value := range slices.Backward(values) {
		at, with := slices.Index(old.Answers, value.text), ""
		switch {
		case value.text == old.Prompt:
			with = e.Prompt
		case at < 0:
			continue
		case at < len(e.Answers):
			with = e.Answers[at]
		}
		text = text[:value.start] + jsonString(with) + text[value.end:]
	}
	return text
}

// jsonArrays returns the elements of each array that is in no other, in the JSON that starts at an offset.
func jsonArrays(text string, start int) (arrays [][]span) {
	decoder := json.NewDecoder(strings.NewReader(text[start:]))
	for {
		token, err := decoder.Token()
		if err != nil {
			return arrays
		}
		if token != json.Delim('[') {
			continue
		}
		var elements []span
		var element json.RawMessage
		for decoder.More() && decoder.Decode(&element) == nil {
			end := start + int(decoder.InputOffset())
			elements = append(elements, span{end - len(element), end})
		}
		arrays = append(arrays, elements)
	}
}

// A jsonValue is a string that is not a key, as the reader would clean it.
type jsonValue struct {
	span
	text string
}

func jsonValues(text string, element span) (values []jsonValue) {
	for start := element.start; start < element.end; start++ {
		if text[start] != '"' {
			continue
		}
		end := start + 1
		for ; text[end] != '"'; end++ {
			if text[end] == '\\' {
				end++
			}
		}
		var value string
		isKey := strings.HasPrefix(strings.TrimLeft(text[end+1:], jsonSpace), ":")
		if !isKey && json.Unmarshal([]byte(text[start:end+1]), &value) == nil {
			values = append(values, jsonValue{span{start, end + 1}, printable(value)})
		}
		start = end
	}
	return values
}
