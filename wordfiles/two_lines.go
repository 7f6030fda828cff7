package wordfiles

import (
	"cmp"
	"strings"

	"typelane/wordfiles/plaintext"
)

// twoLineCards returns the text of a [table], if b has its questions and answers on lines of their own. Either
// labels tell them apart, as in "Q: ..." and "A: ...", or question marks do.
func (d *document) twoLineCards(b body) (text string, found bool) {
	if d.format != native || d.opts.Separator != "" {
		return "", false
	}
	const sampleSize = 8 << 10
	head := body{b.text[:min(len(b.text), sampleSize)], b.line}
	if !strings.Contains(head.text, ":") && !strings.Contains(head.text, "?") && !strings.Contains(head.text, "？") {
		return "", false
	}
	cards, labelled, others, titleLine := 0, 0, 0, 0
	eachTwoLineCard(head, func(c twoLineCard) {
		cards++
		if c.labelled {
			labelled++
		}
	}, func(number int, _ string) {
		others++
		if others == 1 && cards == 0 {
			titleLine = number
		}
	})
	isClear := nearlyAll(cards*2, cards*2+others-min(titleLine, 1))
	// A file that typelane wrote starts with its title, and its lines stay as they are.
	mayBeOwn := titleLine > 0 && d.isIn("typelane/wordfiles")
	if mayBeOwn || (labelled < 2 || others > labelled*8) && (cards < 3 || !isClear) {
		return "", false
	}
	d.format, d.converted = structured, twoLines
	d.notes.Advise(b.line, Reread("use --separator none to type every line"), "read as questions with their answers on the next line")
	if !isClear {
		d.doubtColumns("Each question is answered by the line below it, and many other lines are left out.")
	}
	var t table
	eachTwoLineCard(b, func(c twoLineCard) {
		if d.extension == ".md" {
			c.question, c.answer = inlineText(c.question), inlineText(c.answer)
		}
		t.add(c.line, []string{c.question, c.answer})
	}, func(number int, line string) {
		switch heading := markdownHeading(line); {
		case number == titleLine:
			d.list.Title = plaintext.Tidy(cmp.Or(heading, line))
		case heading != "":
			d.tags.sections = append(d.tags.sections, section{number, plaintext.Tidy(heading)})
		default:
			d.notes.Add(number, "left out, since it is neither a question nor the line below one")
		}
	})
	return t.text.String(), true
}

type twoLineCard struct {
	line             int
	question, answer string
	labelled         bool
}

// eachTwoLineCard calls card for each question above an answer, and other for any other line that is not blank.
func eachTwoLineCard(b body, card func(twoLineCard), other func(number int, line string)) {
	above, aboveNumber := "", 0
	for rest, number := b.text, b.line; rest != ""; number++ {
		var line string
		line, rest = plaintext.CutLine(rest)
		line = strings.TrimSpace(line)
		if line == "" {
			continue
		}
		question, hasFront := withoutLabel(above, frontLabels)
		answer, hasBack := withoutLabel(line, backLabels)
		if hasFront && hasBack || isQuestion(above) && !isQuestion(line) && !areRows(above, line) {
			card(twoLineCard{aboveNumber, question, answer, hasFront && hasBack})
			above = ""
			continue
		}
		if above != "" {
			other(aboveNumber, above)
		}
		above, aboveNumber = line, number
	}
	if above != "" {
		other(aboveNumber, above)
	}
}

// withoutLabel takes a label such as "Q:" or "**Question 2:**" off a line.
func withoutLabel(line, labels string) (text string, found bool) {
	label, rest, _ := strings.Cut(line, ":")
	if strings.Count(label, "**") == 1 {
		rest = strings.TrimPrefix(rest, "**")
	}
	rest = strings.TrimSpace(rest)
	if rest == "" || !isListed(labels, columnKey(label)) {
		return line, false
	}
	return rest, true
}

// areRows reports whether two lines share a separator, so that each is a card by itself.
func areRows(a, b string) bool {
	for _, separator := range [...]string{"\t", ";", "|", "=", ":", dash} {
		if strings.Contains(a, separator) && strings.Contains(b, separator) {
			return true
		}
	}
	return hasTight(a, ",") && hasTight(b, ",")
}
