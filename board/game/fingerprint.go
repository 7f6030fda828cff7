package game

import (
	"fmt"
	"hash/crc32"
)

// Fingerprint names a text by its content.
func Fingerprint(text string) string {
	var sum uint32
	// A book is too large to copy whole.
	chunk := make([]byte, min(len(text), 32<<10))
	for text != "" {
		n := copy(chunk, text)
		sum, text = crc32.Update(sum, crc32.IEEETable, chunk[:n]), text[n:]
	}
	return fmt.Sprintf("#%08x", sum)
}
