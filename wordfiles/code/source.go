package code

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

const (
	// maxFileSize is for the files in a folder, where a larger one is hardly ever written by hand.
	maxFileSize  = 1 << 20
	maxNamedSize = 4 << 20
)

// source is a file of code that has been read.
type source struct {
	syntax
	text, mask string
}

// readRegular reads a file, and decodes it if it has a byte-order mark. It opens nothing that could block, or that is over a size.
func readRegular(file string, limit int64) (string, error) {
	info, err := os.Stat(file)
	switch {
	case err != nil:
		return "", err
	case !info.Mode().IsRegular():
		return "", errors.New("this is a pipe or a device; name a file or a folder")
	case info.Size() > limit:
		return "", fmt.Errorf("the file is over %d MiB; name a smaller one", limit>>20)
	case info.Size() == 0:
		return "", nil // The kernel's own files claim to be empty, and some of them never end.
	}
	data, err := os.ReadFile(file)
	if err == nil {
		data, _, err = transform.Bytes(unicode.BOMOverride(transform.Nop), data)
	}
	return string(data), err
}

func readSource(file string, limit int64) (source, error) {
	data, err := readRegular(file, limit)
	if err != nil {
		return source{}, err
	}
	switch {
	case strings.Contains(data, "\x00"):
		return source{}, errors.New("this is binary content, not code; name a source file or a folder")
	case !utf8.ValidString(data):
		return source{}, errors.New("the file is not UTF-8; save it as UTF-8")
	}
	text := strings.ReplaceAll(strings.ReplaceAll(data, "\r\n", "\n"), "\r", "\n")
	name := filepath.Base(file)
	if first, _, _ := strings.Cut(text, "\n"); strings.HasPrefix(first, "#!") && extension(name) == "" {
		name += scriptExtension(first)
	}
	language := syntaxOf(name)
	return source{language, text, language.mask(text)}, nil
}

// scriptExtension returns the extension that goes with a #! line.
func scriptExtension(first string) string {
	switch {
	case strings.Contains(first, "python"):
		return ".py"
	case strings.Contains(first, "node"):
		return ".js"
	}
	return ".sh"
}

// isHandWritten reports whether a file that was found in a folder is code that somebody wrote.
func (s source) isHandWritten(name string) bool {
	isCode := extension(name) != "" || strings.HasPrefix(s.text, "#!") // LICENSE and README are not.
	return isCode && !isMinified(s.text) && !isGenerated(s.text, s.mask)
}

func (s source) snippets(name string) []Snippet {
	return outline{s.syntax, linesOf(s.text, s.mask)}.snippets(name)
}
