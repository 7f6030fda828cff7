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
func (b *bench) large() {
	words, err := os.ReadFile(dictionary)
	if err != nil {
		fmt.Fprintln(b, "large wordfiles\t\t\t\t\tnot measured: install wngerman")
		return
	}
	for _, copies := range []int{1, 10} {
		var text strings.Builder
		for i := range copies {
			// A letter at the end keeps each copy's words apart from the others'.
			text.WriteString(strings.ReplaceAll(string(words), "\n", "abcdefghij"[i:i+min(i, 1)]+"\n"))
		}
		b.load(text.String())
	}
}

// load measures the start of a game on a list.
func (b *bench) load(list string) {
	p := launch(b.flying(b.writeList(list)))
	defer p.stop()
	_, elapsed := p.until(`Ready\?`)
	p.send("\r")
	p.drain(6 * time.Second) // The deck is stored, and then the first autosave is made.
	size := float64(len(list)) / (1 << 20)
	fmt.Fprintf(b, "%.0f MB wordfile: load, ms\t%.0f\t\t\t\t\n", size, milliseconds(elapsed))
	b.row(fmt.Sprintf("%.0f MB wordfile: peak memory, MB", size), p.peakMegabytes(), 10*size+15, 1)
}

// writeList puts a wordfile in the place of the last one, and returns its path.
func (b *bench) writeList(text string) string {
	path := filepath.Join(b.scratch, "list.txt")
	check(os.WriteFile(path, []byte(text), 0o644))
	return path
}
