package library

import (
	"cmp"
	"fmt"
	"hash/crc64"
	"strings"
	"unicode/utf8"

	"typelane/wordfiles/plaintext"
	"typelane/wordfiles/read"
)

// A patch is the lines of a file that one change replaced. It is all that is needed to take the change back, and for
// most changes it is a row or two, however long the file is.
type patch struct {
	// BeforeSum and AfterSum are checksums of the whole file.
	BeforeSum string `json:"beforeSum"`
	AfterSum  string `json:"afterSum"`
	// Encoding tells apart the kinds of file whose bytes must not be mixed. Wide says that the lines were decoded.
	Encoding string `json:"encoding"`
	Wide     bool   `json:"wide,omitempty"`
	// Offset is where the lines start, and Anchors are the ways in which they could be told from all others.
	Offset  int      `json:"offset"`
	Anchors []anchor `json:"anchors,omitempty"`

	// after took the place of before, between the lines above and below.
	before, after, above, below string
}

// An anchor says which of their neighbours the new lines are looked for with.
type anchor struct {
	Above bool `json:"above,omitempty"`
	Below bool `json:"below,omitempty"`
}

func checksum(data string) string {
	return fmt.Sprintf("%016x", crc64.Checksum([]byte(data), crc64.MakeTable(crc64.ECMA)))
}

func encodingKind(data string) string {
	if marked, hasMark := read.MarkedEncoding(data); hasMark {
		return marked.Name
	}
	if utf8.ValidString(data) {
		return "utf-8"
	}
	return "other"
}

// decodeWide returns the text of a file in UTF-16 or UTF-32, whose lines cannot be found in its bytes, and the way back.
func decodeWide(data string) (text string, encoded func(string) (string, error), ok bool) {
	marked, hasMark := read.MarkedEncoding(data)
	if !hasMark || !marked.IsWide() {
		return "", nil, false
	}
	encoded = func(text string) (string, error) { return marked.Encode("\ufeff" + text) }
	text = marked.Decode(data)
	again, err := encoded(text)
	return text, encoded, err == nil && again == data
}

func patchBetween(old, changed string) patch {
	p := patch{BeforeSum: checksum(old), AfterSum: checksum(changed), Encoding: encodingKind(old)}
	oldText, _, oldIsWide := decodeWide(old)
	if text, _, isWide := decodeWide(changed); isWide && oldIsWide {
		p.Wide, old, changed = true, oldText, text
	}
	p.before, p.after = old, changed
	for line := firstLine(p.before); line != "" && line == firstLine(p.after); line = firstLine(p.before) {
		p.above, p.before, p.after, p.Offset = line, p.before[len(line):], p.after[len(line):], p.Offset+len(line)
	}
	for line := lastLine(p.before); line != "" && line == lastLine(p.after); line = lastLine(p.before) {
		p.below, p.before, p.after = line, strings.TrimSuffix(p.before, line), strings.TrimSuffix(p.after, line)
	}
	for _, a := range []anchor{{true, true}, {true, false}, {false, true}, {false, false}} {
		if _, found := p.find(changed, a); found {
			p.Anchors = append(p.Anchors, a)
		}
	}
	return p
}

// firstLine and lastLine include the line end.
func firstLine(text string) string {
	_, rest := plaintext.CutLine(text)
	return text[:len(text)-len(rest)]
}

func lastLine(text string) string {
	line := strings.TrimSuffix(strings.TrimSuffix(text, "\n"), "\r")
	return text[strings.LastIndexAny(line, "\r\n")+1:]
}

// find returns the offset of the new lines in a text, if they stand there just once with these neighbours.
func (p patch) find(text string, a anchor) (offset int, found bool) {
	lines, skip := p.after, 0
	if a.Above {
		lines, skip = p.above+lines, len(p.above)
	}
	if a.Below {
		lines += p.below
	}
	matches := 0
	for rest := text; rest != "" && lines != "" && matches < 2; _, rest = plaintext.CutLine(rest) {
		if after, starts := strings.CutPrefix(rest, lines); starts && endsLine(lines, after) {
			offset, matches = len(text)-len(rest)+skip, matches+1
		}
	}
	return offset, matches == 1
}

// endsLine reports whether a line ends between two texts.
func endsLine(text, next string) bool {
	if strings.HasSuffix(text, "\r") {
		return !strings.HasPrefix(next, "\n")
	}
	return strings.HasSuffix(text, "\n") || next == "" || next[0] == '\r' || next[0] == '\n'
}

// revert returns the bytes of a file with the change taken back, and all that has been done to its other lines since.
// It fails if the lines that the change wrote are no longer there as they were.
func (p patch) revert(data string) (reverted string, ok bool) {
	sum := checksum(data)
	if sum == p.BeforeSum {
		return data, true
	}
	text, encoded := data, func(text string) (string, error) { return text, nil }
	if p.Wide {
		text, encoded, ok = decodeWide(data)
		if !ok {
			return "", false
		}
	}
	isASCII := func(text string) bool {
		return !strings.ContainsFunc(text, func(r rune) bool { return r >= utf8.RuneSelf })
	}
	switch {
	case sum == p.AfterSum && p.Offset >= 0 && p.Offset <= len(text)-len(p.after):
		text, ok = text[:p.Offset]+p.before+text[p.Offset+len(p.after):], true
	case encodingKind(data) == p.Encoding, !p.Wide && (isASCII(p.before) || isASCII(data)):
		text, ok = p.merge(text)
	default:
		return "", false
	}
	reverted, err := encoded(text)
	return reverted, ok && err == nil
}

// merge is revert for a text that has been changed since, and may have been saved with other line ends.
func (p patch) merge(text string) (string, bool) {
	ends := strings.NewReplacer("\r\n", plaintext.LineEnd(text), "\r", plaintext.LineEnd(text), "\n", plaintext.LineEnd(text))
	resaved := patch{before: ends.Replace(p.before), after: ends.Replace(p.after), above: ends.Replace(p.above), below: ends.Replace(p.below)}
	for _, form := range []patch{p, resaved} {
		for _, a := range p.Anchors {
			offset, found := form.find(text, a)
			if !found {
				continue
			}
			head, lines, tail := text[:offset], form.before, text[offset+len(form.after):]
			if lines != "" && !endsLine(lines, tail) {
				lines += plaintext.LineEnd(cmp.Or(form.above, text)) // The file once ended here.
			}
			return head + lines + tail, true
		}
	}
	return "", false
}
