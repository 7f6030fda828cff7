package guess

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// A script is a kind of writing, told apart only as far as the guesses need.
type script int

const (
	noScript script = iota // Punctuation and symbols have none.
	digits
	latin
	otherScript
)

// scriptOf returns the script of the first letter of text, or digits if it has those and no letter.
func scriptOf(text string) script {
	found := noScript
	for _, r := range text {
		switch {
		case r >= '0' && r <= '9':
			found = digits
		case !unicode.IsLetter(r):
		case r < utf8.RuneSelf || unicode.Is(unicode.Latin, r):
			return latin
		case r >= 0x370: // The phonetic marks end here.
			return otherScript
		}
	}
	return found
}

// isNumber accepts 12, 1,200 and -0.5.
func isNumber(text string) bool {
	return text != "" && isDigit(text[len(text)-1]) && strings.Trim(strings.TrimPrefix(text, "-"), "0123456789.,") == ""
}

func isDigit(c byte) bool { return c >= '0' && c <= '9' }

func isLink(cell string) bool {
	dot := strings.LastIndexByte(cell, '.')
	return strings.HasPrefix(cell, "http://") || strings.HasPrefix(cell, "https://") ||
		dot > 0 && isListed("|mp3|ogg|wav|m4a|jpg|jpeg|png|gif|svg|webp|", strings.ToLower(cell[dot+1:]))
}

func isPhonetic(cell string) bool {
	return len(cell) > 2 && (cell[0] == '/' && cell[len(cell)-1] == '/' || strings.ContainsAny(cell, "ˈˌː"))
}

// EndsSentence reports whether a line has several words, and ends as a statement or an introduction does.
func EndsSentence(line string) bool {
	line = strings.TrimSpace(line)
	return strings.Contains(line, " ") && strings.ContainsAny(line[len(line)-1:], ".!:")
}

// IsSpreadsheetError knows what a failed formula shows in Excel, in its main languages, and in Sheets and LibreOffice.
func IsSpreadsheetError(cell string) bool {
	const errors = "|#N/A|#REF!|#VALUE!|#NAME?|#DIV/0!|#NUM!|#NULL!|#SPILL!|#CALC!|#ERROR!|#GETTING_DATA|#NV|#WERT!|#BEZUG!|#ZAHL!" +
		"|#N/D|#N/B|#VALEUR!|#NOM?|#¡VALOR!|#¡REF!|#¿NOMBRE?|#VALOR!|#NOME?|#VALORE!|#RIF!|#WAARDE!|#N/D!|#ARG!|#ADR!|#NAZWA?" +
		"|#YOK|#HODNOTA!|#NENÍ_K_DISPOZICI|#Н/Д|#ЗНАЧ!|#ССЫЛКА!|#ИМЯ?|"
	if strings.HasPrefix(cell, "#") {
		return strings.Contains(errors, "|"+cell+"|")
	}
	return len(cell) == len("Err:502") && strings.HasPrefix(cell, "Err:5") && isNumber(cell[len("Err:"):])
}

// IsQuestion reports whether a cell ends in a question mark.
func IsQuestion(cell string) bool {
	return strings.HasSuffix(cell, "?") || strings.HasSuffix(cell, "？") || strings.HasSuffix(cell, "؟")
}

func initialOf(cell string) rune {
	initial, _ := utf8.DecodeRuneInString(cell)
	return initial
}

// ScriptChange returns the offset at which a line's script first changes, as in "ice cream 아이스크림", or else the offset
// between its words and a number at either end. With neither, it is the line's length.
func ScriptChange(line string) int {
	first, offsets := noScript, []int(nil)
	words := strings.Fields(line)
	for i, offset := 0, 0; i < len(words); i++ {
		offset += strings.Index(line[offset:], words[i])
		if kind := scriptOf(words[i]); kind >= latin && first == noScript {
			first = kind
		} else if kind >= latin && kind != first {
			return offset
		}
		offsets, offset = append(offsets, offset), offset+len(words[i])
	}
	switch last := len(words) - 1; {
	case last > 0 && isNumber(words[last]):
		return offsets[last]
	case last > 0 && isNumber(words[0]):
		return offsets[1]
	}
	// Chinese needs no space: "river河". Fewer letters are part of the word, as in "T恤".
	text := strings.TrimLeftFunc(line, unicode.IsSpace)
	rest := strings.TrimLeftFunc(text, func(r rune) bool { return r < utf8.RuneSelf && unicode.IsLetter(r) })
	if len(text)-len(rest) > 2 && unicode.Is(unicode.Han, initialOf(rest)) {
		return len(line) - len(rest)
	}
	return len(line)
}
