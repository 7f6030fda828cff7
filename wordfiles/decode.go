package wordfiles

import (
	"cmp"
	"path/filepath"
	"strings"
	"unicode/utf8"

	"typelane/input"
	"typelane/persist/charset"
	"typelane/wordfiles/plaintext"
)

const (
	controlsRemoved = "control characters, colour codes or invisible marks were removed"

	errUnknownEncoding constError = "the text is not UTF-8, and its encoding is unclear"
)

// decode turns the file's bytes into valid UTF-8 without control characters.
func (d *document) decode(data string) (string, error) {
	if strings.HasPrefix(data, zipSignature) {
		return "", refuseBinary(data)
	}
	var err error
	d.charset, err = d.chooseCharset(data)
	if err != nil {
		return "", err
	}
	text, err := d.charset.Decode(data)
	if err != nil {
		return "", err
	}
	if err := refuseBinary(text); err != nil {
		return "", err
	}
	if !utf8.ValidString(text) {
		text = d.repair(text)
	}
	d.noteDamage(text)

	// This comes before any splitting, since colour codes hold semicolons.
	lines, noted := plaintext.LineCounter{Text: text}, 0
	return plaintext.StripControls(text, func(offset int) {
		if line := lines.At(offset); line != noted {
			noted = line
			d.notes.Add(line, controlsRemoved)
		}
	}), nil
}

// chooseCharset goes by a byte-order mark, then by the player's option, then by the content.
func (d *document) chooseCharset(data string) (*charset.Charset, error) {
	if d.opts.Encoding != "" {
		named, err := charsetNamed(d.opts.Encoding)
		if err != nil {
			return nil, err
		}
		return cmp.Or(charset.Marked(data), named), nil
	}
	isThaiList := strings.EqualFold(filepath.Base(d.name), "words.tha") // typespeed's
	if isThaiList && !utf8.ValidString(data) && charset.Marked(data) == nil && !isWide(data, d.opts) && !charset.IsClearlyUTF8(data) {
		return charset.Named("tis-620"), refuseBinary(data)
	}
	found, evidence := charset.Detect(data)
	switch evidence {
	case charset.Certain:
		return found, nil
	case charset.ZeroBytes:
		d.notes.Advise(1, Reread("use --encoding if that is wrong"), "read as %s, though it has no byte-order mark", found.Name)
		return found, nil
	}
	if err := refuseBinary(data); err != nil {
		return nil, err
	}
	line, sample := firstInvalidLine(data)
	guess, sure := charset.Guess(data)
	switch {
	case evidence == charset.MostlyUTF8:
		if guess != nil && guess.Name == "gbk" { // which forms UTF-8 by chance in a short list
			d.doubt("The encoding is a guess: check the letters in %s.", Excerpt(charset.Repair(sample)))
		}
		return found, nil
	case guess == nil && evidence == charset.NoEvidence:
		remedy := Reread("name it with --encoding (such as windows-1251 for Cyrillic, windows-1250 for Polish, tis-620, shift-jis or gbk), or save it as UTF-8")
		return nil, ErrorAt(line, "%v", errUnknownEncoding).Wrapping(errUnknownEncoding).With(remedy)
	case guess == nil:
		guess = found
	}
	sample, _ = guess.Decode(sample) // A failure leaves what it could read.
	d.notes.Advise(line, Reread("use --encoding if the letters are wrong"),
		"not UTF-8, so read as %s, which gives %s", strings.Replace(guess.Name, "windows", "Windows", 1), Excerpt(sample))
	if !sure {
		d.doubt("The encoding is a guess: check the letters in %s.", Excerpt(sample))
	}
	return guess, nil
}

// isWide reports whether a file that starts with head will be read as UTF-16 or UTF-32.
func isWide(head string, opts Options) bool {
	found := charset.Marked(head)
	switch {
	case found != nil:
	case opts.Encoding != "":
		found = charset.Named(opts.Encoding)
	default:
		found = charset.GuessUTF16(head)
	}
	return found != nil && found.IsWide()
}

func charsetNamed(name string) (*charset.Charset, error) {
	if named := charset.Named(name); named != nil {
		return named, nil
	}
	return nil, Errorf("--encoding %s is not known: %s", Excerpt(name), input.Suggest(strings.ToLower(name), charset.Names()))
}

// encode returns text in an encoding, or an error that names the character it lacks.
func encode(text string, to *charset.Charset) (string, error) {
	if encoded, ok := to.Encode(text); ok {
		return encoded, nil
	}
	lacking := utf8.RuneError
	for _, r := range text {
		if _, ok := to.Encode(string(r)); !ok {
			lacking = r
			break
		}
	}
	remedy := Remedy{Advice: "save it as UTF-8", Command: "convert it with `typelane words import`"}
	return "", Errorf("the file's encoding, %s, cannot hold %q", to.Name, lacking).With(remedy)
}

// repair fixes and notes the lines that are not UTF-8, in a file that otherwise is.
func (d *document) repair(text string) string {
	var repaired strings.Builder
	repaired.Grow(len(text) + len(text)/8)
	for number := 1; text != ""; number++ {
		line, rest := plaintext.CutLine(text)
		end := text[len(line) : len(text)-len(rest)]
		if !utf8.ValidString(line) {
			line = charset.Repair(line)
			d.notes.Advise(number, Advice("retype the line if that is wrong"),
				"bytes that are not UTF-8 were read as Windows-1252, which gives %s", Excerpt(line))
		}
		repaired.WriteString(line)
		repaired.WriteString(end)
		text = rest
	}
	return repaired.String()
}

func firstInvalidLine(data string) (number int, line string) {
	for number = 1; ; number++ {
		line, data = plaintext.CutLine(data)
		if !utf8.ValidString(line) || data == "" {
			return number, line
		}
	}
}

// noteDamage points out the marks that a wrong encoding leaves, now or when the
// file was saved.
func (d *document) noteDamage(text string) {
	if i := strings.Index(text, "\ufffd"); i >= 0 {
		d.notes.Advise(plaintext.CountBreaks(text[:i])+1, Reread("check --encoding, or retype it"), "a character is lost (it shows as U+FFFD), and maybe more below")
	}
	head := plaintext.Head(text)
	for _, garbled := range [...]string{"Ã©", "Ã¨", "Ã¤", "Ã¶", "Ã¼", "Ã¡", "Ã³", "Ã±", "Ã§", "â€"} {
		if i := strings.Index(head, garbled); i >= 0 {
			d.notes.Advise(plaintext.CountBreaks(head[:i])+1, Reread("check --encoding, or export it again"),
				"%s looks like UTF-8 that was opened as Windows-1252", Excerpt(garbled))
			return
		}
	}
}
