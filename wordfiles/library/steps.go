package library

import (
	"bufio"
	"bytes"
	"compress/gzip"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"time"

	"typelane/persist"
	"typelane/wordfiles"
	"typelane/wordfiles/plaintext"
)

const (
	stepVersion = 1
	stepSuffix  = ".gz"

	maxStepsOfAList = 50
	maxSteps        = 200
	maxStepsSize    = 64 << 20
	// maxStepsSizeOnAPage is a twentieth of what a browser stores.
	maxStepsSizeOnAPage = 256 << 10
)

// A step is all that is needed to undo one change. Its file holds these fields as a line of JSON, and then the lines of
// the patch, compressed together.
type step struct {
	Version int `json:"version"`
	Change
	// File is the list after the change, OldFile the list before it was renamed, and Original what it is a copy of.
	// Each is a key, as in the file of choices.
	File     string `json:"file"`
	OldFile  string `json:"oldFile,omitempty"`
	Original string `json:"original,omitempty"`
	// Created says that the change made the file.
	Created bool  `json:"created,omitempty"`
	Patch   patch `json:"patch"`
	// Sizes are those of the patch's texts, in the order in which they follow.
	Sizes [4]int `json:"sizes"`
	// A list that was deleted had these permissions and this choice, or was a symbolic link to Link.
	Mode   fs.FileMode   `json:"mode,omitempty"`
	Choice *storedChoice `json:"choice,omitempty"`
	Link   string        `json:"link,omitempty"`
}

func (s *step) texts() [4]*string {
	return [4]*string{&s.Patch.before, &s.Patch.after, &s.Patch.above, &s.Patch.below}
}

// A stepFolder is the path of the folder of steps, which is empty for a player with no home.
type stepFolder string

// steps are kept beside the player's wordfiles, since a deleted list is among them.
func (l Library) steps() stepFolder {
	if l.Dir == "" {
		return ""
	}
	return stepFolder(filepath.Join(filepath.Dir(l.Dir), "undo"))
}

// names lists the steps, the newest first. A name is a number that rises, and a checksum of the step's File.
func (f stepFolder) names() []string {
	entries, _ := os.ReadDir(string(f)) // It exists only once a list has been changed.
	var names []string
	for _, entry := range slices.Backward(entries) {
		if numberOf(entry.Name()) > 0 && strings.HasSuffix(entry.Name(), stepSuffix) {
			names = append(names, entry.Name())
		}
	}
	return names
}

func numberOf(name string) int64 {
	digits, _, _ := strings.Cut(name, "-")
	number, _ := strconv.ParseInt(digits, 10, 64) // Any other file gets 0.
	return number
}

func (f stepFolder) path(name string) string { return filepath.Join(string(f), name) }

// keep stores a step, and then makes its change. If the step cannot be stored, only a change that loses nothing is made.
func (f stepFolder) keep(s step, change func() error) error {
	name, err := f.write(s)
	if err != nil && s.Kind != Adding {
		return fmt.Errorf("nothing is changed, since %w", err)
	}
	if err := change(); err != nil {
		f.remove(name)
		return err
	}
	f.prune()
	return nil
}

func (f stepFolder) write(s step) (name string, err error) {
	defer func() {
		if err != nil {
			name, err = "", fmt.Errorf("no earlier copy can be kept: %w", err)
		}
	}()
	if f == "" {
		return "", persist.ErrNoHome
	}
	s.Version = stepVersion
	for i, text := range s.texts() {
		s.Sizes[i] = len(*text)
	}
	data, _ := json.Marshal(s) // It holds nothing that can fail.
	data = append(data, '\n')
	for _, text := range s.texts() {
		data = append(data, *text...)
	}
	// The number rises even where the clock is coarse, or has been set back.
	number := time.Now().UnixMicro()
	if names := f.names(); names != nil {
		number = max(number, numberOf(names[0])+1)
	}
	name = fmt.Sprintf("%016d-%s%s", number, checksum(s.File), stepSuffix)
	return name, persist.Create(f.path(name), compressed(data))
}

func compressed(data []byte) []byte {
	var packed bytes.Buffer
	writer := gzip.NewWriter(&packed)
	_, _ = writer.Write(data) // A buffer takes every write.
	_ = writer.Close()
	return packed.Bytes()
}

// read returns a step, and with whole set also the lines of its patch.
func (f stepFolder) read(name string, whole bool) (s step, err error) {
	const maxHeaderSize = 1 << 20
	file, err := os.Open(f.path(name))
	if err != nil {
		return s, err
	}
	defer file.Close()
	decompressor, err := gzip.NewReader(file)
	if err != nil {
		return s, fmt.Errorf("damaged (%w)", err)
	}
	limited := &io.LimitedReader{R: decompressor, N: maxHeaderSize}
	reader := bufio.NewReader(limited)
	header, _ := reader.ReadBytes('\n') // A line that is cut short is no JSON.
	if err := persist.Decode(header, stepVersion, &s); err != nil {
		return s, err
	}
	s.stored, s.List, s.Prompt, s.OldName = name, plaintext.Clean(s.List), plaintext.Clean(s.Prompt), plaintext.Clean(s.OldName)
	if !whole {
		return s, nil
	}
	limited.N = 4 * wordfiles.MaxFileSize
	rest, err := io.ReadAll(reader)
	for i, text := range s.texts() {
		if size := s.Sizes[i]; size >= 0 && size <= len(rest) {
			*text, rest = string(rest[:size]), rest[size:]
		} else {
			err = errors.New("it is cut short")
		}
	}
	if err != nil {
		return s, fmt.Errorf("damaged (%w)", err)
	}
	return s, nil
}

func (f stepFolder) remove(name string) {
	if name != "" {
		_ = persist.Remove(f.path(name)) // Undoing a step a second time finds its lines gone, and changes nothing.
	}
}

// prune drops the oldest steps that are over a limit. The newest always stays, whatever its size.
func (f stepFolder) prune() {
	room := int64(maxStepsSize)
	if runtime.GOOS == "js" {
		room = maxStepsSizeOnAPage
	}
	f.pruneTo(room)
}

func (f stepFolder) pruneTo(room int64) {
	kept, keptOfList := 0, map[string]int{}
	for _, name := range f.names() {
		_, list, _ := strings.Cut(name, "-")
		info, err := os.Stat(f.path(name))
		if err != nil {
			continue
		}
		if kept > 0 && (kept == maxSteps || keptOfList[list] == maxStepsOfAList || info.Size() > room) {
			f.remove(name)
			continue
		}
		kept, room = kept+1, room-info.Size()
		keptOfList[list]++
	}
}
