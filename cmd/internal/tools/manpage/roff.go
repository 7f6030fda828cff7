package main

import (
	"fmt"
	"strings"
)

// roff collects a page in the language of man(7).
type roff struct{ strings.Builder }

// escape keeps text from being read as markup, and keeps flags and quotes fit to be copied into a shell.
func escape(text string) string {
	var escaped strings.Builder
	for _, r := range text {
		switch special := map[rune]string{'\\': `\e`, '-': `\-`, '"': `\(dq`, '\'': `\(aq`, '~': `\(ti`}[r]; {
		case special != "":
			escaped.WriteString(special)
		case r > '~':
			fmt.Fprintf(&escaped, `\[u%04X]`, r)
		default:
			escaped.WriteRune(r)
		}
	}
	return escaped.String()
}

func (r *roff) request(name string, args ...string) {
	r.WriteString("." + name)
	for _, arg := range args {
		arg = escape(arg)
		if arg == "" || strings.Contains(arg, " ") {
			arg = `"` + arg + `"`
		}
		r.WriteString(" " + arg)
	}
	r.WriteString("\n")
}

func (r *roff) text(text string) {
	for line := range strings.SplitSeq(text, "\n") {
		if strings.HasPrefix(line, ".") {
			r.WriteString(`\&`)
		}
		r.WriteString(escape(line) + "\n")
	}
}

// paragraphs sets a help text. What is indented there, a table or an example, keeps its lines.
func (r *roff) paragraphs(text string) {
	for paragraph := range strings.SplitSeq(text, "\n\n") {
		if paragraph == "" {
			continue
		}
		r.request("PP")
		if strings.HasPrefix(paragraph, " ") {
			r.request("nf")
			r.text(paragraph)
			r.request("fi")
		} else {
			r.text(paragraph)
		}
	}
}

func (r *roff) item(term, description string) {
	r.request("TP")
	r.request("B", term)
	r.text(description)
}
