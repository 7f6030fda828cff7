package history

import (
	"bufio"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"

	"typelane/persist"
)

// scanLines passes each line to take, which reports whether it could be read.
func scanLines(path string, take func(text []byte) bool) (warning string, err error) {
	if info, err := os.Stat(path); err == nil && !info.Mode().IsRegular() {
		return "", fmt.Errorf("%s is not a regular file; move it away", path)
	}
	file, err := os.Open(path)
	if errors.Is(err, fs.ErrNotExist) {
		return "", nil
	} else if err != nil {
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
			skipped++
			if first == 0 {
				first = number
			}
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

func appendLines[T line | answerLine](write persist.WriteFunc, path string, lines ...T) error {
	var text []byte
	for _, l := range lines {
		one, err := json.Marshal(l)
		if err != nil {
			return err
		}
		text = append(append(text, one...), '\n')
	}
	file, err := os.OpenFile(path, os.O_RDWR|os.O_APPEND, 0)
	if errors.Is(err, fs.ErrNotExist) {
		return write(path, text) // which syncs the folder too
	} else if err != nil {
		return err
	}
	defer file.Close()
	info, err := file.Stat()
	if err != nil {
		return err
	}
	// If the last line was cut short, end it first, or the new record would be unreadable too.
	last := []byte{'\n'}
	if info.Size() > 0 {
		if _, err := file.ReadAt(last, info.Size()-1); err != nil {
			return err
		}
	}
	if last[0] != '\n' {
		text = append([]byte{'\n'}, text...)
	}
	if _, err := file.Write(text); err != nil {
		_ = os.Truncate(path, info.Size()) // half a line would be reported as damage from then on
		return err
	}
	return file.Sync()
}
