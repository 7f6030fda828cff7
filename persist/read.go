package persist

import (
	"bytes"
	"fmt"
	"io"
	"strings"

	"typelane/persist/charset"
)

// maxFileSize is above that of any file that typelane writes.
const maxFileSize = 512 << 20

// Read returns the content of a file of at most limit bytes.
func Read(path string, limit int64) ([]byte, error) {
	file, err := open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	tooLarge := fmt.Errorf("%s is over the limit of %d MiB", path, limit>>20)
	var size int64
	if info, err := file.Stat(); err == nil {
		if info.IsDir() {
			return nil, fmt.Errorf("%s is a folder, not a file", path)
		}
		size = info.Size()
	}
	if size > limit {
		return nil, tooLarge
	}
	content := bytes.NewBuffer(make([]byte, 0, size+bytes.MinRead))
	if _, err := content.ReadFrom(io.LimitReader(file, limit+1)); err != nil {
		return nil, err
	}
	if int64(content.Len()) > limit {
		return nil, tooLarge
	}
	return content.Bytes(), nil
}

// Text decodes a file as editors save it: UTF-8, UTF-16, UTF-32 or Windows-1252, with or without a BOM, with any line ends.
func Text(data []byte) string {
	text := strings.TrimLeft(charset.Text(string(data)), "\ufeff")
	return strings.ReplaceAll(strings.ReplaceAll(text, "\r\n", "\n"), "\r", "\n")
}
