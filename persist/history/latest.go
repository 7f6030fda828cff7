package history

import (
	"bytes"
	"encoding/json"
	"iter"
)

// maxLatest bounds the records that Latest decodes, which is nearly all of its cost.
const maxLatest = 1500

// Latest yields a player's recent games of a mode, newest first. It reads from the end of the file, and only as far as it
// is asked to. It passes over damage in silence, which is left to Scan.
func Latest(path, mode, player string) iter.Seq[Record] {
	// A player's name may have been written with other escapes, so only a plain one can be looked for undecoded.
	name, _ := json.Marshal(player)
	if string(name) != `"`+player+`"` || len([]rune(player)) != len(player) {
		name = nil
	}
	quotedMode := []byte(`"` + mode + `"`)
	return func(yield func(Record) bool) {
		found := 0
		for text := range linesBackward(path) {
			if !bytes.Contains(text, quotedMode) || !bytes.Contains(text, name) {
				continue
			}
			r, ok := parse(trim(text))
			if !ok || r.Mode != mode || r.Player != player {
				continue
			}
			found++
			if !yield(r) || found == maxLatest {
				return
			}
		}
	}
}

// linesBackward yields the lines of a file from the last to the first, as far as the file can be read.
func linesBackward(path string) iter.Seq[[]byte] {
	return func(yield func([]byte) bool) {
		file, _ := open(path)
		if file == nil {
			return
		}
		defer file.Close()
		info, err := file.Stat()
		if err != nil {
			return
		}
		buffer := make([]byte, min(info.Size(), maxLineSize))
		for end := info.Size(); end > 0; {
			start := max(end-maxLineSize, 0)
			block := buffer[:end-start]
			if _, err := file.ReadAt(block, start); err != nil {
				return
			}
			// The block's first line may be cut, so it is read again with the next block, unless it is too long for any.
			if cut := bytes.IndexByte(block, '\n'); start > 0 && cut >= 0 {
				block, start = block[cut+1:], start+int64(cut)
			}
			for end = start; len(block) > 0; {
				at := bytes.LastIndexByte(block, '\n')
				if !yield(block[at+1:]) {
					return
				}
				block = block[:max(at, 0)]
			}
		}
	}
}
