package wordfiles

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"typelane/wordfiles/plaintext"
)

const (
	// byScript is the name of the separator that [cutAtScript] finds.
	byScript = "script"
	// dash stands for its longer forms too, since word processors mix them.
	dash = " - "
	// usualMarks divide pairs so often that the player need not be asked. The earlier wins: "7 - 3 = 4".
	usualMarks = "| = : ： ， ； → ＝"
)

func plainDashes(text string) string {
	return strings.ReplaceAll(strings.ReplaceAll(text, " – ", dash), " — ", dash)
}

// guessSharedSeparator looks for what divides nearly all rows in two when no spreadsheet's separator does:
// the same marks, or a change of script. It returns "" if nothing does.
func (d *document) guessSharedSeparator(rows []row) string {
	var lines []string
	for _, r := range rows {
		// Headings, rules and empty rows have no say.
		if r.cells != nil && !strings.HasPrefix(r.text, "## ") && strings.Trim(r.text, "|-=_* ") != "" {
			lines = append(lines, plainDashes(r.text))
		}
	}
	hasTightComma := func(line string) bool { return hasTight(line, ",") }
	if len(lines) < 2 || count(lines, hasTightComma)*2 > len(lines) {
		return ""
	}
	best, bestPairs := "", 0
	for _, marks := range marksIn(lines) {
		pairs := countPairs(lines, func(line string) (string, string) {
			before, after, _ := strings.Cut(line, marks)
			return before, after
		})
		if pairs > bestPairs || pairs == bestPairs && pairs > 0 && rankOf(marks) < rankOf(best) {
			best, bestPairs = marks, pairs
		}
	}
	if best != "" {
		d.notes.Advise(rows[0].line, Reread("use --separator none to type the lines whole"), "nearly every line holds '%s', and is split there", best)
		// "and/or" and "p->next" may be words.
		if rankOf(best) >= len(usualMarks) && !strings.Contains(best, " ") && len(best) < 3 {
			d.doubt("The lines are split at '%s', but may be meant to be typed whole.", best)
		}
		return best
	}
	if countPairs(lines, cutAtScript) > 0 {
		d.notes.Advise(rows[0].line, Reread("use --separator none to type them whole"),
			"the lines are split at the space before a number or another script")
		return byScript
	}
	return ""
}

func rankOf(marks string) int {
	if i := strings.Index(usualMarks, strings.TrimSpace(marks)); i >= 0 {
		return i
	}
	return len(usualMarks)
}

// countPairs counts the lines that cut divides into a prompt and an answer. It returns 0 unless that is nearly all
// below a title, and their prompts differ as those of "std::map" and "std::set" do not.
func countPairs(lines []string, cut func(line string) (before, after string)) int {
	var prompts, answers []string
	total, commasFirst := len(lines), 0
	for i, line := range lines {
		before, after := cut(line)
		before, after = strings.TrimSpace(before), strings.TrimSpace(after)
		isFigure := isNumber(before) && scriptOf(after) == digits // 12:30
		isPair := before != "" && after != "" && !isFigure &&
			strings.Count(before, `"`)%2 == 0 && strings.Count(before, "(") <= strings.Count(before, ")")
		switch {
		case isPair:
			prompts, answers = append(prompts, before), append(answers, after)
			if strings.Contains(before, ",") {
				commasFirst++
			}
		case i == 0:
			total--
		case (i-len(prompts))*5 > total+5:
			return 0
		}
	}
	pairs := len(prompts)
	// Prompts may repeat if they are really lessons, with a pair after each.
	isTable := count(answers, func(rest string) bool { _, after := cut(rest); return after != "" }) == pairs && isNumber(lines[len(lines)-1][:1])
	if pairs < 2 || !nearlyAll(pairs, total) || commasFirst*2 > pairs || !isTable && len(distinct(prompts))*2 <= pairs {
		return 0
	}
	return pairs
}

// marksIn lists what could be a separator in the first lines: each run of punctuation, with its spaces if it has them.
func marksIn(lines []string) []string {
	const maxLines, maxMarks = 12, 24
	// These belong to words, sentences, numbers or the usual separators.
	isMark := func(r rune) bool {
		return (unicode.IsPunct(r) || unicode.Is(unicode.Sm, r)) && !strings.ContainsRune(`.,;!?¿¡…'"’‘“”„«»()[]{}（）［］「」、。！？・·%&+*×÷_`, r)
	}
	var found []string
	for _, line := range lines[:min(len(lines), maxLines)] {
		for offset := 0; len(found) < maxMarks; {
			start := strings.IndexFunc(line[offset:], isMark)
			if start < 0 {
				break
			}
			start += offset
			offset = len(line) - len(strings.TrimLeftFunc(line[start:], isMark))
			marks, spaceBefore, spaceAfter := line[start:offset], strings.HasSuffix(line[:start], " "), strings.HasPrefix(line[offset:], " ")
			forms := []string{marks}
			switch {
			case strings.Contains(marks, ">") && strings.Contains(line[:start], "<"), strings.Contains(marks, "<") && strings.Contains(line[offset:], ">"):
				forms = nil // the brackets of a tag, or of List<int>
			case marks == "-" || marks == "–":
				forms = []string{dash} // unspaced, it is a hyphen
			case strings.Trim(marks, "|") == "":
				forms = []string{"|"} // several have empty cells between them
			case spaceBefore && spaceAfter:
				forms = []string{" " + marks + " ", marks}
			case spaceAfter:
				forms = []string{marks + " ", marks}
			}
			for _, form := range forms {
				if !slices.Contains(found, form) {
					found = append(found, form)
				}
			}
		}
	}
	return found
}

// cutAtScript splits a line at the space where its script first changes, as in "ice cream 아이스크림",
// or else between its words and a number at either end.
func cutAtScript(line string) (before, after string) {
	line = plaintext.Tidy(line)
	first, offset := noScript, 0
	for word := range strings.SplitSeq(line, " ") {
		if kind := scriptOf(word); kind >= latin && first == noScript {
			first = kind
		} else if kind >= latin && kind != first {
			return line[:offset-1], line[offset:]
		}
		offset += len(word) + 1
	}
	if i := strings.LastIndexByte(line, ' '); i > 0 && isNumber(line[i+1:]) {
		return line[:i], line[i+1:]
	}
	if number, rest, _ := strings.Cut(line, " "); isNumber(number) {
		return number, rest
	}
	// Chinese needs no space: "river河". Fewer letters are part of the word, as in "T恤".
	rest := strings.TrimLeftFunc(line, func(r rune) bool { return r < utf8.RuneSelf && unicode.IsLetter(r) })
	if len(line)-len(rest) > 2 && unicode.Is(unicode.Han, initialOf(rest)) {
		return line[:len(line)-len(rest)], rest
	}
	return line, ""
}
