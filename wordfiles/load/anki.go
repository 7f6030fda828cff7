package load

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"typelane/wordfiles"
	"typelane/wordfiles/plaintext"
	"typelane/wordfiles/read"
)

var (
	// spoken is what Anki reads aloud and does not show, and ankiTag is any other of its marks in square brackets.
	spoken  = plaintext.LazyRegexp(`\[anki:tts[^\]]*\].*?\[/anki:tts\]`)
	ankiTag = plaintext.LazyRegexp(`\[sound:[^\]]*\]|\[/?(anki:[^\]]*|latex|\$\$?)\]`)
	// clozeMark opens a gap, divides it from its hint, or closes it.
	clozeMark = plaintext.LazyRegexp(`\{\{c([\d,]+)::|::|\}\}`)
)

// fieldLines returns the lines that Anki shows for a field. Any other cell is one line as it stands.
func fieldLines(field string, deck *wordfiles.Anki) []string {
	if deck == nil {
		return []string{field}
	}
	if strings.Contains(field, "[") {
		shown := spoken().ReplaceAllString(field, "")
		field = ankiTag().ReplaceAllString(cmp.Or(strings.TrimSpace(shown), field), "")
	}
	if deck.HTML && strings.ContainsAny(field, "<&") {
		return read.HTMLLines(field)
	}
	return []string{plaintext.Tidy(field)}
}

// fieldAnswers returns an answer for each line of a cell. One that only spells the prompt out gives its reading.
func fieldAnswers(field, prompt string, deck *wordfiles.Anki) (answers []string) {
	if deck != nil && deck.HTML {
		field = read.BackOfCard(field)
	}
	for _, line := range fieldLines(field, deck) {
		written, reading := splitReading(line)
		if written == prompt {
			written = reading
		}
		if written != "" {
			answers = append(answers, written)
		}
	}
	return answers
}

// splitReading turns Anki's "取[と]り 出[だ]す" into 取り出す and とりだす, and "你好[nǐ hǎo]" into 你好 and nǐ hǎo. Other
// text, such as "a[i]", comes back twice as it is.
func splitReading(text string) (written, reading string) {
	isHan := func(r rune) bool { return unicode.Is(unicode.Han, r) }
	var han, sounds strings.Builder
	rest := text
	for {
		before, after, _ := strings.Cut(rest, "[")
		sound, after, closed := strings.Cut(after, "]")
		if !closed {
			break
		}
		// The space only marks where the reading starts.
		start := strings.LastIndexByte(before, ' ') + 1
		if sound == "" || sound == "..." || !strings.ContainsFunc(before[start:], isHan) {
			return text, text
		}
		if start == 0 && strings.TrimRightFunc(before, isHan) != before {
			start = strings.IndexFunc(before, isHan)
		}
		lead := strings.TrimSuffix(before[:start], " ")
		han.WriteString(lead + before[start:])
		sounds.WriteString(lead + sound)
		rest = after
	}
	if rest == text {
		return text, text
	}
	return plaintext.Tidy(han.String() + rest), plaintext.Tidy(sounds.String() + rest)
}

// hasNotetype reports whether the name of a note's type holds some words, as Anki spells them.
func hasNotetype(row wordfiles.TableRow, deck *wordfiles.Anki, words string) bool {
	return deck.NotetypeColumn > 0 && strings.Contains(row.Cell(deck.NotetypeColumn-1), words)
}

func isImageOcclusion(row wordfiles.TableRow, deck *wordfiles.Anki) bool {
	return strings.Contains(row.Text, "::image-occlusion:") || hasNotetype(row, deck, "Image Occlusion")
}

// isAddReverse reports whether a field after the back only asks Anki for a reversed card.
func isAddReverse(row wordfiles.TableRow, field string, deck *wordfiles.Anki) bool {
	return field == "y" || hasNotetype(row, deck, "optional reversed")
}

// clozeCards returns a card for each number in a field such as "{{c1::Paris::city}} is in {{c2::France}}".
func clozeCards(field string) (cards []wordfiles.Entry) {
	const maxGaps = 99
	if !strings.Contains(field, "{{c") {
		return nil
	}
	marks := clozeMark().FindAllStringSubmatchIndex(field, -1)
	for number := 1; number <= maxGaps; number++ {
		isAsked := func(mark []int) bool {
			return mark[2] >= 0 && slices.Contains(strings.Split(field[mark[2]:mark[3]], ","), strconv.Itoa(number))
		}
		if !strings.Contains(field, strconv.Itoa(number)) {
			continue
		}
		if prompt, answer := openCloze(field, marks, isAsked); answer != "" {
			cards = append(cards, wordfiles.Entry{Prompt: prompt, Answers: []string{answer}})
		}
	}
	return cards
}

// openCloze hides the gaps that are asked behind their hints, and fills the others. Several gaps are answered in a row.
func openCloze(field string, marks [][]int, isAsked func(mark []int) bool) (prompt, answer string) {
	var shown, hidden, hint strings.Builder
	// askedAt is the depth of the outermost open gap that is asked, or 0.
	depth, askedAt, end, into := 0, 0, 0, &shown
	for _, mark := range marks {
		into.WriteString(field[end:mark[0]])
		end = mark[1]
		switch text := field[mark[0]:end]; {
		case mark[2] >= 0:
			depth++
			if askedAt == 0 && isAsked(mark) {
				askedAt, into = depth, &hidden
			}
		case depth == 0, text == "::" && into == &hint:
			into.WriteString(text)
		case text == "::":
			into = &hint
		default:
			if depth == askedAt {
				shown.WriteString("[" + cmp.Or(hint.String(), "...") + "]")
				hidden.WriteByte(' ')
				askedAt = 0
			}
			hint.Reset()
			depth, into = depth-1, &shown
			if askedAt > 0 {
				into = &hidden
			}
		}
	}
	if depth > 0 {
		return "", ""
	}
	return plaintext.Tidy(shown.String() + field[end:]), plaintext.Tidy(hidden.String())
}
