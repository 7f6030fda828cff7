package deck

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/rivo/uniseg"

	"typelane/board/game"
	"typelane/wordfiles/marking"
)

// Text is running text, cut into the words of a deck.
type Text struct {
	Words []string
	// Joints has what follows each word, where that is not one space: nothing, several spaces, or a line break and its indentation.
	Joints map[int]string
	// Ends has the byte of the source at which the text goes on after each word.
	Ends []int
	// LeftOut counts the words that were left out, since the terminal cannot show them.
	LeftOut int
}

const (
	// A word that is wider than maxWordWidth is typed in pieces, so that a slip does not spoil all of it.
	maxWordWidth = 40
	pieceWidth   = 20
	// A script with no spaces has pieces of about a word or two.
	unspacedWidth = 8
	maxJoint      = 200
)

// Cut takes up to limit words from the start of a passage. Code keeps its white space, and prose only its line breaks.
func Cut(passage string, limit int, setup *game.Setup) Text {
	t := Text{Joints: map[int]string{}}
	for at := skipSpace(passage, 0); at < len(passage) && len(t.Words) < limit; {
		end := at + pieceLength(passage[at:])
		word, next := passage[at:end], skipSpace(passage, end)
		if setup.ASCII {
			word = asASCII(word, true)
		}
		at = next
		joint := passage[end:next]
		endsParagraph := setup.Form != game.Code && next < len(passage) && strings.Contains(joint, "\n")
		if setup.ASCII && !isASCII(word) || marking.Exact.Fold(word) == "" {
			t.LeftOut++
			if last := len(t.Words) - 1; endsParagraph && last >= 0 {
				t.Joints[last] = "\n"
			} else if t.Joints[last] != "\n" {
				delete(t.Joints, last)
			}
			continue
		}
		if endsParagraph {
			t.Joints[len(t.Words)] = "\n"
		} else if next < len(passage) && (joint == "" || setup.Form == game.Code && joint != " ") {
			t.Joints[len(t.Words)] = plainJoint(joint)
		}
		t.Words, t.Ends = append(t.Words, word), append(t.Ends, next)
	}
	return t
}

func skipSpace(text string, at int) int {
	return len(text) - len(strings.TrimLeftFunc(text[at:], unicode.IsSpace))
}

func plainJoint(space string) string {
	if at := strings.IndexByte(space, '\n'); at >= 0 {
		space = space[at:]
	}
	space = strings.Map(func(r rune) rune {
		if r == '\n' {
			return r
		}
		return ' '
	}, strings.ReplaceAll(space, "\t", "    "))
	return space[:min(len(space), maxJoint)]
}

func unspaced(r rune) bool {
	return r >= 0xe00 && unicode.In(r, unicode.Han, unicode.Hiragana, unicode.Katakana, unicode.Thai, unicode.Lao, unicode.Khmer, unicode.Myanmar)
}

// pieceLength returns the bytes of the next word of a text, or of the first piece of it. It reads no further than a
// word can be long, since a whole book may have no space.
func pieceLength(text string) int {
	const maxBytes = 4 * maxWordWidth
	length, width, piece, noSpaces := 0, 0, 0, false
	for rest := text; rest != "" && width <= maxWordWidth && length <= maxBytes; {
		cluster, _, columns, _ := uniseg.FirstGraphemeClusterInString(rest[:min(len(rest), maxBytes)], -1)
		r, _ := utf8.DecodeRuneInString(cluster)
		if unicode.IsSpace(r) {
			return length
		}
		// Punctuation stays with what it follows.
		before, _ := utf8.DecodeLastRuneInString(text[:length])
		if noSpaces && unspaced(r) && width >= unspacedWidth && !marking.TypedTogether(before, r) {
			return length
		}
		rest, length, width, noSpaces = rest[len(cluster):], length+len(cluster), width+columns, noSpaces || unspaced(r)
		if width <= pieceWidth || piece == 0 {
			piece = length
		}
	}
	if width > maxWordWidth || length > maxBytes {
		return piece
	}
	return length
}

func isASCII(text string) bool { return utf8.RuneCountInString(text) == len(text) }

// asASCII spells quotes, dashes and the like in ASCII. If letters is set, it also takes the accents off letters.
func asASCII(text string, letters bool) string {
	if isASCII(text) {
		return text
	}
	text = marking.Exact.Fold(text)
	if !letters {
		return text
	}
	var plain strings.Builder
	for _, r := range text {
		lower := unicode.ToLower(r)
		if bare := marking.IgnoreAccents.Fold(string(lower)); lower == r {
			plain.WriteString(bare)
		} else {
			plain.WriteString(strings.ToUpper(bare))
		}
	}
	return plain.String()
}

// ValidJoint reports whether a saved joint is one that Cut can make.
func ValidJoint(joint string) bool { return len(joint) <= maxJoint && strings.Trim(joint, " \n") == "" }

// Deck makes a deck of the text's words, in their order.
func (t Text) Deck(source string) (d Deck, notes []string, err error) {
	var text strings.Builder
	for _, word := range t.Words {
		text.WriteString(word)
		text.WriteByte('\n')
	}
	f := filter{notASCII: t.LeftOut}
	return f.open(text.String(), source)
}
