package read

import (
	"slices"
	"strings"

	"typelane/wordfiles"
	"typelane/wordfiles/guess"
	"typelane/wordfiles/plaintext"
)

// giftSyntax has the characters that a backslash makes into text. While a question is parsed, each of those stands as
// the control character of its index, which no input holds.
const giftSyntax = `\~=#{}:`

// gift reads Moodle's GIFT format: paragraphs such as "::title:: Red planet? {=Mars ~Venus}".
func gift(in input) (*wordfiles.Table, error) {
	if in.opts.Separator != "" || in.extension != ".gift" && !looksLikeGift(in.head()) {
		return nil, nil
	}
	var rows rowList
	for _, p := range giftParagraphs(in.text, in.firstLine) {
		cards := giftCards(p.Text)
		if cards == nil {
			in.notes.Add(p.Line, "left out, since it has no answer to type")
		}
		for _, card := range cards {
			card.Line, card.Lesson = p.Line, p.Lesson
			rows.add(card)
		}
	}
	in.notes.Advise(in.firstLine, typeEveryLine, "read as a quiz in the GIFT format")
	return rows.table(wordfiles.Structured, "a quiz in the GIFT format"), nil
}

func looksLikeGift(head string) bool {
	if !strings.Contains(head, "{") {
		return false
	}
	paragraphs := giftParagraphs(head, 1)
	total := len(paragraphs)
	// A list of code may have braces on many lines, but has no blank line after each.
	paragraphs = slices.DeleteFunc(paragraphs, func(p wordfiles.TableRow) bool { return strings.Count(p.Text, "{") != 1 || giftCards(p.Text) == nil })
	return guess.NearlyAll(len(paragraphs), total) && (total > 1 || strings.HasPrefix(paragraphs[0].Text, "::"))
}

// giftParagraphs returns the text of each paragraph without comments and escapes, and its category as its lesson.
func giftParagraphs(text string, first int) (paragraphs []wordfiles.TableRow) {
	escapes := []string{`\n`, " "}
	for i, c := range giftSyntax {
		escapes = append(escapes, `\`+string(c), string(rune(i)))
	}
	unescape := strings.NewReplacer(escapes...)
	var p wordfiles.TableRow
	var lines []string
	for number, line := range plaintext.Lines(text+"\n\n", first) {
		line = strings.TrimSpace(line)
		switch category, isCategory := strings.CutPrefix(line, "$CATEGORY:"); {
		case isCategory:
			p.Lesson = plaintext.Tidy(category[strings.LastIndexByte(category, '/')+1:])
		case line == "" && lines != nil:
			p.Text, lines = unescape.Replace(strings.Join(lines, " ")), nil
			paragraphs = append(paragraphs, p)
		case line != "" && !strings.HasPrefix(line, "//"):
			if lines == nil {
				p.Line = number
			}
			lines = append(lines, line)
		}
	}
	return paragraphs
}

// giftCards returns the card of a question, one for each pair if it is a matching, or none if it is an essay.
func giftCards(question string) (cards []wordfiles.TableRow) {
	if titled, found := strings.CutPrefix(question, "::"); found {
		_, question, _ = strings.Cut(titled, "::")
	}
	before, rest, _ := strings.Cut(question, "{")
	body, after, closed := strings.Cut(rest, "}")
	if strings.TrimSpace(after) != "" {
		before += "[...]" + after
	}
	isHTML := strings.HasPrefix(strings.TrimSpace(before), "[html]")
	card := wordfiles.TableRow{Cells: []string{giftText(before, isHTML)}}
	body, isNumeric := strings.CutPrefix(strings.TrimSpace(body), "#")
	body = strings.TrimSpace(body)
	verdict, _, _ := strings.Cut(body, "#")
	verdict = strings.TrimSpace(verdict)
	switch {
	case verdict == "T" || verdict == "TRUE":
		body = "=true ~false"
	case verdict == "F" || verdict == "FALSE":
		body = "~true =false"
	case isNumeric && !strings.HasPrefix(verdict, "="):
		body = "=" + body
	case !closed || strings.IndexAny(body, "=~") != 0:
		return nil
	}
	for choice := range strings.SplitSeq(strings.NewReplacer("=", "\n=", "~", "\n~").Replace(body)[1:], "\n") {
		text, _, _ := strings.Cut(strings.TrimSpace(choice[1:]), "#") // Feedback follows it.
		isRight := choice[0] == '='
		if parts := strings.SplitN(text, "%", 3); len(parts) == 3 && parts[0] == "" { // "%50%" is a share of the mark.
			text, isRight = parts[2], !strings.HasPrefix(parts[1], "-") && parts[1] != "0"
		}
		if isNumeric {
			text, _, _ = strings.Cut(text, ":") // The tolerance follows it.
		}
		if left, right, isPair := strings.Cut(text, "->"); isPair && isRight && !strings.Contains(body, "~") {
			cards = append(cards, wordfiles.TableRow{Cells: []string{giftText(left, isHTML), giftText(right, isHTML)}})
			continue
		}
		if isRight {
			card.Cells = append(card.Cells, giftText(text, isHTML))
		}
		if strings.Contains(body, "~") && !isNumeric {
			card.Options = append(card.Options, giftText(text, isHTML))
		}
	}
	if len(card.Cells) > 1 {
		cards = append(cards, card)
	}
	return cards
}

// giftText returns the clean text of a part of a question.
func giftText(text string, isHTML bool) string {
	text = strings.Map(func(r rune) rune {
		if int(r) < len(giftSyntax) {
			return rune(giftSyntax[r])
		}
		return r
	}, strings.TrimSpace(text))
	for _, format := range [...]string{"[html]", "[moodle]", "[plain]", "[markdown]"} {
		text = strings.TrimPrefix(text, format)
	}
	if isHTML {
		text = strings.Join(HTMLLines(text), " ")
	}
	return plaintext.Clean(text)
}
