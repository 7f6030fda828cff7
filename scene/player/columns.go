package player

import (
	"errors"
	"maps"
	"reflect"
	"slices"

	"typelane/wordfiles"
	"typelane/wordfiles/library"
)

// Setting is one of the things about a wordfile that the reader guesses and the player can choose.
type Setting int

// The settings.
const (
	PromptColumn Setting = iota
	AnswerColumns
	Header
	Title
	Separator
	Encoding
	Sheet
	Marking
	Tags
)

// copy sets the setting in one set of options as it is in another.
func (s Setting) copy(to *wordfiles.Options, from wordfiles.Options) {
	switch s {
	case PromptColumn:
		to.PromptColumn = from.PromptColumn
	case AnswerColumns:
		to.AnswerColumns = from.AnswerColumns
	case Header:
		to.Header, to.NoHeader = from.Header, from.NoHeader
	case Title:
		to.Title, to.NoTitle = from.Title, from.NoTitle
	case Separator:
		to.Separator = from.Separator
	case Encoding:
		to.Encoding, to.LegacyEncoding = from.Encoding, from.LegacyEncoding
	case Sheet:
		to.Sheet = from.Sheet
	case Marking:
		to.Marking = from.Marking
	case Tags:
		to.Tags, to.First, to.Last = from.Tags, from.First, from.Last
	}
}

func (s Setting) same(a, b wordfiles.Options) bool {
	var onlyA, onlyB wordfiles.Options
	s.copy(&onlyA, a)
	s.copy(&onlyB, b)
	return reflect.DeepEqual(onlyA, onlyB)
}

// with returns the reading with a setting changed. That beats a flag, and frees the settings that depended on it.
func (r reading) with(setting Setting, value wordfiles.Options, prompt int) reading {
	freed := []Setting{setting}
	switch {
	case setting == Separator, setting == Sheet:
		freed = append(freed, PromptColumn, AnswerColumns, Tags)
	case setting == PromptColumn && slices.Contains(r.options().AnswerColumns, value.PromptColumn):
		freed = append(freed, AnswerColumns, Tags)
	case setting != Tags && setting != Marking:
		freed = append(freed, Tags)
	}
	for _, s := range freed {
		s.copy(&r.flags, wordfiles.Options{})
		s.copy(&r.chosen, wordfiles.Options{})
	}
	setting.copy(&r.chosen, value)
	if setting == AnswerColumns && slices.Contains(value.AnswerColumns, prompt) {
		r.flags.PromptColumn, r.chosen.PromptColumn = 0, prompt // Otherwise the guess would move to another column.
	}
	return r
}

const maxCardsShown = 12

// Columns is how one wordfile is read, for the player to check and correct. Keys wait while the file is read.
type Columns struct {
	readings *Readings
	key      string
	loaded   reading
	// open has the texts that a quiz lets the screen show. It is fixed at the start, so no change uncovers anything.
	open map[string]bool

	// Read tells that the rest has been filled in.
	Read bool
	// Reading has every setting in force, as far as the reader got.
	Reading wordfiles.Reading
	// Cards are the first of Count.
	Cards   []Card
	Count   int
	Notes   []wordfiles.Note
	Err     error
	Secrecy Secrecy
	piped   bool
}

// Columns opens a wordfile.
func (rs *Readings) Columns(key string) *Columns {
	c, look := &Columns{readings: rs, key: key}, rs.saves.secrecy()
	rs.work.await(func() func() {
		next := Columns{readings: rs, key: key, Secrecy: look().For(key)}
		next.fill(rs.load(key, forList, nil))
		return func() { *c = next }
	})
	return c
}

// fill runs in the background, on a copy.
func (c *Columns) fill(loaded wordfile, err error) {
	c.Read, c.loaded, c.Err = true, loaded.reading, c.Secrecy.Failure(err)
	c.piped = errors.Is(err, errUnreadPipe) || c.readings.library.wordsInMemory.has(c.key)
	c.Reading, c.Cards, c.Count, c.Notes = wordfiles.Reading{}, nil, 0, nil
	if failure, ok := errors.AsType[*wordfiles.Error](err); ok && failure.Reading != nil {
		c.Reading = *failure.Reading
	} else if err == nil {
		c.Reading, c.Count, c.Notes = loaded.list.Reading, loaded.list.Len(), loaded.list.Notes
	}
	for setting := range Tags + 1 {
		if c.Chosen(setting) && (err != nil || setting == Tags) {
			setting.copy(&c.Reading.Options, c.loaded.options())
		}
	}
	isFirst := c.open == nil
	if isFirst {
		c.openHeadings()
	}
	if err != nil {
		return
	}
	from := sideOf(c.loaded.options())
	for entry := range loaded.list.All() {
		entry.Answers = loaded.list.Accepted(entry)
		card := c.Secrecy.card(entry, from)
		c.open[card.Prompt] = c.open[card.Prompt] || isFirst
		card.Prompt = c.Show(card.Prompt)
		c.Cards = append(c.Cards, card)
		if len(c.Cards) == maxCardsShown {
			break
		}
	}
}

func (c *Columns) openHeadings() {
	c.open = map[string]bool{"": true}
	for _, row := range append([][]string{c.Reading.Tags}, c.Reading.Rows[:c.Reading.HeadingRows()]...) {
		for _, text := range row {
			c.open[text] = true
		}
	}
}

// Show returns a text from the file, or Covered if a quiz may be asking for it.
func (c *Columns) Show(text string) string {
	if c.Secrecy.Hides() && !c.open[text] {
		return Covered
	}
	return text
}

// Chosen reports whether a setting comes from the player or a flag, and not from a guess.
func (c *Columns) Chosen(setting Setting) bool {
	return !setting.same(c.loaded.options(), wordfiles.Options{})
}

// Locked tells why nothing can be changed, or is empty.
func (c *Columns) Locked() string {
	switch {
	case c.piped && c.readings.library.onPage:
		return "This list came in a link, so this cannot be changed."
	case c.piped:
		return "A pipe is read only once, so this cannot be changed."
	case c.Secrecy.IsSaved():
		return c.Secrecy.Reason()
	}
	return ""
}

// Change gives a setting the value that it has in some options, stores that, and reads the file again. The zero value
// leaves it to the guess, and so does one that the guess agrees with: such a game is of the same kind as before.
func (c *Columns) Change(setting Setting, value wordfiles.Options) {
	if !c.Read || c.Locked() != "" {
		return
	}
	rs, next := c.readings, *c
	next.open = maps.Clone(c.open)
	rs.work.await(func() func() {
		r, prompt := rs.latest(next.key), next.Reading.Options.PromptColumn
		if setting == Encoding {
			// Where the file would raise the question, the choice is its answer, which ends if the file becomes UTF-8.
			if _, err := rs.loadAs(next.key, r.with(Encoding, wordfiles.Options{}, prompt)); QuestionIn(err) != nil {
				value = wordfiles.Options{LegacyEncoding: value.Encoding}
			}
		}
		next.fill(rs.loadLoosely(next.key, r.with(setting, value, prompt), setting))
		if QuestionIn(next.Err) == nil {
			rs.remember(next.key, next.loaded)
		}
		return func() { *c = next }
	})
}

// loadAs reads a wordfile in a way that is only being tried.
func (rs *Readings) loadAs(key string, r reading) (wordfile, error) {
	loaded, err := rs.library.loadWordfile(key, forList, func(library.Source) reading { return r }, nil)
	loaded.reading = r
	return loaded, rs.asking(key, err)
}

// loadLoosely reads a wordfile, and leaves the setting that has changed to the guess if that makes no difference.
func (rs *Readings) loadLoosely(key string, r reading, changed Setting) (wordfile, error) {
	loaded, err := rs.loadAs(key, r)
	for _, setting := range []Setting{changed, PromptColumn} {
		looser := loaded.reading
		setting.copy(&looser.chosen, wordfiles.Options{})
		if err != nil || setting != changed && changed != AnswerColumns || setting.same(looser.chosen, loaded.reading.chosen) {
			continue
		}
		if guessed, err := rs.loadAs(key, looser); err == nil && reflect.DeepEqual(guessed.list.Reading.Options, loaded.list.Reading.Options) {
			loaded = guessed
		}
	}
	return loaded, err
}

// Accept remembers that the player has seen the doubts, so that they are asked only once.
func (c *Columns) Accept() {
	if len(c.Reading.Doubts) > 0 && c.Err == nil && !c.loaded.remembered && !c.piped && !c.Secrecy.Hides() {
		rs, key := c.readings, c.key
		rs.work.await(func() func() {
			if latest := rs.latest(key); !latest.remembered {
				rs.remember(key, latest)
			}
			return func() {}
		})
	}
}
