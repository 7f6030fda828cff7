package wordfiles

import (
	"encoding/json"
	"errors"
	"io"
	"strings"

	"typelane/wordfiles/plaintext"

	"github.com/tailscale/hujson"
)

const jsonSpace = " \t\r\n"

// isJSON goes by the extension, or by first characters that a title would not have.
func (d *document) isJSON(text string) bool {
	text = strings.TrimLeft(text, jsonSpace)
	if d.extension == ".json" {
		return text != ""
	}
	if d.opts.Separator != "" || text == "" {
		return false
	}
	inside := strings.TrimLeft(text[1:], jsonSpace)
	startsWithString := strings.HasPrefix(inside, `"`)
	isObject := text[0] == '{' && strings.Contains(text, `"words"`)
	isArray := text[0] == '[' && strings.HasSuffix(strings.TrimRight(text, jsonSpace), "]")
	hasCards := isArray && strings.HasPrefix(inside, "{") && strings.HasPrefix(strings.TrimLeft(inside[1:], jsonSpace), `"`)
	return hasCards || startsWithString && (isObject || isArray && IsPiped(d.name))
}

// A jsonReader takes the words one at a time, so that they are never all held
// as separate strings.
type jsonReader struct {
	*document
	body    body
	decoder *json.Decoder
	lines   plaintext.LineCounter
	entries *packer
	// standard is the text that the decoder reads.
	standard string
}

func newJSONReader(d *document, b body) *jsonReader {
	text := standardJSON(b.text)
	return &jsonReader{document: d, body: b, decoder: json.NewDecoder(strings.NewReader(text)), lines: plaintext.LineCounter{Text: b.text}, standard: text}
}

// explain gives a decoder's error its line and a remedy.
func (r *jsonReader) explain(err error, otherwise string) error {
	if _, ok := errors.AsType[*json.SyntaxError](err); ok {
		return ErrorAt(r.line(), "this is not valid JSON (%v)", err).With(Advice("correct it, or " + otherwise))
	}
	if errors.Is(err, io.EOF) || errors.Is(err, io.ErrUnexpectedEOF) {
		return ErrorAt(r.line(), "the JSON ends too early").With(Advice("close its quotes and brackets"))
	}
	return err
}

// readJSON reads monkeytype's {"name": ..., "words": [...]} or a bare array of words, and otherwise looks for cards.
func (d *document) readJSON(b body) error {
	d.format = monkeytype
	r := newJSONReader(d, b)
	err := r.readTop()
	if errors.Is(err, errNotWords) || err == nil && r.entries == nil {
		if found, err := d.readRecords(b); found {
			return err
		}
	}
	if err != nil {
		return r.explain(err, "save the words one a line in a .txt file")
	}
	if r.entries == nil {
		return ErrorAt(b.line, `the JSON has no "words" array and no cards`).With(Advice(`write it as {"words": ["one", "two"]}`))
	}
	d.list.packed, d.list.count = r.entries.finish(), r.entries.count
	d.describeWords()
	return r.checkEnd()
}

func (r *jsonReader) checkEnd() error {
	if rest := r.standard[r.decoder.InputOffset():]; strings.TrimSpace(rest) != "" {
		return ErrorAt(r.line(), "more text follows the end of the JSON").With(Advice("keep one list in a file"))
	}
	return nil
}

// standardJSON blanks out comments and trailing commas, and moves nothing. That
// takes a tree of the whole text, so it is only for files that an editor may have made.
func standardJSON(text string) string {
	const maxSize, maxBrackets = 128 << 10, 1000
	if len(text) > maxSize || strings.Count(text, "[")+strings.Count(text, "{") > maxBrackets || json.Valid([]byte(text)) {
		return text
	}
	if standard, err := hujson.Standardize([]byte(text + "\n")); err == nil {
		return string(standard[:len(text)])
	}
	return text
}

func (r *jsonReader) line() int {
	return r.body.line - 1 + r.lines.At(int(r.decoder.InputOffset()))
}

func (r *jsonReader) readTop() error {
	token, err := r.decoder.Token()
	if token == json.Delim('[') {
		return r.readWords()
	}
	if err != nil || token != json.Delim('{') {
		return err
	}
	for r.decoder.More() {
		token, err := r.decoder.Token()
		if err != nil {
			return err
		}
		key, _ := token.(string)
		if err := r.readMember(strings.ToLower(key)); err != nil {
			return err
		}
	}
	_, err = r.decoder.Token()
	return err
}

func (r *jsonReader) readMember(key string) error {
	if key == "words" {
		token, err := r.decoder.Token()
		if err != nil {
			return err
		}
		if token == json.Delim('{') {
			return ErrorAt(r.line(), "%v", errNotWords).Wrapping(errNotWords)
		}
		if token != json.Delim('[') || r.entries != nil {
			return ErrorAt(r.line(), `"words" must be one array`).With(Advice(`write it as {"words": ["one", "two"]}`))
		}
		return r.readWords()
	}
	var value json.RawMessage
	if err := r.decoder.Decode(&value); err != nil {
		return err
	}
	var title string
	if (key == "name" || key == "title") && json.Unmarshal(value, &title) == nil && len(title) <= maxLineSize {
		r.list.Title = plaintext.Clean(title)
	}
	return nil
}

// readWords reads an array whose [ has been read.
func (r *jsonReader) readWords() error {
	text := r.body.text
	r.entries = newPacker(strings.Count(text, `"`)/2, len(text))
	progress := progressMeter{report: r.opts.Progress, total: len(text)}
	end := int(r.decoder.InputOffset())
	var word string
	for r.decoder.More() {
		word = "" // null leaves it as it was
		err := r.decoder.Decode(&word)
		if _, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
			return ErrorAt(r.line(), "%v", errNotWords).Wrapping(errNotWords)
		}
		if err != nil {
			return err
		}
		if len(word) > maxLineSize {
			return ErrorAt(r.line(), "a word is over 64 KiB long").With(Advice("split it up"))
		}
		end = int(r.decoder.InputOffset())
		progress.reach(end)
		stripped := plaintext.StripControls(word, nil)
		if stripped != word {
			r.notes.Add(r.line(), controlsRemoved)
		}
		if prompt := plaintext.Tidy(stripped); prompt != "" {
			r.entries.add(prompt, nil)
		}
	}
	progress.finish()
	r.tail, r.jsonGap = text[end:]+r.tail, gapAfter(text[:end])
	_, err := r.decoder.Token()
	return err
}

// gapAfter returns what goes between the last word of an array and a new one:
// a comma, and a new line if that word has a line to itself.
func gapAfter(array string) string {
	if strings.HasSuffix(array, "[") {
		return ""
	}
	last := array[strings.LastIndexAny(array, "\r\n")+1:]
	if word := strings.TrimLeft(last, " \t"); json.Valid([]byte(word[:min(len(word), maxLineSize)])) {
		return "," + plaintext.LineEnd(array) + last[:len(last)-len(word)]
	}
	return ", "
}
