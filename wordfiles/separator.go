package wordfiles

import "strings"

// chooseSeparator goes by the player's option, then by the file's own word, then by its rows.
// It returns the text to read, and its sample.
func (d *document) chooseSeparator(b body, declared directives) (body, []row) {
	switch {
	case d.opts.Separator != "":
		d.setSeparator(NamedSeparator(d.opts.Separator))
	case d.wasSavedAgain(b, declared):
		d.separator = d.guessTableSeparator(b)
		d.notes.Advise(b.line, Reread("use --separator if that is wrong"), "no row holds the #separator, so they are split at %q", d.separator)
	case declared.separator != "":
		d.setSeparator(declared.separator)
	default:
		d.separator = d.guessTableSeparator(b)
		sample := d.sample(b)
		if d.own || d.format == anki || d.separator != "," && mostHaveSeveralCells(sample) {
			return b, sample
		}
		shared := d.guessSharedSeparator(sample)
		if shared == "" {
			return b, sample
		}
		d.setSeparator(shared)
	}
	if d.separator == dash {
		b.text = plainDashes(b.text)
	}
	return b, d.sample(b)
}

// wasSavedAgain reports whether a deck has several columns but not its #separator, so that a spreadsheet must have changed that.
func (d *document) wasSavedAgain(b body, declared directives) bool {
	if d.format != anki || b.text == "" || strings.Contains(b.text, declared.separator) {
		return false
	}
	trial := document{format: anki}
	return declared.roles != nil || trial.guessTableSeparator(b) != "\t"
}

func (d *document) setSeparator(separator string) {
	d.separator, d.byScript = separator, separator == byScript
	if d.byScript {
		d.separator = " "
	}
}

// NamedSeparator returns the separator that name stands for: a word as in
// Anki's files, or the separator itself. None is "".
func NamedSeparator(name string) string {
	switch strings.ToLower(name) {
	case "none":
		return ""
	case "tab", `\t`:
		return "\t"
	case "comma":
		return ","
	case "semicolon":
		return ";"
	case "space":
		return " "
	case "pipe":
		return "|"
	case "colon":
		return ":"
	}
	return name
}

// SeparatorName is the reverse of NamedSeparator.
func SeparatorName(separator string) string {
	for _, name := range Separators() {
		if NamedSeparator(name) == separator {
			return name
		}
	}
	return separator
}

// hasTight reports whether some separator in line has no space after it, as each comma of prose has.
func hasTight(line, separator string) bool {
	return strings.Count(line, separator) > strings.Count(line, separator+" ")
}
