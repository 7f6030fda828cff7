package history

import (
	"bufio"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"

	"typelane/persist"
)

// open returns nil for a missing file. It refuses a pipe or a device, where a read could take for ever.
func open(path string) (*os.File, error) {
	if info, err := os.Stat(path); err == nil && !info.Mode().IsRegular() {
		return nil, fmt.Errorf("%s is not a regular file; move it away", path)
	}
	file, err := os.Open(path)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	return file, err
}

// scanLines passes each line to take, which reports whether it could be read.
func scanLines(path string, take func(text []byte) bool) (warning string, err error) {
	file, err := open(path)
	if file == nil {
		return "", err
	}
	defer file.Close()
	reader := bufio.NewReaderSize(file, maxLineSize)
	skipped, first := 0, 0
	for number := 1; err == nil; number++ {
		var text []byte
		text, err = reader.ReadSlice('\n')
		text = trim(text)
		if len(text) > 0 && !take(text) {
			skipped, first = skipped+1, cmp.Or(first, number)
		}
		for errors.Is(err, bufio.ErrBufferFull) {
			_, err = reader.ReadSlice('\n')
		}
	}
	if !errors.Is(err, io.EOF) {
		return "", err
	}
	if skipped > 0 {
		warning = fmt.Sprintf("%s:%d: skipped %d line(s), damaged or from a newer typelane. They are kept in the file", path, first, skipped)
	}
	return warning, nil
}

func appendLines[T line | answerLine | rulingLine](write persist.WriteFunc, path string, lines ...T) error {
	var text []byte
	for _, l := range lines {
		one, err := json.Marshal(l)
		if err != nil {
			return err
		}
		text = append(append(text, one...), '\n')
	}
	return write.AppendLines(path, text)
}
