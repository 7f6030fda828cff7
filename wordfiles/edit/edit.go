package edit

import (
	"errors"
	"slices"

	"typelane/wordfiles"
	"typelane/wordfiles/read"
)

// A Row is one row of a wordfile, as it stood when it was read. Several rows may have one prompt.
type Row struct {
	// Card is what the row is played as. Written has its prompt cell and its answer cells, with their markup.
	Card, Written wordfiles.Entry

	// These find the row again in a file that has changed since.
	text         string
	index        int
	sharesPrompt bool
}

// ErrChanged is matched by the error of a change to cells that somebody else has changed first.
var ErrChanged = errors.New("has been changed by another window or program")

// Rows returns every row that makes a card, whatever part the options pick. A format that cannot be changed is an error.
func Rows(data, path string, opts wordfiles.Options) ([]Row, error) {
	s, err := surveyOf(data, path, opts, func(int, wordfiles.Entry) bool { return true })
	if err != nil && s.File.ReadOnly == "" {
		err = wordfiles.InFile(path, err)
	}
	if err != nil {
		return nil, err
	}
	rows, uses := make([]Row, len(s.found)), map[string]int{}
	for _, r := range s.found {
		uses[r.card.Prompt]++
	}
	for i, r := range s.found {
		rows[i] = Row{Card: r.card, Written: s.writtenOf(r.TableRow), text: r.Text, index: i, sharesPrompt: uses[r.card.Prompt] > 1}
	}
	return rows, nil
}

// An Edit is what the player has made of a row's [Row.Written].
type Edit struct {
	Row Row
	To  wordfiles.Entry
	// Join lets the row take a prompt that another has, and so become a part of that card.
	Join bool
}

// Remove returns the bytes of a file without any row that has a prompt.
func Remove(data, path, prompt string, opts wordfiles.Options) (string, error) {
	s, err := surveyOf(data, path, opts, withPrompt(prompt))
	if err != nil {
		return "", err
	}
	if s.found == nil {
		return "", wordfiles.Errorf("no entry has the prompt %s", wordfiles.Excerpt(prompt))
	}
	return s.without(s.found)
}

func withPrompt(prompt string) func(int, wordfiles.Entry) bool {
	return func(_ int, card wordfiles.Entry) bool { return card.Prompt == prompt }
}

// findAgain returns the row that was seen. One that has been changed is known only if no other has its prompt.
func (s *survey) findAgain(seen Row) (found placedRow, ok bool) {
	distance := func(r placedRow) int { return max(r.at.index-seen.index, seen.index-r.at.index) }
	for _, r := range s.found {
		if r.Text == seen.text && (!ok || distance(r) < distance(found)) {
			found, ok = r, true
		}
	}
	if !ok && len(s.found) == 1 && !seen.sharesPrompt {
		return s.found[0], true
	}
	return found, ok
}

func changedError(seen Row) error {
	return wordfiles.Errorf("%s %v", wordfiles.Excerpt(seen.Card.Prompt), ErrChanged).Wrapping(ErrChanged)
}

func misreadError(prompt string) error {
	return wordfiles.Errorf("%s is left as it is, since the file would not read back as it should", wordfiles.Excerpt(prompt)).With(wordfiles.Advice(settleAdvice))
}

// RemoveRow returns the bytes of a file without one row, provided that the row still stands as it was read.
func RemoveRow(data, path string, seen Row, opts wordfiles.Options) (string, error) {
	s, err := surveyOf(data, path, opts, withPrompt(seen.Card.Prompt))
	if err != nil {
		return "", err
	}
	r, found := s.findAgain(seen)
	if !found || r.Text != seen.text {
		return "", changedError(seen)
	}
	return s.without([]placedRow{r})
}

// without returns the bytes of the file without some rows, which are in order.
func (s *survey) without(rows []placedRow) (string, error) {
	var places []place
	var indexes []int
	var cards []uint64
	next := 0
	for _, r := range rows {
		places, indexes = append(places, r.at), append(indexes, r.at.index)
		cards, next = append(cards, s.cards[next:r.at.index]...), r.at.index+1
	}
	changed, err := s.rewritten(func(text string) (string, error) {
		if s.isWords() {
			return s.inFence(text, func(inside string) (string, error) { return read.RemoveWords(inside, indexes) })
		}
		return withLines(text, places, func(place, string, string) string { return "" }), nil
	})
	if err == nil && !s.wouldRead(changed, append(cards, s.cards[next:]...)) {
		return "", misreadError(rows[0].card.Prompt)
	}
	return changed, err
}

// Apply writes the cells that the player has changed, into the file as it is now, and leaves every other byte.
func Apply(data, path string, edit Edit, opts wordfiles.Options) (string, error) {
	s, err := surveyOf(data, path, opts, withPrompt(edit.Row.Card.Prompt))
	if err != nil {
		return "", err
	}
	r, found := s.findAgain(edit.Row)
	to, agrees := merged(edit.Row.Written, edit.To, s.writtenOf(r.TableRow))
	if !found || !agrees {
		return "", changedError(edit.Row)
	}
	changed, card, err := s.edited(r, to)
	if err == nil && !edit.Join && card.Prompt != r.card.Prompt && slices.Contains(s.List.Prompts(), card.Prompt) {
		return "", duplicateError(card.Prompt)
	}
	return changed, err
}

// merged applies what the player made of some cells to the cells as they are now. It fails if both have changed one.
func merged(seen, edited, now wordfiles.Entry) (result wordfiles.Entry, ok bool) {
	ok = true
	cell := func(seen, edited, now string) string {
		if edited == seen {
			return now
		}
		ok = ok && (now == seen || now == edited)
		return edited
	}
	result.Prompt = cell(seen.Prompt, edited.Prompt, now.Prompt)
	switch {
	case slices.Equal(edited.Answers, seen.Answers):
		result.Answers = now.Answers
	case slices.Equal(now.Answers, seen.Answers):
		result.Answers = edited.Answers
	case len(edited.Answers) != len(seen.Answers) || len(now.Answers) != len(seen.Answers):
		return result, false
	default:
		for i := range seen.Answers {
			result.Answers = append(result.Answers, cell(seen.Answers[i], edited.Answers[i], now.Answers[i]))
		}
	}
	return result, ok
}

// edited returns the bytes of the file with new text in a row's cells, and the row's new card. It proves that
// they read back.
func (s *survey) edited(r placedRow, to wordfiles.Entry) (string, wordfiles.Entry, error) {
	rewrite := s.editedRow
	if s.isWords() {
		rewrite = s.editedWord
	}
	for _, cautious := range []bool{false, true} {
		var v version
		changed, err := s.rewritten(func(text string) (_ string, err error) {
			v, err = rewrite(text, r, to, cautious)
			return v.text, err
		})
		if err != nil {
			return "", wordfiles.Entry{}, err
		}
		if again, ok := s.readBack(changed, r.at.index); ok && s.isRead(v, again) {
			return changed, again.found[0].card, nil
		}
	}
	return "", wordfiles.Entry{}, misreadError(r.card.Prompt)
}

// A version is the text of a file after an edit, with the cells that the row should have, and any new rows below it.
type version struct {
	text    string
	cells   []string
	further []newRow
}

// isRead reports whether a second survey has found a version's cells in the same roles, and every other card as it was.
func (s *survey) isRead(v version, again *survey) bool {
	if again.found == nil {
		return false
	}
	r := again.found[0]
	cards := slices.Concat(s.cards[:r.at.index], []uint64{hashOf(r.card)}, hashesOf(v.further), s.cards[r.at.index+1:])
	want, got := s.writtenOf(wordfiles.TableRow{Cells: v.cells}), again.writtenOf(r.TableRow)
	return slices.Equal(r.Cells, read.WithoutEmptyEnd(v.cells)) && got.Prompt == want.Prompt && slices.Equal(got.Answers, want.Answers) &&
		slices.Equal(again.cards, cards)
}

// editedWord is editedRow for a JSON list of words.
func (s *survey) editedWord(text string, r placedRow, to wordfiles.Entry, _ bool) (version, error) {
	if !to.Copied() {
		return version{}, errOnlyWords
	}
	text, err := s.inFence(text, func(inside string) (string, error) { return read.ReplaceWord(inside, r.at.index, to.Prompt) })
	return version{text: text, cells: []string{to.Prompt}}, err
}
