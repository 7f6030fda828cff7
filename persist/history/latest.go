package history

import (
	"bytes"
	"errors"
	"io"
	"iter"
	"os"
)

// tailSize holds about 1,500 games.
const tailSize = 512 << 10

// Latest yields the recent games of a mode, newest first. It reads only the end of the file, so it costs the same for
// any length of history. It passes over damage in silence, which is left to Scan.
func Latest(path, mode string) iter.Seq[Record] {
	return func(yield func(Record) bool) {
		name := []byte(`"` + mode + `"`)
		for rest := tail(path); len(rest) > 0; {
			start := bytes.LastIndexByte(rest, '\n')
			text := rest[start+1:]
			rest = rest[:max(start, 0)]
			if !bytes.Contains(text, name) {
				continue
			}
			if r, ok := parse(trim(text)); ok && r.Mode == mode && !yield(r) {
				return
			}
		}
	}
}

// tail returns the end of a file. Its first line may be cut, and is then no JSON.
func tail(path string) []byte {
	info, err := os.Stat(path)
	if err != nil || !info.Mode().IsRegular() {
		return nil
	}
	file, err := os.Open(path)
	if err != nil {
		return nil
	}
	defer file.Close()
	data := make([]byte, min(info.Size(), tailSize))
	n, err := file.ReadAt(data, info.Size()-int64(len(data)))
	if err != nil && !errors.Is(err, io.EOF) {
		return nil
	}
	return data[:n]
}
