package cli

import (
	"bufio"
	"bytes"
	"encoding/csv"
	"encoding/json"
	"fmt"
	"io"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/spf13/cobra"

	"typelane/engine/cell"
)

// output buffers a command's standard output. A failed write shows up when the buffer is flushed, so write need not
// check its own.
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

func writeJSON[T any](out io.Writer, scan func(visit func(T)) error) error {
	array := jsonArray[T]{out: out}
	err := scan(array.add)
	array.close()
	fmt.Fprintln(out)
	return err
}

func writeCSV[T any](out io.Writer, header []string, scan func(visit func(T)) error, row func(T) []string) error {
	file := csv.NewWriter(out)
	defer file.Flush()
	// The buffer of output remembers a failed write.
	_ = file.Write(header)
	return scan(func(element T) { _ = file.Write(row(element)) })
}

// table aligns columns by their width on a terminal, which text/tabwriter does not know.
func table(rows [][]string) string {
	widths := make([]int, len(rows[0]))
	for _, row := range rows {
		for i := range row {
			row[i] = cell.Clean(row[i])
			widths[i] = max(widths[i], cell.Width(row[i]))
		}
	}
	var lines []string
	for _, row := range rows {
		var line strings.Builder
		for i, text := range row {
			line.WriteString(text + strings.Repeat(" ", widths[i]-cell.Width(text)+2))
		}
		lines = append(lines, strings.TrimRight(line.String(), " "))
	}
	return strings.Join(lines, "\n")
}

// say is the output of a command that has only one thing to print.
func say(command *cobra.Command, text string) error {
	_, err := fmt.Fprintln(command.OutOrStdout(), text)
	return err
}
