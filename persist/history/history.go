// Package history keeps the list of finished games: one JSON object a line, only ever appended to.
package history

import (
	"bufio"
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"time"

	"typelane/persist"
)

const (
	version     = 1
	maxLineSize = 64 << 10
)

// Record is one finished game. A mode with no typing has 0 for the figures of typing.
type Record struct {
	Time     time.Time `json:"time"`
	Mode     string    `json:"mode"`
	Source   string    `json:"source"`
	Player   string    `json:"player"`
	Score    int       `json:"score"`
	Seconds  float64   `json:"seconds"`
	WPM      float64   `json:"wpm"`
	Accuracy float64   `json:"accuracy"`

	RawWPM      float64 `json:"rawWpm"`
	Consistency float64 `json:"consistency"`
	// Of the prompts Asked, Right were answered without a hint and Hinted with one. The rest were missed.
	Asked      int `json:"asked"`
	Right      int `json:"right"`
	Hinted     int `json:"hinted"`
	WrongTries int `json:"wrongTries"`
	// Pace and Length tell apart games whose scores cannot be compared. Either may be empty.
	Pace   string `json:"pace"`
	Length string `json:"length"`
	// ID stays the same however often the game was resumed.
	ID string `json:"id"`
	// Wave is the wave that counts for the player, or 0 in a game without waves.
	Wave int `json:"wave"`
	// Pasted marks a game whose text arrived in a burst. It has no place among the others.
	Pasted bool `json:"pasted"`
	// Variant names whatever else tells it from a standard game, such as its options or its file's path.
	Variant string `json:"variant"`
}

type line struct {
	Version int `json:"version"`
	Record
}

// League is a Kind without its variant.
type League struct{ Mode, Source, Pace, Length string }

// League returns the record's league.
func (r Record) League() League { return League{r.Mode, r.Source, r.Pace, r.Length} }

// Kind is what games must share for their scores to be compared.
type Kind struct{ Mode, Source, Pace, Length, Variant string }

// Kind returns the record's kind.
func (r Record) Kind() Kind { return Kind{r.Mode, r.Source, r.Pace, r.Length, r.Variant} }

func trim(text []byte) []byte { return bytes.TrimSpace(bytes.TrimPrefix(text, []byte("\ufeff"))) }

func parse(text []byte) (r Record, ok bool) {
	var l line
	ok = json.Unmarshal(text, &l) == nil && l.valid()
	return l.Record, ok
}

func (l line) valid() bool {
	// Go reads offsets of a day or more, but cannot write them again.
	const day = 24 * 60 * 60
	_, offset := l.Time.Zone()
	return l.Version == version && l.Mode != "" && min(l.Score, l.Asked, l.Right, l.Hinted, l.WrongTries, l.Wave) >= 0 &&
		!l.Time.IsZero() && -day < offset && offset < day &&
		min(l.Seconds, l.WPM, l.RawWPM, l.Accuracy, l.Consistency) >= 0 &&
		max(l.Accuracy, l.Consistency) <= 100 && max(l.Seconds, l.WPM, l.RawWPM) < 1e9
}

// Scan calls visit with each record, oldest first. Lines that are torn, damaged or from a newer version stay in the
// file, and warning tells of them. A missing file is an empty history.
func Scan(path string, visit func(Record)) (warning string, err error) {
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
		switch r, ok := parse(text); {
		case ok:
			visit(r)
		case len(text) > 0:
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

// Standing is how a game compares with the player's others of its kind.
type Standing struct {
	// Place counts from 1, among Games.
	Place, Games int
	// Best is the best score of the other games.
	Best int
	// Warning is that of Scan.
	Warning string
	// Pasted tells that the game has no place, and the figures are 0.
	Pasted bool
}

// Add appends a record, unless its game is there already.
func Add(path string, r Record) (Standing, error) { return AddContext(context.Background(), path, r) }

// AddContext is Add, but stops waiting for the file's lock when ctx ends.
func AddContext(ctx context.Context, path string, r Record) (Standing, error) {
	standing := Standing{Place: 1, Games: 1}
	err := persist.LockedContext(ctx, path, func(write persist.WriteFunc) (err error) {
		counted := false
		standing.Warning, err = Scan(path, func(old Record) {
			if old.ID == r.ID {
				counted = true
			} else if old.Kind() == r.Kind() && old.Player == r.Player && !old.Pasted {
				standing.Games++
				standing.Best = max(standing.Best, old.Score)
				if old.Score >= r.Score {
					standing.Place++
				}
			}
		})
		if err != nil || counted {
			return err
		}
		return appendLine(write, path, line{version, r})
	})
	if r.Pasted {
		standing = Standing{Warning: standing.Warning, Pasted: true}
	}
	return standing, err
}

func appendLine(write persist.WriteFunc, path string, l line) error {
	text, err := json.Marshal(l)
	if err != nil {
		return err
	}
	file, err := os.OpenFile(path, os.O_RDWR|os.O_APPEND, 0)
	if errors.Is(err, fs.ErrNotExist) {
		return write(path, append(text, '\n')) // which syncs the folder too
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
	if _, err := file.Write(append(text, '\n')); err != nil {
		_ = os.Truncate(path, info.Size()) // half a line would be reported as damage from then on
		return err
	}
	return file.Sync()
}
