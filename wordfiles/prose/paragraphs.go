package prose

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/rivo/uniseg"
	"golang.org/x/text/unicode/norm"

	"typelane/wordfiles/plaintext"
)

// These widths, in columns, tell lines that were wrapped from those that their author ended.
const (
	narrowestWrap = 30
	usualWrap     = 72
	widestWrap    = 120
	// Little verse is as wide as widestVerse.
	widestVerse = 58
)

// A line is one of a block, which is what stands between blank lines.
type line struct {
	text          string
	indent, width int
}

// paragraphs gives a text that has no controls one line for each paragraph or line of verse.
func paragraphs(text string) string {
	const maxBlock = 1000 // This many lines are enough to judge by.
	var all strings.Builder
	all.Grow(len(text))
	var block []line
	for rest := text; rest != ""; {
		var raw string
		raw, rest = plaintext.CutLine(rest)
		tidy := plaintext.Tidy(raw)
		if tidy != "" {
			indent := len(raw) - len(strings.TrimLeftFunc(raw, unicode.IsSpace))
			block = append(block, line{tidy, indent, indent + width(tidy)})
		}
		if len(block) == maxBlock && rest != "" {
			writeBlock(&all, block)
			block = append(block[:0], block[maxBlock-1])
		} else if len(block) > 0 && (tidy == "" || rest == "") {
			writeBlock(&all, block)
			all.WriteString(block[len(block)-1].text + "\n")
			block = block[:0]
		}
	}
	return strings.TrimSuffix(all.String(), "\n")
}

// width is the columns that a text takes, near enough to judge its wrapping.
func width(text string) (columns int) {
	for _, r := range text {
		columns++
		if r >= 0x3000 && (isUnspaced(r) || unicode.Is(unicode.Hangul, r)) {
			columns++
		}
	}
	return columns
}

// writeBlock writes all lines of a block but the last, each with the space or the line break that follows it.
func writeBlock(all *strings.Builder, block []line) {
	widest, overlong, capitals, full := 0, 0, 0, 0
	for _, l := range block {
		widest = max(widest, l.width)
	}
	// A line is full if the next word would hardly have fitted on it.
	isFull := func(i int) bool {
		word, _, _, _ := uniseg.FirstLineSegmentInString(block[i+1].text, -1)
		return 5*(block[i].width+width(word)) >= 4*min(widest, usualWrap)
	}
	breaks := len(block) - 1
	for i := range breaks {
		if block[i].width > widestWrap {
			overlong++
		}
		if unicode.IsUpper(firstLetter(block[i+1].text)) {
			capitals++
		}
		if isFull(i) {
			full++
		}
	}
	isVerse := 4*capitals > 3*breaks && (breaks > 2 || widest < widestVerse)
	isWrapped := widest >= narrowestWrap && 2*full >= breaks && 10*overlong <= breaks && !isVerse
	for i, l := range block[:breaks] {
		next := block[i+1]
		continues := unicode.IsLower(firstLetter(next.text))
		joins := continues && (strings.HasSuffix(l.text, "-") || l.width >= widestVerse && l.width <= widestWrap)
		if isWrapped {
			joins = continues || isFull(i) && next.indent <= l.indent
		}
		all.WriteString(l.text)
		if !joins {
			all.WriteByte('\n')
		} else if !runsOn(l.text, next.text) {
			all.WriteByte(' ')
		}
	}
}

func firstLetter(text string) rune {
	first, _ := utf8.DecodeRuneInString(strings.TrimLeftFunc(text, unicode.IsPunct))
	return first
}

// oneLine undoes the layout of a text that has no controls.
func oneLine(text string) string {
	text = strings.TrimSpace(text)
	var line strings.Builder
	line.Grow(len(text))
	for {
		end := strings.IndexFunc(text, unicode.IsSpace)
		if end < 0 {
			line.WriteString(text)
			return norm.NFC.String(line.String())
		}
		word, rest := text[:end], strings.TrimLeftFunc(text[end:], unicode.IsSpace)
		line.WriteString(word)
		gap := text[end : len(text)-len(rest)]
		if gap == " " || plaintext.CountBreaks(gap) != 1 || !runsOn(word, rest) {
			line.WriteByte(' ')
		}
		text = rest
	}
}

// runsOn reports whether a line was wrapped where there is no space: after a hyphen, or in Chinese or Japanese.
func runsOn(before, after string) bool {
	last, _ := utf8.DecodeLastRuneInString(before)
	first, _ := utf8.DecodeRuneInString(after)
	if last == '-' {
		letter, _ := utf8.DecodeLastRuneInString(before[:len(before)-1])
		return unicode.IsLetter(letter) && unicode.IsLower(first)
	}
	const shared = "“”‘’…—―·" // Other scripts use these marks too.
	return isUnspaced(last) && (isUnspaced(first) || strings.ContainsRune(shared, first)) ||
		isUnspaced(first) && strings.ContainsRune(shared, last)
}

// isUnspaced reports whether r is a Chinese or Japanese letter or mark. Korean has spaces.
func isUnspaced(r rune) bool {
	return r >= 0x3001 && r <= 0x30ff || r >= 0xff01 && r <= 0xff9f || unicode.Is(unicode.Han, r)
}
