package wordfiles

import (
	"cmp"
	"context"
	"errors"
	"maps"
	"slices"
	"strings"
	"unicode/utf8"

	"typelane/wordfiles/plaintext"
)

// ErrDuplicate is matched by the error of [Library.Add] when the wordfile has
// the entry already.
var ErrDuplicate error = constError("already in the list")

func duplicateError(prompt string) error {
	return Errorf("%s is %v", Excerpt(prompt), ErrDuplicate).Wrapping(ErrDuplicate)
}

// Add appends an entry to a wordfile, in the file's own encoding, separator and
// line ends, and returns where it went. With no answers it is a copied word. A
// prompt that is there already gains any new answers.
//
// A built-in wordfile, the system's, another game's, or a read-only one is first copied to the
// player's folder. A new name or path creates the file. Add refuses an entry
// that would not read back as given, or would change how the others read, and
// several processes may add to one file at once.
func (l Library) Add(ctx context.Context, nameOrPath string, e Entry, opts Options) (Source, error) {
	e, err := cleanEntry(e)
	if err != nil {
		return Source{}, InFile(nameOrPath, err)
	}
	return l.change(ctx, nameOrPath, Change{Kind: Adding, Prompt: e.Prompt}, opts, func(data, path string, opts Options) (string, error) {
		changed, _, err := withEntries(data, path, []Entry{e}, opts)
		return changed, err
	})
}

// An Amendment is an answer that a game did not accept, and the player says is right.
type Amendment struct {
	Entry Entry `json:"entry"`
	// Shown is the text that was asked about: the entry's prompt, or its answer in a reversed game.
	Shown string `json:"shown"`
	// Played is how the file was read for the game, if that is known.
	Played *Options `json:"played,omitempty"`
}

// Amend is Add for an amendment. It makes no new list, and writes only into columns that still hold the card:
// those that the game was dealt from, or else those that opts give.
func (l Library) Amend(ctx context.Context, nameOrPath string, a Amendment, opts Options) (Source, error) {
	e, err := cleanEntry(a.Entry)
	if err != nil {
		return Source{}, InFile(nameOrPath, err)
	}
	return l.changeExisting(ctx, nameOrPath, Change{Kind: Adding, Prompt: e.Prompt}, opts, func(data, path string, opts Options) (string, error) {
		readings := []Options{opts}
		if a.Played != nil {
			played := *a.Played
			if played.Encoding == "utf-8" {
				played.Encoding = "" // The guess finds UTF-8 anyway, and also notices if the file has been saved in another.
			}
			readings = []Options{played, opts}
		}
		for _, reading := range readings {
			if d, err := parse(data, path, reading); err == nil && a.isAskedBy(d.list) {
				changed, _, err := withEntries(data, path, []Entry{e}, reading)
				return changed, err
			}
		}
		return "", Errorf("the answer is not added, since the list no longer asks for %s", Excerpt(a.Shown))
	})
}

func (a Amendment) isAskedBy(list *List) bool {
	reversed := a.Entry.Prompt != a.Shown
	for e := range list.All() {
		if !reversed && e.Prompt == a.Shown || reversed && slices.Contains(e.Answers, a.Shown) {
			return true
		}
	}
	return false
}

// Added tells what became of some entries.
type Added struct {
	Source          Source
	New, Duplicates []Entry
}

// printableEntry returns e in the form in which the reader gives cells.
func printableEntry(e Entry) (Entry, error) {
	texts := append([]string{e.Prompt}, e.Answers...)
	for i, text := range texts {
		if !utf8.ValidString(text) {
			return Entry{}, Errorf("%s is not UTF-8", Excerpt(text)).With(Advice("check the terminal's encoding"))
		}
		texts[i] = plaintext.Clean(text)
	}
	if texts[0] == "" {
		return Entry{}, errors.New("the prompt is empty; give a word to add")
	}
	return Entry{texts[0], slices.DeleteFunc(texts[1:], func(text string) bool { return text == "" })}, nil
}

// cleanEntry returns e as the reader would give it.
func cleanEntry(e Entry) (Entry, error) {
	e, err := printableEntry(e)
	return Entry{e.Prompt, distinct(e.Answers)}, err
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
	card    Entry
	cells   []string
	section string
}

// newAddition prepares to add some entries. A file with nothing in it first gets its heading.
func newAddition(data, path string, entries []Entry, opts Options) (*addition, error) {
	prompts := map[string]bool{}
	for _, e := range entries {
		prompts[e.Prompt] = true
	}
	wanted := func(_ int, card Entry) bool { return prompts[card.Prompt] }
	s, err := surveyOf(data, path, opts, wanted)
	if err == nil && s.blank {
		data, err = blankFile(path, opts)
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
	for old := range s.list.All() {
		if prompts[old.Prompt] {
			a.accepted[old.Prompt] = slices.Clone(s.list.Accepted(old))
		}
	}
	return a, nil
}

// withEntries returns the bytes of a file with some clean entries added. The old bytes all stay.
func withEntries(data, path string, entries []Entry, opts Options) (string, Added, error) {
	a, err := newAddition(data, path, entries, opts)
	if err != nil {
		return "", Added{}, err
	}
	for _, e := range entries {
		lacking, isNew := a.admit(e)
		if !isNew {
			continue
		}
		for _, card := range a.fit(Entry{e.Prompt, lacking}) {
			cells, err := a.cellsOf(card, a.tagCells(a.first[e.Prompt].row, a.picked))
			if err != nil {
				return "", Added{}, err
			}
			a.rows = append(a.rows, newRow{card, cells, a.sectionFor(e.Prompt)})
		}
	}
	changed, err := a.write()
	return changed, a.Added, err
}

// admit counts an entry as new or as a duplicate, and returns those of its answers that the list lacks.
func (a *addition) admit(e Entry) (lacking []string, isNew bool) {
	old, known := a.accepted[e.Prompt]
	lacking = slices.DeleteFunc(slices.Clone(e.Answers), func(answer string) bool { return slices.Contains(old, answer) })
	if known && len(lacking) == 0 {
		a.Duplicates = append(a.Duplicates, e)
		return nil, false
	}
	a.New, a.accepted[e.Prompt] = append(a.New, e), append(old, lacking...)
	return lacking, true
}

// sectionFor keeps a known prompt under its heading, and puts a new one where it is played.
func (a *addition) sectionFor(prompt string) string {
	if r, known := a.first[prompt]; known {
		return r.section
	}
	for _, picked := range a.picked {
		for _, tag := range a.tags.found {
			if _, isSection := a.sectionEnds[tag]; isSection && strings.EqualFold(tag, plaintext.Clean(picked)) {
				return tag
			}
		}
	}
	return a.tags.section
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
		changed, err := a.inserted(places, below, cautious)
		if err == nil {
			changed, err = a.appended(changed, last, cautious)
		}
		switch {
		case err != nil:
			return "", err
		case len(changed) > MaxFileSize:
			return "", ErrTooLarge
		case a.wouldRead(changed, cards):
			return changed, nil
		}
	}
	return "", Errorf("%s is not added, since the file would then be read differently", Excerpt(a.rows[0].card.Prompt)).
		With(Advice(settleAdvice))
}

// placeRows sorts the new rows into those that go below the last rows of earlier lessons, and those for the end.
func (a *addition) placeRows() (below map[place][]newRow, last []newRow) {
	below = map[place][]newRow{}
	for _, r := range a.rows {
		if at := a.sectionEnds[r.section]; r.section != a.tags.section {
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

// inserted returns the bytes of the file with rows below some places, each of which has a heading somewhere after it.
func (a *addition) inserted(places []place, rows map[place][]newRow, cautious bool) (string, error) {
	if places == nil {
		return a.data, nil
	}
	text, encoded, err := a.asWritten(a.data)
	if err != nil {
		return "", err
	}
	return encoded(withLines(text, places, func(at place, lines, end string) string {
		var below strings.Builder
		for _, r := range rows[at] {
			below.WriteString(a.line(r, cautious) + end)
		}
		return lines + end + below.String()
	}))
}

// appended returns bytes with rows after the last entry. It decodes nothing, so it suits a file with any damage.
func (a *addition) appended(data string, rows []newRow, cautious bool) (string, error) {
	if rows == nil {
		return data, nil
	}
	text, err := a.spell(rows, cautious)
	if err == nil {
		text, err = encode(text, a.charset)
	}
	if err != nil {
		return "", err
	}
	tail, err := encode(a.tail, a.charset)
	head, found := strings.CutSuffix(data, tail)
	if err != nil || !found {
		return "", errors.New("nothing is added, since the end of the file is damaged; " + settleAdvice)
	}
	return head + text + tail, nil
}
