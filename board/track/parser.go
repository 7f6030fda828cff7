package track

import (
	"slices"
	"strings"
	"unicode/utf8"

	"typelane/input"
)

// parser reads tokens into a tree of words. It stops at the first problem.
type parser struct {
	track   *Track
	scanner *scanner
	// token is the next one, which has not been used yet.
	token token
	// open has the repeats and eithers that are not yet closed, the outermost first.
	open    []*word
	tail    *word
	parts   int
	problem *problem
}

func (t *Track) read(source string) *problem {
	start := place{line: 1, column: 1}
	if len(source) > MaxSourceSize {
		return problemAt(start, "the file is larger than 1 MiB; shorten it with %s", repeatWhere)
	}
	p := parser{track: t, scanner: newScanner(source)}
	p.take()
	for p.problem == nil && p.token.kind != endOfFile {
		p.readWord()
	}
	if block := p.innermost(); block != nil {
		p.fail(block.at, "this %s is never closed; end the block with %s", block.name, closerOf(block))
	}
	t.description, t.endless = p.scanner.header, p.tail != nil
	if !makesRows(t.words, MaxWidth) {
		p.warn(start, "the track makes no rows after its start part; add a part, such as %s 20", staticPart)
	}
	return p.problem
}

func (p *parser) take() token {
	taken := p.token
	p.token = p.scanner.next()
	if strings.ContainsRune(p.token.text, utf8.RuneError) {
		p.fail(p.token.at, "the text is not UTF-8; save the track as UTF-8")
	}
	return taken
}

func (p *parser) fail(at place, format string, args ...any) {
	if p.problem == nil {
		p.problem = problemAt(at, format, args...)
	}
}

func (p *parser) warn(at place, format string, args ...any) {
	p.track.warnings = append(p.track.warnings, problemAt(at, format, args...))
}

func (p *parser) readWord() {
	t := p.take()
	if t.kind != bareText {
		p.fail(t.at, "the row %s belongs to no part; start with a word such as %s and a cell to fill out with",
			quoted(t.text), middlePart)
		return
	}
	w := &word{name: t.text, at: t.at}
	switch w.name {
	case staticPart, dynamicPart:
		p.readGeneratedPart(w)
	case leftPart, middlePart, rightPart:
		p.readPredefinedPart(w)
	case repeatWhere:
		w.kind, w.count = repeatKind, p.count(w, "a number of rounds")
		p.openBlock(w)
	case eitherWhere:
		p.openBranch(w)
	case withProbability:
		p.readProbability(w)
	case eitherEnd:
		p.closeEither(w)
	case sequenceEnd:
		p.closeBlock()
	case tailWhere:
		p.openTail(w)
	case withLevel, withAmount:
		w.kind, w.levels = setLevelKind, p.levels(w, w.name == withAmount)
		p.add(w)
	case withAlteredLevel, withAlteredShare:
		w.kind, w.levels = addLevelKind, p.levels(w, w.name == withAlteredShare)
		p.add(w)
	case withSlope, withAmountSlope:
		p.readSlope(w)
	case withSteepSlope:
		w.kind = slopeKind
		p.add(w)
	default:
		p.fail(t.at, "unknown word %s; %s", quoted(t.text), adviceOnUnknown(t.text))
	}
}

func adviceOnUnknown(text string) string {
	for _, known := range vocabulary {
		if strings.EqualFold(text, known) {
			return "capitals matter, so write " + known
		}
	}
	if _, remedy := parseDecimal(text); remedy == "" {
		return "the word before it takes no more numbers, so remove it"
	}
	if strings.Trim(text, symbols) == "" {
		return "if it is a predefined row, put it in double quotes"
	}
	if strings.ContainsRune(text, 0) {
		return "this is not a text file, so save the track as UTF-8 text"
	}
	if len(input.Nearest(text, vocabulary)) > 0 {
		return input.Suggest(text, vocabulary)
	}
	return "use a word such as " + staticPart + ", or put # before a comment"
}

func (p *parser) readGeneratedPart(w *word) {
	w.kind = generatedKind
	w.minRows = p.count(w, "a number of rows")
	w.maxRows = w.minRows
	if w.name == dynamicPart {
		at := p.token.at
		w.maxRows = p.count(w, "a second number, the most rows")
		if w.maxRows < w.minRows {
			p.fail(at, "the most rows, %d, is less than the fewest, %d; write the smaller number first", w.maxRows, w.minRows)
		}
	}
	p.addPart(w)
}

func (p *parser) readSlope(w *word) {
	w.kind, w.levels = slopeKind, p.levels(w, w.name == withAmountSlope)
	at := p.token.at
	w.count = p.count(w, "a second number, the rows to a step")
	if w.count == 0 {
		p.fail(at, "a slope cannot step every 0 rows; write 1 or more")
	}
	p.add(w)
}

func (p *parser) addPart(w *word) {
	p.parts++
	w.partNumber = p.parts
	p.add(w)
}

func (p *parser) levels(w *word, asShare bool) levels {
	if asShare {
		return levels{share: p.number(w, "a share of the width", parseDecimal)}
	}
	return levels{whole: p.number(w, "a number of levels", parseWhole)}
}

func (p *parser) count(w *word, what string) int64 {
	at := p.token.at
	n := p.number(w, what, parseWhole)
	if n < 0 {
		p.fail(at, "bad number %d for %s; write 0 or more", n, w.name)
	}
	return n
}

func (p *parser) number(w *word, what string, parse func(string) (int64, string)) int64 {
	if p.argumentIsMissing() {
		p.fail(w.at, "%s lacks %s; write it after the word", w.name, what)
		return 0
	}
	t := p.take()
	n, remedy := parse(t.text)
	if t.kind != bareText {
		remedy = "write it without quotes"
	}
	if remedy != "" {
		p.fail(t.at, "bad number %s for %s; %s", quoted(t.text), w.name, remedy)
	}
	return n
}

func (p *parser) argumentIsMissing() bool {
	return p.token.kind == endOfFile || slices.Contains(vocabulary, p.token.text)
}
