package wordfiles

import (
	"cmp"
	"encoding/json"
	"errors"
	"strings"
	"unicode"

	"typelane/wordfiles/plaintext"
)

// maxQuotationSize keeps a quotation to what can be typed at a sitting.
const maxQuotationSize = 8 << 10

// A collection gathers quotations in the packed form of a Text.
type collection struct {
	notes   *Notes
	records strings.Builder
	count   int
}

func newCollection(notes *Notes, size int) *collection {
	c := &collection{notes: notes}
	c.records.Grow(size)
	return c
}

// add takes a quotation that has no controls.
func (c *collection) add(line int, text, source string) {
	text = oneLine(text)
	switch {
	case len(text) > maxQuotationSize:
		c.notes.Add(line, "a quotation of over 8 KiB was left out")
	case strings.ContainsFunc(text, func(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) }):
		for _, part := range [...]string{text, "\t", oneLine(source), "\n"} {
			c.records.WriteString(part)
		}
		c.count++
	}
}

func (c *collection) text() *Text { return &Text{quotations: c.records.String(), count: c.count} }

func isFortuneSeparator(line string) bool {
	line = strings.TrimSpace(line)
	return line == "%" || line == "%%"
}

// holdsFortunes reports whether text has enough separators. A long text with a stray one is still prose.
func holdsFortunes(text string) bool {
	separators := 0
	for rest := text; rest != ""; {
		var line string
		line, rest = plaintext.CutLine(rest)
		if isFortuneSeparator(line) {
			separators++
		}
	}
	return separators > 0 && len(text)/(separators+1) <= maxQuotationSize/2
}

func (d *document) readFortunes(b body) *Text {
	all := newCollection(&d.notes, len(b.text)+2)
	fortune, first := b.text, b.line
	add := func(text string) {
		text, source := cutAttribution(text)
		all.add(first, text, source)
	}
	for rest, number := b.text, b.line; rest != ""; number++ {
		line, after := plaintext.CutLine(rest)
		if isFortuneSeparator(line) {
			add(fortune[:len(fortune)-len(rest)])
			fortune, first = after, number+1
		}
		rest = after
	}
	add(fortune)
	return all.text()
}

// cutAttribution splits off the last lines of a fortune if they start with a dash, as in "-- Mark Twain".
func cutAttribution(fortune string) (text, source string) {
	const maxLines = 3
	fortune = strings.TrimSpace(fortune)
	text = fortune
	for range maxLines {
		at := strings.LastIndexAny(text, "\r\n")
		if at < 0 {
			break
		}
		last := strings.TrimSpace(fortune[at:])
		indented := strings.HasPrefix(fortune[at+1:], " ") || strings.HasPrefix(fortune[at+1:], "\t")
		text = strings.TrimSpace(text[:at])
		name := strings.TrimLeft(last, "-—―")
		if dash := last[:len(last)-len(name)]; dash != "" && dash != "-" {
			// In a dialogue, other lines start with a dash too.
			if indented || !strings.HasPrefix(text, dash) {
				return text, name
			}
			break
		}
	}
	return fortune, ""
}

// holdsQuotes reports whether text is meant as monkeytype's {"quotes": [...]}, or as that array alone.
func holdsQuotes(text string) bool {
	text = strings.TrimLeft(text, jsonSpace)
	for strings.HasPrefix(text, "//") {
		_, text = plaintext.CutLine(text)
		text = strings.TrimLeft(text, jsonSpace)
	}
	if rest, isArray := strings.CutPrefix(text, "["); isArray {
		return strings.HasPrefix(strings.TrimLeft(rest, jsonSpace), "{")
	}
	rest, isObject := strings.CutPrefix(text, "{")
	rest = strings.TrimLeft(rest, jsonSpace)
	return isObject && (strings.HasPrefix(rest, `"`) || strings.HasPrefix(rest, "/") || strings.Contains(plaintext.Head(rest), "quotes"))
}

const quotesShape = `write it as {"quotes": [{"text": "...", "source": "..."}]}`

func (d *document) readQuotes(b body) (*Text, error) {
	r, all := newJSONReader(d, b), newCollection(&d.notes, len(b.text))
	err := r.findQuotes()
	for err == nil && r.decoder.More() {
		err = r.readQuote(all)
	}
	if err == nil {
		_, err = r.decoder.Token()
	}
	if err != nil {
		return nil, r.explain(err, "save the quotations as plain text with a line of % between them")
	}
	return all.text(), nil
}

// findQuotes reads up to the first quotation.
func (r *jsonReader) findQuotes() error {
	token, err := r.decoder.Token()
	for inObject := token == json.Delim('{'); inObject && err == nil && r.decoder.More(); {
		token, err = r.decoder.Token()
		if err != nil {
			break
		}
		if key, _ := token.(string); strings.EqualFold(key, "quotes") {
			token, err = r.decoder.Token()
			break
		}
		err = r.decoder.Decode(new(json.RawMessage))
	}
	if err == nil && token != json.Delim('[') {
		return ErrorAt(r.body.line, `the JSON has no "quotes" array`).With(Remedy{Advice: quotesShape, Command: "play a list of words without --text"})
	}
	return err
}

func (r *jsonReader) readQuote(all *collection) error {
	var quote struct{ Text, Source, Author string }
	err := r.decoder.Decode(&quote)
	if _, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		return ErrorAt(r.line(), "a quotation has another shape").With(Advice(quotesShape))
	}
	if err != nil {
		return err
	}
	text := plaintext.StripControls(quote.Text, nil)
	switch {
	case strings.TrimSpace(text) == "":
		r.notes.Add(r.line(), `a quotation with no "text" was left out`)
	case text != quote.Text:
		r.notes.Add(r.line(), controlsRemoved)
	}
	all.add(r.line(), text, plaintext.StripControls(cmp.Or(quote.Source, quote.Author), nil))
	return nil
}
