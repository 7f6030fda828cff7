package prose

import (
	"cmp"
	"strings"
	"unicode"

	"github.com/tailscale/hujson"

	"typelane/wordfiles"
	"typelane/wordfiles/plaintext"
	"typelane/wordfiles/read"
)

// maxQuotationSize keeps a quotation to what can be typed at a sitting.
const maxQuotationSize = 8 << 10

// A Quotation is one line of text, and its source if the file names one.
type Quotation struct{ Text, Source string }

// appendQuotation adds a quotation that has no controls, if it can be typed.
func appendQuotation(all []Quotation, q Quotation, line int, notes *wordfiles.Notes) []Quotation {
	switch text := oneLine(q.Text); {
	case len(text) > maxQuotationSize:
		notes.Add(line, "a quotation of over 8 KiB was left out")
	case strings.ContainsFunc(text, func(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) }):
		return append(all, Quotation{text, oneLine(q.Source)})
	}
	return all
}

func isFortuneSeparator(line string) bool {
	line = strings.TrimSpace(line)
	return line == "%" || line == "%%"
}

// holdsFortunes reports whether text has enough separators. A long text with a stray one is still prose.
func holdsFortunes(text string) bool {
	separators := 0
	for _, line := range plaintext.Lines(text, 1) {
		if isFortuneSeparator(line) {
			separators++
		}
	}
	return separators > 0 && len(text)/(separators+1) <= maxQuotationSize/2
}

func readFortunes(body read.Fenced, notes *wordfiles.Notes) (all []Quotation) {
	fortune, first := body.Inside, body.FirstLine
	for rest, number := fortune, first; rest != ""; number++ {
		line, after := plaintext.CutLine(rest)
		if isFortuneSeparator(line) {
			all = appendQuotation(all, cutAttribution(fortune[:len(fortune)-len(rest)]), first, notes)
			fortune, first = after, number+1
		}
		rest = after
	}
	return appendQuotation(all, cutAttribution(fortune), first, notes)
}

// cutAttribution splits off the last lines of a fortune if they start with a dash, as in "-- Mark Twain".
func cutAttribution(fortune string) Quotation {
	const maxLines = 3
	fortune = strings.TrimSpace(fortune)
	text := fortune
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
				return Quotation{text, name}
			}
			break
		}
	}
	return Quotation{Text: fortune}
}

// holdsQuotes reports whether text is meant as monkeytype's {"quotes": [...]}, or as that array alone.
func holdsQuotes(text string) bool {
	const jsonSpace = " \t\r\n"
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

func readQuotes(body read.Fenced, notes *wordfiles.Notes) (all []Quotation, err error) {
	root, err := read.ParseJSON(body.Inside, body.FirstLine)
	if err != nil {
		return nil, err
	}
	quotes, found := cmp.Or(member(root, "quotes"), root.Value).(*hujson.Array)
	if !found {
		return nil, wordfiles.ErrorAt(body.FirstLine, `the JSON has no "quotes" array`).
			With(wordfiles.Remedy{Advice: quotesShape, Command: "play a list of words without --text"})
	}
	lines := plaintext.LineCounter{Text: body.Inside}
	for _, quote := range quotes.Elements {
		line, wellFormed := body.FirstLine-1+lines.At(quote.StartOffset), quote.Value.Kind() == '{'
		field := func(name string) string {
			value := member(quote, name)
			if value == nil || value.Kind() == 'n' {
				return ""
			}
			literal, _ := value.(hujson.Literal)
			wellFormed = wellFormed && value.Kind() == '"'
			return plaintext.StripControls(literal.String(), func(int) { notes.Add(line, read.ControlsRemoved) })
		}
		q := Quotation{field("text"), cmp.Or(field("source"), field("author"))}
		if !wellFormed {
			return nil, wordfiles.ErrorAt(line, "a quotation has another shape").With(wordfiles.Advice(quotesShape))
		}
		if strings.TrimSpace(q.Text) == "" {
			notes.Add(line, `a quotation with no "text" was left out`)
		}
		all = appendQuotation(all, q, line, notes)
	}
	return all, nil
}

// member returns the value that an object has under a name in any case, or nil.
func member(value hujson.Value, name string) hujson.ValueTrimmed {
	if object, isObject := value.Value.(*hujson.Object); isObject {
		for _, m := range object.Members {
			if key, _ := m.Name.Value.(hujson.Literal); strings.EqualFold(key.String(), name) {
				return m.Value.Value
			}
		}
	}
	return nil
}
