package history

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"io/fs"
	"os"
	"regexp"
	"slices"

	"typelane/persist"
)

// RenameSources gives games and their answers the sources that rename returns. It is the one write that does not only
// append: each file is replaced at once, and every other byte of it stays.
func RenameSources(ctx context.Context, dirs persist.Dirs, rename func(Record) (source string, renamed bool)) error {
	// The answers go first, since they are known by their game's old source. So a second try finishes the work.
	sources := map[string]string{}
	_, err := scanLines(dirs.History(), func(text []byte) bool {
		if r, ok := parse(text); ok {
			if source, renamed := rename(r); renamed {
				sources[r.ID] = source
			}
		}
		return true
	})
	if err != nil || len(sources) == 0 {
		return err
	}
	err = replaceSources(ctx, dirs.Answers(), func(text []byte) (string, bool) {
		l, ok := parseAnswer(text)
		source, renamed := sources[l.ID]
		return source, ok && renamed
	})
	if err != nil {
		return err
	}
	return replaceSources(ctx, dirs.History(), func(text []byte) (string, bool) {
		r, ok := parse(text)
		source, renamed := rename(r)
		return source, ok && renamed
	})
}

// replaceSources changes the source of each line for which newSource has one.
func replaceSources(ctx context.Context, path string, newSource func(text []byte) (string, bool)) error {
	const maxSize = 512 << 20
	// No value can be taken for the key, since a quote inside a string has a backslash before it.
	member := regexp.MustCompile(`"source"\s*:\s*("(?:[^"\\]|\\.)*")`)
	return persist.Locked(ctx, path, func(write persist.WriteFunc) error {
		if info, err := os.Stat(path); errors.Is(err, fs.ErrNotExist) || err == nil && !info.Mode().IsRegular() {
			return nil
		}
		old, err := persist.Read(path, maxSize)
		if err != nil {
			return err
		}
		changed := make([]byte, 0, len(old))
		for text := range bytes.Lines(old) {
			if source, renamed := newSource(trim(text)); renamed {
				value, _ := json.Marshal(source) // A string cannot fail.
				if at := member.FindSubmatchIndex(text); at != nil {
					text = slices.Concat(text[:at[2]], value, text[at[3]:])
				}
			}
			changed = append(changed, text...)
		}
		if bytes.Equal(changed, old) {
			return nil
		}
		return write(path, changed)
	})
}
