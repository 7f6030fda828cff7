package player

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"slices"
	"sync"

	"typelane/engine/cell"
)

// errUnreadPipe stands in for the description of a pipe that no game has read yet. Opening one waits for its writer and
// uses up its content, so only starting a game does that.
var errUnreadPipe = errors.New("this is a pipe, which is read when a game starts")

// pipes remembers what came through each pipe, since a pipe cannot be read twice. It is for any goroutine.
type pipes[T any] struct {
	mutex sync.Mutex
	all   []*pipe[T]
}

type pipe[T any] struct {
	// names has what the options have called it, and file identifies it under a new name. Standard input has no file.
	names []string
	file  fs.FileInfo
	// done is closed when content and err are set.
	done    chan struct{}
	content T
	err     error
}

// add remembers something that was read at the launch.
func (p *pipes[T]) add(name string, content T) {
	entry, _ := p.entry(name, nil, true)
	entry.content = content
	close(entry.done)
}

// entry looks for a pipe. If it is unknown and create is set, it makes an entry that the caller must fill.
func (p *pipes[T]) entry(name string, file fs.FileInfo, create bool) (entry *pipe[T], created bool) {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	for _, known := range p.all {
		if slices.Contains(known.names, name) {
			return known, false
		}
		if os.SameFile(known.file, file) {
			known.names = append(known.names, name)
			return known, false
		}
	}
	if !create {
		return nil, false
	}
	entry = &pipe[T]{names: []string{name}, file: file, done: make(chan struct{})}
	p.all = append(p.all, entry)
	return entry, true
}

// has reports whether a name is that of a pipe that has been opened.
func (p *pipes[T]) has(name string) bool {
	entry, _ := p.entry(name, nil, false)
	return entry != nil
}

// purpose is why a source is read.
type purpose int

const (
	// forGame waits for a pipe as long as it takes.
	forGame purpose = iota
	// forList never opens a pipe or waits for one.
	forList
)

// finder looks up a source. It returns the source's path, which is "" for a built-in one, and a function that reads it.
type finder[T any] func() (path string, read func() (T, error), err error)

// load reads the source with a name: a file every time, a pipe once, and a device never.
func (p *pipes[T]) load(name string, why purpose, find finder[T]) (T, error) {
	var none T
	// The name comes first, because a pipe may have been deleted since it was read.
	if entry, _ := p.entry(name, nil, false); entry != nil {
		return entry.get(why)
	}
	if name == StandardInput {
		return none, fmt.Errorf("%q is standard input, which is read only at launch; choose something else", name)
	}
	path, read, err := find()
	if err != nil {
		return none, err
	}
	file, err := os.Stat(path)
	switch {
	case err == nil && file.Mode()&fs.ModeDevice != 0:
		// A terminal would never end, and its reader would take the player's keys.
		return none, fmt.Errorf("%s is a device, not a file or a pipe; name one of those", cell.Clean(path))
	case err != nil || file.Mode().IsRegular() || file.IsDir():
		return read()
	}
	entry, created := p.entry(name, file, why == forGame)
	if entry == nil {
		return none, errUnreadPipe
	}
	if created {
		entry.fill(read)
	}
	return entry.get(why)
}

func (p *pipe[T]) fill(read func() (T, error)) {
	defer close(p.done)
	p.content, p.err = read()
}

func (p *pipe[T]) get(why purpose) (T, error) {
	if why == forGame {
		<-p.done
	}
	select {
	case <-p.done:
		return p.content, p.err
	default:
		var none T
		return none, errUnreadPipe
	}
}
