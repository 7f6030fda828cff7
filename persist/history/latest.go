package history

import (
	"bytes"
	"iter"
)

// tailSize holds about 1,500 games.
const tailSize = 512 << 10

// Latest yields the recent games of a mode, newest first. It reads only the end of the file, so it costs the same for
// any length of history. It passes over damage in silence, which is left to Scan.
func Latest(path, mode string) iter.Seq[Record] {
	return func(yield func(Record) bool) {
		name := []byte(`"` + mode + `"`)
		rest, _ := tail(path, tailSize)
		for len(rest) > 0 {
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
