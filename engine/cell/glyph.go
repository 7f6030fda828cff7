package cell

import (
	"strings"
	"sync"
	"unicode/utf8"
)

// glyph is a grapheme cluster in four bytes. It is a code point, or from firstSequence on the serial number of a cluster
// of several. 0 is none.
type glyph uint32

const firstSequence glyph = utf8.MaxRune + 1

// maxSequences is far more than all the screens of a process show at once.
const maxSequences = 1 << 14

// sequences remembers the latest clusters of several code points. Players can type any number of them, so the oldest
// gives way. If it is drawn again, it gets a new serial number.
var sequences struct {
	sync.Mutex
	glyphs map[string]glyph
	slots  []sequence
	next   glyph
}

type sequence struct {
	glyph glyph
	text  string
}

func (g glyph) slot() int { return int(g-firstSequence) % maxSequences }

func glyphOf(text string) glyph {
	if text == "" {
		return 0
	}
	if r, size := utf8.DecodeRuneInString(text); size == len(text) {
		return glyph(r)
	}
	sequences.Lock()
	defer sequences.Unlock()
	if known, ok := sequences.glyphs[text]; ok {
		return known
	}
	if sequences.glyphs == nil {
		sequences.glyphs = map[string]glyph{}
	}
	// The text is cloned so that it does not keep a whole wordfile in memory.
	added := sequence{max(sequences.next, firstSequence), strings.Clone(text)}
	sequences.next = added.glyph + 1
	if slot := added.glyph.slot(); slot < len(sequences.slots) {
		delete(sequences.glyphs, sequences.slots[slot].text)
		sequences.slots[slot] = added
	} else {
		sequences.slots = append(sequences.slots, added)
	}
	sequences.glyphs[added.text] = added.glyph
	return added.glyph
}

func (g glyph) text() string {
	switch {
	case g == 0:
		return ""
	case g < utf8.RuneSelf:
		return string([]byte{byte(g)}) // A string of one byte is not allocated.
	case g < firstSequence:
		return string(rune(g))
	}
	sequences.Lock()
	defer sequences.Unlock()
	if known := sequences.slots[g.slot()]; known.glyph == g {
		return known.text
	}
	return "?"
}
