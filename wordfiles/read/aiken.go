package read

import (
	"cmp"
	"slices"
	"strings"
	"unicode"

	"typelane/wordfiles"
	"typelane/wordfiles/guess"
	"typelane/wordfiles/plaintext"
)

// aiken reads Moodle's Aiken format: a question, its options after letters, and a line such as "ANSWER: B".
func aiken(in input) (*wordfiles.Table, error) {
	questions, others := aikenQuestions(in.head(), in.firstLine)
	hasKey := slices.ContainsFunc(questions, func(q wordfiles.TableRow) bool { return len(q.Cells) > 1 })
	if in.opts.Separator != "" || len(questions) < 2 && !hasKey || len(others) > 2*len(questions) {
		return nil, nil
	}
	questions, others = aikenQuestions(in.text, in.firstLine)
	var rows rowList
	for _, q := range questions {
		if hasKey && len(q.Cells) == 1 {
			in.notes.Advise(q.Line, wordfiles.Advice(`put a line such as "ANSWER: B" below its options`), "left out, since no line says which option is right")
		} else {
			rows.add(q)
		}
	}
	for _, line := range others {
		in.notes.Add(line, "left out, since it is no question with options")
	}
	if !hasKey && !in.opts.ChoosesColumns() {
		in.notes.Doubt(`The questions have options but no key. Put a line such as "ANSWER: B" below each.`)
	}
	in.notes.Advise(in.firstLine, typeEveryLine, "read as questions with options")
	return rows.table(wordfiles.Structured, "a quiz in the Aiken format"), nil
}

// aikenQuestions returns each question with its right options as further cells, and the numbers of the other lines.
func aikenQuestions(text string, first int) (questions []wordfiles.TableRow, others []int) {
	var q wordfiles.TableRow
	finish := func() {
		if len(q.Options) >= 2 {
			questions = append(questions, q)
		} else if q.Cells != nil {
			others = append(others, q.Line)
		}
	}
	for number, line := range plaintext.Lines(text, first) {
		line = plaintext.Tidy(line)
		mark, rest := cutListMark(line)
		switch label, key, _ := strings.Cut(line, ":"); {
		case line == "":
		case q.Cells != nil && strings.EqualFold(mark, string(rune('a'+len(q.Options)))):
			q.Options = append(q.Options, rest)
		case q.Options != nil && guess.IsKeyName(label) && key != "":
			letter, _ := cutListMark(strings.TrimSpace(key)) // "ANSWER: B. Mars" repeats the option.
			q.Cells = append(q.Cells, guess.MarkedOptions(cmp.Or(letter, key), 'a', q.Options)...)
		default:
			finish()
			if strings.TrimFunc(mark, unicode.IsDigit) != "" {
				rest = line
			}
			q = wordfiles.TableRow{Line: number, Cells: []string{rest}}
		}
	}
	finish()
	return questions, others
}

// cutListMark takes the "A." or "12)" off the start of a line.
func cutListMark(line string) (mark, rest string) {
	first, rest, _ := strings.Cut(line, " ")
	mark = strings.TrimRight(first, ".)")
	if len(mark) != len(first)-1 || mark == "" || rest == "" {
		return "", line
	}
	return strings.TrimPrefix(mark, "("), rest
}
