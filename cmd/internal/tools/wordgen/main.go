// Wordgen regenerates typelane's built-in wordfiles, and the licence notices
// that go with them, from their sources.
//
// Usage:
//
//	go run ./cmd/internal/tools/wordgen [flags] [english] [english-200] [german] [french] [spanish] [russian] [python] [rust] [go] [emoji] [kana] [pictures]
//
// With no names it regenerates them all. docs/dev/builtin-lists.md says how to install
// the sources.
package main

import (
	"errors"
	"flag"
	"fmt"
	"log"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// A file is one result, with its path below the wordfiles package.
type file struct {
	path, text string
}

var generators = map[string]func(sources) []file{
	"english":     generateEnglish,
	"english-200": generateCommonest,
	"german":      german.generate,
	"french":      french.generate,
	"spanish":     spanish.generate,
	"russian":     russian.generate,
	"python":      generatePython,
	"rust":        generateRust,
	"go":          generateGo,
	"emoji":       generateEmoji,
	"kana":        generateKana,
	"pictures":    generatePictures,
}

func main() {
	var from sources
	flag.StringVar(&from.nodeModules, "node-modules", "node_modules", "`folder` that holds the packages from npm")
	flag.StringVar(&from.scowl, "scowl", "/usr/share/dict/scowl", "`folder` of SCOWL's lists")
	flag.StringVar(&from.scowlNotice, "scowl-notice", "/usr/share/doc/scowl/copyright", "SCOWL's copyright `file`")
	flag.StringVar(&from.unicodeNotice, "unicode-notice", "/usr/share/doc/unicode-data/copyright", "Unicode's copyright `file`")
	flag.StringVar(&from.rust, "rust", "/usr/lib/rustlib/src/rust", "`folder` of Rust's source")
	flag.StringVar(&from.python, "python", "python3", "the Python `program`")
	flag.StringVar(&from.wordfreq, "wordfreq", "python3", "a Python `program` that can import wordfreq")
	out := flag.String("out", "wordfiles/library", "`folder` of the wordfiles package")
	flag.Parse()
	log.SetFlags(0)
	log.SetPrefix("wordgen: ")

	all, names := slices.Sorted(maps.Keys(generators)), flag.Args()
	if len(names) == 0 {
		names = all
	}
	var files []file
	for _, name := range names {
		if generators[name] == nil {
			log.Fatalf("unknown list %q: choose from %s", name, strings.Join(all, ", "))
		}
		files = append(files, generators[name](from)...)
	}
	for _, f := range files {
		path := filepath.Join(*out, f.path)
		if err := errors.Join(os.MkdirAll(filepath.Dir(path), 0o755), os.WriteFile(path, []byte(f.text), 0o644)); err != nil {
			log.Fatal(err)
		}
		fmt.Printf("%s: %d lines\n", path, strings.Count(f.text, "\n"))
	}
}

// wordfile lays out lines in the native format.
func wordfile(name, title string, lines []string) file {
	return file{"builtin/" + name + ".txt", title + "\n" + strings.Join(lines, "\n") + "\n"}
}

// notice lays out a source's licence, under a heading that says what it covers.
func notice(name, heading, text string) file {
	rule := strings.Repeat("=", len(heading))
	return file{"licences/" + name + ".txt", heading + "\n" + rule + "\n\n" + strings.TrimSpace(text) + "\n"}
}

func sortedSet(words []string) []string {
	slices.Sort(words)
	return slices.Compact(words)
}
