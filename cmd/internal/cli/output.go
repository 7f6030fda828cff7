package cli

import (
	"bufio"
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/spf13/cobra"

	"typelane/engine/cell"
)

// output buffers a command's standard output. A failed write shows up when the buffer is flushed.
func output(command *cobra.Command, write func(io.Writer) error) error {
	out := bufio.NewWriter(command.OutOrStdout())
	if err := write(out); err != nil {
		return err
	}
	return out.Flush()
}

// compactJSON ignores errors, so use it only for types that can always be encoded.
func compactJSON[T any](value T) []byte {
	var text bytes.Buffer
	encoder := json.NewEncoder(&text)
	encoder.SetEscapeHTML(false)
	_ = encoder.Encode(value)
	return escapeControls(bytes.TrimSpace(text.Bytes()))
}

// escapeControls escapes DEL and the C1 controls, which JSON lets through and a terminal would obey.
func escapeControls(encoded []byte) []byte {
	unescaped := func(r rune) bool { return r > '~' && unicode.IsControl(r) }
	if !bytes.ContainsFunc(encoded, unescaped) {
		return encoded
	}
	var escaped []byte
	for _, r := range string(encoded) {
		if unescaped(r) {
			escaped = fmt.Appendf(escaped, `\u%04x`, r)
		} else {
			escaped = utf8.AppendRune(escaped, r)
		}
	}
	return escaped
}

// jsonArray writes an array one element a line, as they come.
type jsonArray[T any] struct {
	out  io.Writer
	open bool
}

func (a *jsonArray[T]) add(element T) {
	before := ","
	if !a.open {
		before, a.open = "[", true
	}
	fmt.Fprintf(a.out, "%s\n  %s", before, compactJSON(element))
}

func (a *jsonArray[T]) close() {
	if a.open {
		fmt.Fprint(a.out, "\n]")
	} else {
		fmt.Fprint(a.out, "[]")
	}
}

func writeJSON[T any](out io.Writer, elements []T) error {
	array := jsonArray[T]{out: out}
	for _, element := range elements {
		array.add(element)
	}
	array.close()
	_, err := fmt.Fprintln(out)
	return err
}

// writeTable aligns columns by their width on a terminal, which text/tabwriter does not know.
func writeTable(out io.Writer, rows [][]string) error {
	widths := make([]int, len(rows[0]))
	for _, row := range rows {
		for i := range row {
			row[i] = cell.Clean(row[i])
			widths[i] = max(widths[i], cell.Width(row[i]))
		}
	}
	for _, row := range rows {
		var line strings.Builder
		for i, text := range row {
			line.WriteString(text + strings.Repeat(" ", widths[i]-cell.Width(text)+2))
		}
		if _, err := fmt.Fprintln(out, strings.TrimRight(line.String(), " ")); err != nil {
			return err
		}
	}
	return nil
}
