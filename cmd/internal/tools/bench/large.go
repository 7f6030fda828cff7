//go:build linux

package main

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"time"
)

const dictionary = "/usr/share/dict/ngerman"

// large plays Debian's German word list, and a list ten times its size.
func (r report) large(game, scratch string) error {
	words, err := os.ReadFile(dictionary)
	if err != nil {
		_, err = fmt.Fprintln(r, "large wordfiles\t\t\t\t\tnot measured: install wngerman")
		return err
	}
	for _, copies := range []int{1, 10} {
		var text strings.Builder
		for i := range copies {
			// A letter at the end keeps each copy's words apart from the others'.
			text.WriteString(strings.ReplaceAll(string(words), "\n", "abcdefghij"[i:i+min(i, 1)]+"\n"))
		}
		path := filepath.Join(scratch, "large.txt")
		if err := os.WriteFile(path, []byte(text.String()), 0o644); err != nil {
			return err
		}
		p := launch(flying(game, path))
		elapsed := p.until("Ready?")
		p.send("\r")
		p.drain(6 * time.Second) // the deck is stored, and then the first autosave
		peak, size := p.peakMegabytes(), float64(text.Len())/(1<<20)
		if err := p.stop(); err != nil {
			return err
		}
		fmt.Fprintf(r, "%.0f MB wordfile: load, ms\t%.0f\t\t\t\t\n", size, milliseconds(elapsed))
		r.row(fmt.Sprintf("%.0f MB wordfile: peak memory, MB", size), peak, 10*size+15, 1)
	}
	return nil
}
