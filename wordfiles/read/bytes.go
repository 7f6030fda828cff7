package read

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"strings"
	"unicode/utf8"

	"typelane/wordfiles"
)

// All reads the bytes of a file, up to the limit on its size.
func All(r io.Reader) (string, error) {
	if file, ok := r.(fs.File); ok {
		if info, err := file.Stat(); err == nil && info.IsDir() {
			return "", wordfiles.ErrFolder
		} else if err == nil && info.Size() > wordfiles.MaxFileSize {
			return "", wordfiles.ErrTooLarge
		}
	}
	data, err := io.ReadAll(io.LimitReader(r, wordfiles.MaxFileSize+1))
	if len(data) > wordfiles.MaxFileSize {
		return "", wordfiles.ErrTooLarge
	}
	return string(data), err
}

var errBinary = errors.New("this is binary content, not text; save it as plain text, or a table as CSV")

// refuseDocument names the kinds of file that people take for text, by their first bytes.
func refuseDocument(data string) error {
	for _, known := range [...]struct{ signature, what string }{
		{"PK\x03\x04", "a spreadsheet, an Anki package, an e-book or another zip archive"},
		{"\xd0\xcf\x11\xe0", "an Excel or Word document"},
		{"SQLite format 3\x00", "a database"},
		{"\x1f\x8b", "a compressed file"},
		{"%PDF-", "a PDF document"},
		{`{\rtf1`, "a rich text document"},
	} {
		if strings.HasPrefix(data, known.signature) {
			return fmt.Errorf("this is binary content (%s); save or export it as plain text, or a table as CSV", known.what)
		}
	}
	return nil
}

// probeSize is how much of a file decides whether it is text.
const probeSize = 8 << 10

// isBinary reports whether a file starts with more control characters than colour codes or a manual's underlining explain.
func isBinary(data string) bool {
	head, controls := data[:min(len(data), probeSize)], 0
	for _, c := range []byte(head) {
		if c < '\t' || c > '\r' && c < ' ' && c != '\x1b' {
			controls++
		}
	}
	return controls >= 3 && controls*20 >= len(head) && (strings.Contains(head, "\x00") || controls*2 > len(head) || !utf8.ValidString(data))
}
