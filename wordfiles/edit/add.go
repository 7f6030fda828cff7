package edit

import (
	"cmp"
	"errors"
	"maps"
	"slices"
	"strings"
	"unicode/utf8"

	"typelane/wordfiles"
	"typelane/wordfiles/plaintext"
	"typelane/wordfiles/read"
)

// ErrDuplicate is matched by the error of [Add] when the wordfile has
// the entry already.
var ErrDuplicate = errors.New("already in the list")

func duplicateError(prompt string) error {
	return wordfiles.Errorf("%s is %v", wordfiles.Excerpt(prompt), ErrDuplicate).Wrapping(ErrDuplicate)
}

// An Amendment is an answer that a game did not accept, and the player says is right.
type Amendment struct {
	Entry wordfiles.Entry `json:"entry"`
	// Shown is the text that was asked about: the entry's prompt, or its answer in a reversed game.
	Shown string `json:"shown"`
	// Played is how the file was read for the game, if that is known.
	Played *wordfiles.Options `json:"played,omitempty"`
}

// Amend is [Add] for an amendment. It writes only into columns that still hold the card: those that the game was dealt
// from, or else those that opts give.
func Amend(data, path string, a Amendment, opts wordfiles.Options) (string, error) {
	readings := []wordfiles.Options{opts}
	if a.Played != nil {
		played := *a.Played
		if played.Encoding == "utf-8" {
			played.Encoding = "" // UTF-8 needs no name, and without one it is noticed if the file has been saved in another.
		}
		readings = []wordfiles.Options{played, opts}
	}
	for _, reading := range readings {
		if d, err := parse(data, path, reading, nil); err == nil && a.isAskedBy(d.List) {
			changed, _, err := Add(data, path, []wordfiles.Entry{a.Entry}, reading)
			return changed, err
		}
	}
	return "", wordfiles.Errorf("the answer is not added, since the list no longer asks for %s", wordfiles.Excerpt(a.Shown))
}

func (a Amendment) isAskedBy(list *wordfiles.List) bool {
	reversed := a.Entry.Prompt != a.Shown
	for e := range list.All() {
		if !reversed && e.Prompt == a.Shown || reversed && slices.Contains(e.Answers, a.Shown) {
			return true
		}
	}
	return false
}

// Added tells what became of some entries.
type Added struct{ New, Duplicates []wordfiles.Entry }

// Cleaned returns e in the form in which the reader gives cells.
func Cleaned(e wordfiles.Entry) (wordfiles.Entry, error) {
	texts := append([]string{e.Prompt}, e.Answers...)
	for i, text := range texts {
		if !utf8.ValidString(text) {
			return wordfiles.Entry{}, wordfiles.Errorf("%s is not UTF-8", wordfiles.Excerpt(text)).With(wordfiles.Advice("check the terminal's encoding"))
		}
		texts[i] = plaintext.Clean(text)
	}
	if texts[0] == "" {
		return wordfiles.Entry{}, errors.New("the prompt is empty; give a word to add")
	}
	return wordfiles.Entry{Prompt: texts[0], Answers: slices.DeleteFunc(texts[1:], func(text string) bool { return text == "" })}, nil
}

// An addition collects the rows that a file is to gain.
type addition struct {
	*survey
	Added
	// picked are the lessons that are played.
	picked []string
	// accepted has the answers that each of the new prompts has so far, and first its first row in the file.
	accepted map[string][]string
	first    map[string]placedRow
	rows     []newRow
}

// A newRow is a row that is to be written, with the card that it must make, and the lesson whose heading it goes under.
type newRow struct {
	card   wordfiles.Entry
	cells  []string
	lesson string
}

// newAddition prepares to add some entries. A file with nothing in it first gets its heading.
func newAddition(data, path string, entries []wordfiles.Entry, opts wordfiles.Options) (*addition, error) {
	prompts := map[string]bool{}
	for _, e := range entries {
		prompts[e.Prompt] = true
	}
	wanted := func(_ int, card wordfiles.Entry) bool { return prompts[card.Prompt] }
	s, err := surveyOf(data, path, opts, wanted)
	if err == nil && s.isBlank() {
		data, err = Blank(path, opts)
		if err == nil {
			s, err = surveyOf(data, path, opts, wanted)
		}
	}
	if err != nil {
		return nil, err
	}
	a := &addition{survey: s, picked: opts.Tags, accepted: map[string][]string{}, first: map[string]placedRow{}}
	for _, r := range slices.Backward(s.found) {
		a.first[r.card.Prompt] = r
	}
	for old := range s.List.All() {
		if prompts[old.Prompt] {
			a.accepted[old.Prompt] = slices.Clone(s.List.Accepted(old))
		}
	}
	return a, nil
}

// Add returns the bytes of a file with some clean entries added, in its own encoding, separator and line ends. The old
// bytes all stay. A prompt that is there already gains any new answers.
func Add(data, path string, entries []wordfiles.Entry, opts wordfiles.Options) (string, Added, error) {
	a, err := newAddition(data, path, entries, opts)
	if err != nil {
		return "", Added{}, err
	}
	for _, e := range entries {
		lacking, isNew := a.admit(e)
		if !isNew {
			continue
		}
		for _, card := range a.fit(wordfiles.Entry{Prompt: e.Prompt, Answers: lacking}) {
			cells, err := a.cellsOf(card, a.tagCells(a.first[e.Prompt].TableRow, a.picked))
			if err != nil {
				return "", Added{}, err
			}
			a.rows = append(a.rows, newRow{card, cells, a.lessonFor(e.Prompt)})
		}
	}
	changed, err := a.write()
	return changed, a.Added, err
}

// admit counts an entry as new or as a duplicate, and returns those of its answers that the list lacks.
func (a *addition) admit(e wordfiles.Entry) (lacking []string, isNew bool) {
	old, known := a.accepted[e.Prompt]
	lacking = slices.DeleteFunc(wordfiles.Distinct(slices.Clone(e.Answers)), func(answer string) bool { return slices.Contains(old, answer) })
	if known && len(lacking) == 0 {
		a.Duplicates = append(a.Duplicates, e)
		return nil, false
	}
	a.New, a.accepted[e.Prompt] = append(a.New, e), append(old, lacking...)
	return lacking, true
}

// lessonFor keeps a known prompt under its heading, and puts a new one where it is played.
func (a *addition) lessonFor(prompt string) string {
	if r, known := a.first[prompt]; known {
		return r.Lesson
	}
	for _, picked := range a.picked {
		for _, tag := range a.List.Reading.Tags {
			if _, isLesson := a.lessonEnds[tag]; isLesson && strings.EqualFold(tag, plaintext.Clean(picked)) {
				return tag
			}
		}
	}
	return a.LastLesson
}

// write returns the bytes of the file with the new rows, once it has proved that the file then reads as it should.
func (a *addition) write() (string, error) {
	if a.rows == nil {
		return "", duplicateError(a.Duplicates[0].Prompt)
	}
	below, last := a.placeRows()
	places := slices.SortedFunc(maps.Keys(below), func(a, b place) int { return cmp.Compare(a.index, b.index) })
	var cards []uint64
	next := 0
	for _, at := range places {
		cards, next = append(cards, a.cards[next:at.index+1]...), at.index+1
		cards = append(cards, hashesOf(below[at])...)
	}
	cards = slices.Concat(cards, a.cards[next:], hashesOf(last))
	for _, cautious := range []bool{false, true} {
		changed, err := a.rewritten(func(text string) (string, error) {
			return a.appended(a.inserted(text, places, below, cautious), last, cautious)
		})
		switch {
		case err != nil:
			return "", err
		case len(changed) > wordfiles.MaxFileSize:
			return "", wordfiles.ErrTooLarge
		case a.wouldRead(changed, cards):
			return changed, nil
		}
	}
	return "", wordfiles.Errorf("%s is not added, since the file would then be read differently", wordfiles.Excerpt(a.rows[0].card.Prompt)).
		With(wordfiles.Advice(settleAdvice))
}

// placeRows sorts the new rows into those that go below the last rows of earlier lessons, and those for the end.
func (a *addition) placeRows() (below map[place][]newRow, last []newRow) {
	below = map[place][]newRow{}
	for _, r := range a.rows {
		if at := a.lessonEnds[r.lesson]; r.lesson != a.LastLesson {
			below[at] = append(below[at], r)
		} else {
			last = append(last, r)
		}
	}
	return below, last
}

func hashesOf(rows []newRow) (cards []uint64) {
	for _, r := range rows {
		cards = append(cards, hashOf(r.card))
	}
	return cards
}

// inserted returns the text of the file with rows below some places, each of which has a heading somewhere after it.
func (a *addition) inserted(text string, places []place, rows map[place][]newRow, cautious bool) string {
	return withLines(text, places, func(at place, lines, end string) string {
		var below strings.Builder
		for _, r := range rows[at] {
			below.WriteString(a.line(r, cautious) + end)
		}
		return lines + end + below.String()
	})
}

// appended returns the text of the file with rows after the last entry.
func (a *addition) appended(text string, rows []newRow, cautious bool) (string, error) {
	var lines []string
	for _, r := range rows {
		line := a.line(r, cautious)
		if len(line) > plaintext.MaxLineSize {
			return "", errors.New("the entry is over 64 KiB long; shorten it")
		}
		lines = append(lines, line)
	}
	return a.inFence(text, func(inside string) (string, error) {
		switch {
		case lines == nil:
			return inside, nil
		case a.isWords():
			return read.AppendWords(inside, lines)
		case inside != "" && !strings.HasSuffix(inside, "\n") && !strings.HasSuffix(inside, "\r"):
			inside += a.newline()
		}
		return inside + strings.Join(lines, a.newline()) + a.newline(), nil
	})
}
