package guess

import (
	"iter"
	"slices"
	"strings"
	"unicode"

	"typelane/wordfiles"
)

const (
	// Dash stands for its longer forms too, since word processors mix them.
	Dash = " - "
	// usualMarks divide pairs so often that the player need not be asked. The earlier wins: "7 - 3 = 4".
	usualMarks = "| = : ： ， ； → ＝"
)

func plainDashes(text string) string {
	return strings.ReplaceAll(strings.ReplaceAll(text, " – ", Dash), " — ", Dash)
}

// IndexDash returns the offset and the size of the first [Dash] of any length, or -1 and 0.
func IndexDash(text string) (offset, size int) {
	for offset := range len(text) {
		for _, dash := range [...]string{Dash, " – ", " — "} {
			if strings.HasPrefix(text[offset:], dash) {
				return offset, len(dash)
			}
		}
	}
	return -1, 0
}

// HasTight reports whether some separator in line has no space after it, as each comma of prose has.
func HasTight(line, separator string) bool {
	return strings.Count(line, separator) > strings.Count(line, separator+" ")
}

// SharedSeparator returns what divides nearly all rows in two: the same marks, or a change of script. The rows have
// been split at a spreadsheet's separator, which stands if it fits them or if nothing else does.
func SharedSeparator(split iter.Seq[wordfiles.TableRow], separator string, notes *wordfiles.Notes) string {
	rows := Sample(split)
	var lines []string
	for _, r := range rows {
		// Headings, rules and empty rows have no say.
		if r.Cells != nil && !strings.HasPrefix(r.Text, "## ") && strings.Trim(r.Text, "|-=_* ") != "" {
			lines = append(lines, plainDashes(r.Text))
		}
	}
	hasTightComma := func(line string) bool { return HasTight(line, ",") }
	if separator != "," && mostHaveSeveralCells(rows) || len(lines) < 2 || count(lines, hasTightComma)*2 > len(lines) {
		return separator
	}
	best, bestPairs := "", 0
	for _, marks := range marksIn(lines) {
		if pairs := countPairs(lines, marks); pairs > bestPairs || pairs == bestPairs && pairs > 0 && rankOf(marks) < rankOf(best) {
			best, bestPairs = marks, pairs
		}
	}
	switch {
	case best != "":
		notes.Advise(rows[0].Line, wordfiles.Reread("use --separator none to type the lines whole"), "nearly every line holds '%s', and is split there", best)
		if mayBeCode(lines, best) {
			notes.Doubt("The lines are split at '%s', but may be meant to be typed whole.", best)
		}
		return best
	case countPairs(lines, wordfiles.ByScript) > 0:
		notes.Advise(rows[0].Line, wordfiles.Reread("use --separator none to type them whole"), "the lines are split at the space before a number or another script")
		return wordfiles.ByScript
	}
	return separator
}

// mayBeCode reports whether marks may belong to the lines, as in "and/or", "p->next", "ls | wc" and "x = 1".
func mayBeCode(lines []string, marks string) bool {
	isStatement := func(line string) bool {
		name, _ := cutAt(line, marks)
		return strings.ContainsAny(line, `0123456789_$[]{}<>*+"`) || strings.HasSuffix(line, ")") && !strings.Contains(line, " (") || len(name) == 1
	}
	isPipeline := func(line string) bool { return strings.Contains(line, " | ") }
	switch bare := strings.TrimSpace(marks); {
	case bare == "|":
		return countColumnNames(strings.Split(lines[0], "|")) < 2 && count(lines, isPipeline)*2 > len(lines)
	case strings.HasSuffix(bare, "="):
		return count(lines, isStatement)*3 >= len(lines)
	}
	return rankOf(marks) >= len(usualMarks) && !strings.Contains(marks, " ") && len(marks) < 3
}

// cutAt divides a line at some marks or at [wordfiles.ByScript], and trims both parts.
func cutAt(line, marks string) (before, after string) {
	before, after, _ = strings.Cut(line, marks)
	if marks == wordfiles.ByScript {
		at := ScriptChange(line)
		before, after = line[:at], line[at:]
	}
	return strings.TrimSpace(before), strings.TrimSpace(after)
}

func rankOf(marks string) int {
	if i := strings.Index(usualMarks, strings.TrimSpace(marks)); i >= 0 {
		return i
	}
	return len(usualMarks)
}

// countPairs counts the lines that some marks divide into a prompt and an answer. It returns 0 unless that is nearly all
// below a title, and their prompts differ as those of "std::map" and "std::set" do not.
func countPairs(lines []string, marks string) int {
	var prompts, answers []string
	total, commasFirst := len(lines), 0
	for i, line := range lines {
		before, after := cutAt(line, marks)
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
	isTable := count(answers, func(rest string) bool { _, after := cutAt(rest, marks); return after != "" }) == pairs && isNumber(lines[len(lines)-1][:1])
	if pairs < 2 || !NearlyAll(pairs, total) || commasFirst*2 > pairs || !isTable && countDistinct(prompts)*2 <= pairs {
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
				forms = nil // These are the brackets of a tag, or of List<int>.
			case marks == "-" || marks == "–":
				forms = []string{Dash} // Unspaced, it is a hyphen.
			case strings.Trim(marks, "|") == "":
				forms = []string{"|"} // Several have empty cells between them.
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
