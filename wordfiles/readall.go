package wordfiles

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"strings"
	"unicode/utf8"

	"typelane/persist/charset"
)

const (
	MaxFileSize = 64 << 20
	maxLineSize = 64 << 10
	// probeSize is how much of a file decides whether it is text, and how wide.
	probeSize = charset.ProbeSize
)

// A constError can be a constant, so unlike errors.New it costs nothing when the program starts.
type constError string

func (e constError) Error() string { return string(e) }

const (
	ErrTooLarge constError = "the file is over 64 MiB; split it into smaller ones"
	ErrFolder   constError = "this is a folder; name a file in it"
	errBinary   constError = "this is binary content, not text; save it as plain text, or a table as CSV"
)

// readAll reads all of r. It gives up early on what is too large or not text, so
// an endless device costs no time.
func readAll(r io.Reader, opts Options) (string, error) {
	size, err := expectedSize(r)
	if err != nil {
		return "", err
	}
	buffer := make([]byte, probeSize)
	n, err := io.ReadFull(r, buffer)
	head := string(buffer[:n])
	if errors.Is(err, io.EOF) || errors.Is(err, io.ErrUnexpectedEOF) {
		return head, nil
	}
	if err != nil {
		return "", err
	}
	if !isWide(head, opts) && !strings.HasPrefix(head, zipSignature) {
		if err := refuseBinary(head); err != nil {
			return "", err
		}
	}

	// A file fits the first piece. A pipe fills several, which are joined once:
	// growing one buffer would leave several times its size behind.
	const pieceSize = 256 << 10
	var pieces []string
	total := 0
	for room := max(size, len(head)) + 1; ; room = pieceSize {
		var piece strings.Builder
		piece.Grow(room)
		piece.WriteString(head)
		head = ""
		if _, err := io.CopyBuffer(&piece, io.LimitReader(r, int64(room-piece.Len())), buffer); err != nil {
			return "", err
		}
		pieces = append(pieces, piece.String())
		total += piece.Len()
		if total > MaxFileSize {
			return "", ErrTooLarge
		}
		if piece.Len() < room {
			return strings.Join(pieces, ""), nil
		}
	}
}

// expectedSize returns the size of what r holds, or 0 if it cannot tell.
func expectedSize(r io.Reader) (int, error) {
	var size int64
	switch r := r.(type) {
	case interface{ Stat() (fs.FileInfo, error) }:
		info, err := r.Stat()
		if err != nil {
			return 0, err
		}
		if info.IsDir() {
			return 0, ErrFolder
		}
		size = info.Size()
	case interface{ Len() int }:
		size = int64(r.Len())
	}
	if size > MaxFileSize {
		return 0, ErrTooLarge
	}
	return int(size), nil
}

// refuseBinary tells what a file is if it is not text. A few control characters
// don't make it binary.
func refuseBinary(data string) error {
	head := data[:min(len(data), probeSize)]
	for _, known := range [...]struct{ signature, what string }{
		{zipSignature, "a spreadsheet, an Anki package, an e-book or another zip archive"},
		{"\xd0\xcf\x11\xe0", "an Excel or Word document"},
		{"SQLite format 3\x00", "a database"},
		{"\x1f\x8b", "a compressed file"},
		{"%PDF-", "a PDF document"},
		{`{\rtf1`, "a rich text document"},
	} {
		if strings.HasPrefix(head, known.signature) {
			return fmt.Errorf("this is binary content (%s); save or export it as plain text, or a table as CSV", known.what)
		}
	}
	controls := 0
	for i := range len(head) {
		if c := head[i]; c < ' ' && c != 0x1b && (c < '\t' || c > '\r') {
			controls++
		}
	}
	if controls < 3 || controls*20 < len(head) {
		return nil
	}
	if strings.Count(head, "\x00") >= 3 || controls*2 > len(head) || !utf8.ValidString(head) {
		return errBinary
	}
	return nil
}
