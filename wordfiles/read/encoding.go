package read

import (
	"cmp"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/htmlindex"
	"golang.org/x/text/encoding/unicode/utf32"
	"golang.org/x/text/transform"

	typed "typelane/input"
	"typelane/wordfiles"
	"typelane/wordfiles/plaintext"
)

// An Encoding is how a file spells its text in bytes.
type Encoding struct {
	Name string
	// Mark is the byte-order mark that the file starts with, if it has one.
	Mark  string
	codec encoding.Encoding
}

// codecOf knows every name that a browser does, and the encodings that only DOS and Unicode have. It returns nil for others.
func codecOf(name string) encoding.Encoding {
	switch strings.ToLower(name) {
	case "cp437":
		return charmap.CodePage437
	case "cp850":
		return charmap.CodePage850
	case "cp852":
		return charmap.CodePage852
	case "utf-32le":
		return utf32.UTF32(utf32.LittleEndian, utf32.IgnoreBOM)
	case "utf-32be":
		return utf32.UTF32(utf32.BigEndian, utf32.IgnoreBOM)
	}
	codec, _ := htmlindex.Get(name) // It is nil with an error.
	return codec
}

// EncodingNamed returns the encoding that goes by a name.
func EncodingNamed(name string) (Encoding, error) {
	codec := codecOf(name)
	for _, usual := range wordfiles.Encodings() {
		if codecOf(usual) == codec {
			return Encoding{Name: usual, codec: codec}, nil
		}
	}
	return Encoding{}, wordfiles.Errorf("--encoding %s is not known: %s", wordfiles.Excerpt(name), typed.Suggest(strings.ToLower(name), wordfiles.Encodings()))
}

// MarkedEncoding returns the encoding whose byte-order mark a file starts with.
func MarkedEncoding(data string) (Encoding, bool) {
	// The mark of UTF-32 starts with that of UTF-16, so it is tried first.
	for _, name := range [...]string{"utf-32le", "utf-32be", "utf-16le", "utf-16be", "utf-8"} {
		e := Encoding{Name: name, codec: codecOf(name)}
		if mark, _ := e.Encode("\ufeff"); strings.HasPrefix(data, mark) {
			e.Mark = mark
			return e, true
		}
	}
	return Encoding{}, false
}

// IsWide reports whether even ASCII takes several bytes.
func (e Encoding) IsWide() bool { return strings.HasPrefix(e.Name, "utf-") && e.Name != "utf-8" }

// Decode returns the text of a file as it was written, with U+FFFD for any bytes that spell nothing.
func (e Encoding) Decode(data string) string {
	text, _ := e.codec.NewDecoder().String(strings.TrimPrefix(data, e.Mark)) // A decoder replaces what it cannot read.
	return text
}

// Encode returns the bytes of some text without a mark, or an error that names the character which the encoding lacks.
func (e Encoding) Encode(text string) (string, error) {
	data, done, err := transform.String(e.codec.NewEncoder(), text)
	if err == nil {
		return data, nil
	}
	lacking, _ := utf8.DecodeRuneInString(text[done:])
	remedy := wordfiles.Remedy{Advice: "save it as UTF-8", Command: "convert it with `typelane words import`"}
	return "", wordfiles.Errorf("the file's encoding, %s, cannot hold %q", e.Name, lacking).With(remedy)
}

// encodingOf goes by a byte-order mark, else by the named encoding, else takes UTF-8. Anything else is a question.
func encodingOf(data string, opts wordfiles.Options) (Encoding, error) {
	named, err := EncodingNamed(cmp.Or(opts.Encoding, "utf-8"))
	switch marked, hasMark := MarkedEncoding(data); {
	case hasMark:
		return marked, err
	case opts.Encoding != "" || utf8.ValidString(data) && !isBinary(data):
		return named, err
	case opts.LegacyEncoding != "":
		return EncodingNamed(opts.LegacyEncoding)
	}
	return Encoding{}, askEncoding(data)
}

// Decode turns the bytes of a file into text with no control characters. If their encoding is unknown, the
// [wordfiles.Error] has Spellings.
func Decode(data string, opts wordfiles.Options, notes *wordfiles.Notes) (string, Encoding, error) {
	if err := refuseDocument(data); err != nil {
		return "", Encoding{}, err
	}
	from, err := encodingOf(data, opts)
	if err != nil {
		return "", Encoding{}, err
	}
	text := from.Decode(data)
	if isBinary(text) {
		return "", Encoding{}, errBinary
	}
	noteDamage(text, notes)

	// This comes before any splitting, since colour codes hold semicolons.
	lines, noted := plaintext.LineCounter{Text: text}, 0
	return plaintext.StripControls(text, func(offset int) {
		if line := lines.At(offset); line != noted {
			noted = line
			notes.Add(line, ControlsRemoved)
		}
	}), from, nil
}

// ControlsRemoved is the statement of the note on a line that had to be cleaned.
const ControlsRemoved = "control characters, colour codes or invisible marks were removed"

// noteDamage points out the marks that a wrong encoding leaves, now or when the file was saved.
func noteDamage(text string, notes *wordfiles.Notes) {
	if before, _, found := strings.Cut(text, "\ufffd"); found {
		notes.Advise(plaintext.CountBreaks(before)+1, wordfiles.Reread("check --encoding, or retype it"),
			"a character is lost (it shows as U+FFFD), and maybe more below")
	}
	for _, garbled := range [...]string{"Ã©", "Ã¨", "Ã¤", "Ã¶", "Ã¼", "Ã¡", "Ã³", "Ã±", "Ã§", "â€"} {
		if before, _, found := strings.Cut(plaintext.Head(text), garbled); found {
			notes.Advise(plaintext.CountBreaks(before)+1, wordfiles.Reread("check --encoding, or export it again"),
				"%s looks like UTF-8 that was opened as Windows-1252", wordfiles.Excerpt(garbled))
			return
		}
	}
}
