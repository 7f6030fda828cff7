package wordfiles

import (
	"cmp"
	"io"
	"path/filepath"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/transform"
)

// decode turns the file's bytes into valid UTF-8 without control characters.
func (d *document) decode(data string) (string, error) {
	var err error
	if d.charset, err = d.chooseCharset(data); err != nil {
		return "", err
	}
	text := strings.TrimPrefix(data, d.charset.mark)
	if !d.charset.isUTF8() {
		if text, err = transcode(text, d.charset); err != nil {
			return "", err
		}
	}
	if err := refuseBinary(text); err != nil {
		return "", err
	}
	if !utf8.ValidString(text) {
		text = d.repair(text)
	}
	d.noteDamage(text)

	// This comes before any splitting, since colour codes hold semicolons.
	lines, noted := lineCounter{text: text}, 0
	return stripControls(text, func(offset int) {
		if line := lines.at(offset); line != noted {
			noted = line
			d.notes.add(line, "control characters, colour codes or invisible marks were removed")
		}
	}), nil
}

func (d *document) chooseCharset(data string) (*charset, error) {
	named, err := charsetNamed(cmp.Or(d.opts.Encoding, "utf-8"))
	if err != nil {
		return nil, err
	}
	if wide, guessed := wideEncoding(data, d.opts); wide != nil {
		if guessed {
			d.notes.add(1, "read as %s, though it has no byte-order mark; use --encoding if that is wrong", wide.name)
		}
		return wide, nil
	}
	if strings.HasPrefix(data, string(byteOrderMark)) {
		return charsetNamed("utf-8")
	}
	if d.opts.Encoding != "" || utf8.ValidString(data) {
		return named, nil
	}
	if err := refuseBinary(data); err != nil {
		return nil, err
	}
	if strings.EqualFold(filepath.Base(d.name), "words.tha") && !isMostlyUTF8(data, false) {
		return charsetNamed("tis-620") // typespeed's Thai list
	}
	western := looksWestern(data)
	if isMostlyUTF8(data, western) {
		return named, nil
	}
	line, sample := firstInvalidLine(data)
	if !western {
		return nil, atLine(line, "the text is neither UTF-8 nor Western European; name its encoding with --encoding "+
			"(such as windows-1251 for Cyrillic, windows-1250 for Polish, tis-620, shift-jis or gbk), or save it as UTF-8")
	}
	d.notes.add(line, "not UTF-8, so read as Windows-1252, which gives %s; use --encoding if the letters are wrong", excerpt(mend(sample)))
	return charsetNamed("windows-1252")
}

// wideEncoding returns the UTF-16 or UTF-32 that data is in, or nil. Its first
// probeSize bytes decide.
func wideEncoding(data string, opts Options) (wide *charset, guessed bool) {
	for _, c := range charsets() {
		if c.mark != "" && strings.HasPrefix(data, c.mark) {
			if c.isUTF8() {
				return nil, false
			}
			found := c
			return &found, false
		}
	}
	name := opts.Encoding
	if name == "" {
		if name = guessUTF16(data[:min(len(data), probeSize)]); name == "" {
			return nil, false
		}
	}
	if named, err := charsetNamed(name); err == nil && named.isWide() {
		return named, opts.Encoding == ""
	}
	return nil, false
}

// transcode converts data to UTF-8. It runs the decoder twice, first to measure,
// so that a large file is held in one buffer of the right size.
func transcode(data string, from *charset) (string, error) {
	decoded := func() io.Reader { return transform.NewReader(strings.NewReader(data), from.codec.NewDecoder()) }
	size, err := io.Copy(io.Discard, decoded())
	if err != nil {
		return "", err
	}
	var text strings.Builder
	text.Grow(int(size))
	_, err = io.Copy(&text, decoded())
	return text.String(), err
}

// repair mends the lines that are not UTF-8, in a file that otherwise is.
func (d *document) repair(text string) string {
	var repaired strings.Builder
	repaired.Grow(len(text) + len(text)/8)
	for number := 1; text != ""; number++ {
		line, rest := cutLine(text)
		end := text[len(line) : len(text)-len(rest)]
		if !utf8.ValidString(line) {
			line = mend(line)
			d.notes.add(number, "bytes that are not UTF-8 were read as Windows-1252, which gives %s; retype the line if that is wrong", excerpt(line))
		}
		repaired.WriteString(line)
		repaired.WriteString(end)
		text = rest
	}
	return repaired.String()
}

// mend reads the bad bytes of a line as Windows-1252. They mostly come from an
// older editor, and a replacement character could not be typed.
func mend(line string) string {
	var mended strings.Builder
	for line != "" {
		r, size := utf8.DecodeRuneInString(line)
		if r == utf8.RuneError && size == 1 {
			r = charmap.Windows1252.DecodeByte(line[0])
		}
		mended.WriteRune(r)
		line = line[size:]
	}
	return mended.String()
}

func firstInvalidLine(data string) (number int, line string) {
	for number = 1; ; number++ {
		if line, data = cutLine(data); !utf8.ValidString(line) || data == "" {
			return number, line
		}
	}
}

// noteDamage points out the marks that a wrong encoding leaves, now or when the
// file was saved.
func (d *document) noteDamage(text string) {
	if i := strings.Index(text, "\ufffd"); i >= 0 {
		d.notes.add(countBreaks(text[:i])+1, "a character is lost (it shows as U+FFFD), and maybe more below; check --encoding, or retype it")
	}
	head := headOf(text)
	for _, garbled := range [...]string{"Ã©", "Ã¨", "Ã¤", "Ã¶", "Ã¼", "Ã¡", "Ã³", "Ã±", "Ã§", "â€"} {
		if i := strings.Index(head, garbled); i >= 0 {
			d.notes.add(countBreaks(head[:i])+1, "%s looks like UTF-8 that was opened as Windows-1252; check --encoding, or export the list again", excerpt(garbled))
			return
		}
	}
}
