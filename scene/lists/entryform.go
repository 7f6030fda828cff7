package lists

import (
	"strings"

	"typelane/input"
	"typelane/wordfiles"
)

const answersHelp = "Separate them with commas. Leave this empty for a word that is typed as it stands."

// entryOf reads the fields of a form. An answer that holds a comma is in double quotes, as in a wordfile.
func entryOf(prompt, answers input.Line) wordfiles.Entry {
	entry := wordfiles.Entry{Prompt: strings.TrimSpace(string(prompt))}
	for rest := string(answers); rest != ""; {
		var answer string
		answer, rest = cutAnswer(strings.TrimSpace(rest))
		if answer != "" {
			entry.Answers = append(entry.Answers, answer)
		}
	}
	return entry
}

func cutAnswer(text string) (answer, rest string) {
	for end := 1; strings.HasPrefix(text, `"`) && end < len(text); end++ {
		rest, closes := strings.CutPrefix(strings.TrimSpace(text[end+1:])+",", ",")
		if text[end] == '"' && closes && strings.Count(text[:end], `"`)%2 == 1 {
			return strings.ReplaceAll(text[1:end], `""`, `"`), strings.TrimSuffix(rest, ",")
		}
	}
	answer, rest, _ = strings.Cut(text, ",")
	return strings.TrimSpace(answer), rest
}

// answersLine is the reverse of entryOf.
func answersLine(answers []string) string {
	written := make([]string, len(answers))
	for i, answer := range answers {
		written[i] = answer
		if strings.Contains(answer, ",") || strings.HasPrefix(answer, `"`) {
			written[i] = `"` + strings.ReplaceAll(answer, `"`, `""`) + `"`
		}
	}
	return strings.Join(written, ", ")
}

func entryText(entry wordfiles.Entry) string {
	if entry.Copied() {
		return entry.Prompt
	}
	return entry.Prompt + " = " + answersLine(entry.Answers)
}
