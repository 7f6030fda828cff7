package wordfiles

import (
	"context"
	"slices"

	"typelane/wordfiles/plaintext"
)

// A Row is one row of a wordfile, as it stood when it was read. Several rows may have one prompt.
type Row struct {
	// Card is what the row is played as. Written has its prompt cell and its answer cells, with their markup.
	Card, Written Entry

	// These find the row again in a file that has changed since.
	text         string
	index        int
	sharesPrompt bool
}

// ErrChanged is matched by the error of a change to cells that somebody else has changed first.
var ErrChanged error = constError("has been changed by another window or program")

// Rows returns every row that makes a card, whatever part the options pick. A format that cannot be changed is an error.
func (s Source) Rows(opts Options) ([]Row, error) {
	data, err := s.content(opts)
	if err != nil {
		return nil, InFile(s.label(), err)
	}
	return rowsOf(data, s.label(), opts)
}

func rowsOf(data, path string, opts Options) ([]Row, error) {
	var rows []Row
	d, err := eachRow(data, path, opts, func(d *document, r row, card Entry) {
		if card.Prompt != "" {
			rows = append(rows, Row{Card: card, Written: d.writtenOf(r), text: r.text, index: len(rows)})
		}
	})
	switch {
	case d.converted != "":
		return nil, d.converted.refusal()
	case err != nil:
		return nil, InFile(path, err)
	case len(rows) > d.list.Len():
		uses := map[string]int{}
		for _, r := range rows {
			uses[r.Card.Prompt]++
		}
		for i := range rows {
			rows[i].sharesPrompt = uses[rows[i].Card.Prompt] > 1
		}
	}
	return rows, nil
}

// An Edit is what the player has made of a row's [Row.Written].
type Edit struct {
	Row Row
	To  Entry
	// Join lets the row take a prompt that another has, and so become a part of that card.
	Join bool
}

// Edit writes the cells that the player has changed, into the file as it is now, and leaves every other byte. As with
// [Library.Add], a wordfile that is not the player's is copied first, and a change is refused if any other row would
// then read differently.
func (l Library) Edit(ctx context.Context, nameOrPath string, edit Edit, opts Options) (Source, error) {
	to, err := printableEntry(edit.To)
	if err != nil {
		return Source{}, InFile(nameOrPath, err)
	}
	change := Change{Kind: Editing, Prompt: edit.Row.Card.Prompt}
	return l.changeExisting(ctx, nameOrPath, change, opts, func(data, path string, opts Options) (string, error) {
		return withEdit(data, path, Edit{edit.Row, to, edit.Join}, opts)
	})
}

// RemoveRow takes out one row, provided that it still stands as it was read.
func (l Library) RemoveRow(ctx context.Context, nameOrPath string, seen Row, opts Options) (Source, error) {
	change := Change{Kind: Removing, Prompt: seen.Card.Prompt}
	return l.changeExisting(ctx, nameOrPath, change, opts, func(data, path string, opts Options) (string, error) {
		return withoutRow(data, path, seen, opts)
	})
}

// Remove takes out every row that has a prompt.
func (l Library) Remove(ctx context.Context, nameOrPath, prompt string, opts Options) (Source, error) {
	prompt = plaintext.Clean(prompt)
	return l.changeExisting(ctx, nameOrPath, Change{Kind: Removing, Prompt: prompt}, opts, func(data, path string, opts Options) (string, error) {
		s, err := surveyOf(data, path, opts, withPrompt(prompt))
		if err != nil {
			return "", err
		}
		if s.found == nil {
			return "", Errorf("no entry has the prompt %s", Excerpt(prompt))
		}
		return s.without(s.found)
	})
}

func withPrompt(prompt string) func(int, Entry) bool {
	return func(_ int, card Entry) bool { return card.Prompt == prompt }
}

// findAgain returns the row that was seen. One that has been changed is known only if no other has its prompt.
func (s *survey) findAgain(seen Row) (found placedRow, ok bool) {
	distance := func(r placedRow) int { return max(r.at.index-seen.index, seen.index-r.at.index) }
	for _, r := range s.found {
		if r.text == seen.text && (!ok || distance(r) < distance(found)) {
			found, ok = r, true
		}
	}
	if !ok && len(s.found) == 1 && !seen.sharesPrompt {
		return s.found[0], true
	}
	return found, ok
}

func changedError(seen Row) error {
	return Errorf("%s %v", Excerpt(seen.Card.Prompt), ErrChanged).Wrapping(ErrChanged)
}

func misreadError(prompt string) error {
	return Errorf("%s is left as it is, since the file would not read back as it should", Excerpt(prompt)).With(Advice(settleAdvice))
}

func withoutRow(data, path string, seen Row, opts Options) (string, error) {
	s, err := surveyOf(data, path, opts, withPrompt(seen.Card.Prompt))
	if err != nil {
		return "", err
	}
	r, found := s.findAgain(seen)
	if !found || r.text != seen.text {
		return "", changedError(seen)
	}
	return s.without([]placedRow{r})
}

// without returns the bytes of the file without some rows, which are in order.
func (s *survey) without(rows []placedRow) (string, error) {
	text, encoded, err := s.asWritten(s.data)
	if err != nil {
		return "", err
	}
	var places []place
	var cards []uint64
	next := 0
	for _, r := range rows {
		places, cards, next = append(places, r.at), append(cards, s.cards[next:r.at.index]...), r.at.index+1
	}
	if s.format == monkeytype {
		text = s.withoutWords(text, places)
	} else {
		text = withLines(text, places, func(place, string, string) string { return "" })
	}
	changed, err := encoded(text)
	if err == nil && !s.wouldRead(changed, append(cards, s.cards[next:]...)) {
		return "", misreadError(rows[0].card.Prompt)
	}
	return changed, err
}

// withEdit returns the bytes of a file with an edit made.
func withEdit(data, path string, edit Edit, opts Options) (string, error) {
	s, err := surveyOf(data, path, opts, withPrompt(edit.Row.Card.Prompt))
	if err != nil {
		return "", err
	}
	r, found := s.findAgain(edit.Row)
	to, agrees := merged(edit.Row.Written, edit.To, s.writtenOf(r.row))
	if !found || !agrees {
		return "", changedError(edit.Row)
	}
	changed, card, err := s.edited(r, to)
	if err == nil && !edit.Join && card.Prompt != r.card.Prompt && slices.Contains(s.list.prompts(), card.Prompt) {
		return "", duplicateError(card.Prompt)
	}
	return changed, err
}

// merged applies what the player made of some cells to the cells as they are now. It fails if both have changed one.
func merged(seen, edited, now Entry) (result Entry, ok bool) {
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
func (s *survey) edited(r placedRow, to Entry) (string, Entry, error) {
	text, encoded, err := s.asWritten(s.data)
	if err != nil {
		return "", Entry{}, err
	}
	rewrite := s.editedRow
	if s.format == monkeytype {
		rewrite = s.editedWord
	}
	for _, cautious := range []bool{false, true} {
		version, err := rewrite(text, r, to, cautious)
		if err != nil {
			return "", Entry{}, err
		}
		changed, err := encoded(version.text)
		if err != nil {
			return "", Entry{}, err
		}
		if again, ok := s.readBack(changed, r.at.index); ok && s.isRead(version, again) {
			return changed, again.found[0].card, nil
		}
	}
	return "", Entry{}, misreadError(r.card.Prompt)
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
	want, got := s.writtenOf(row{cells: v.cells}), again.writtenOf(r.row)
	return slices.Equal(r.cells, withoutEmptyEnd(v.cells)) && got.Prompt == want.Prompt && slices.Equal(got.Answers, want.Answers) &&
		slices.Equal(again.cards, cards)
}

func withoutEmptyEnd(cells []string) []string {
	for len(cells) > 0 && cells[len(cells)-1] == "" {
		cells = cells[:len(cells)-1]
	}
	return cells
}
