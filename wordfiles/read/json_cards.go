package read

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/tailscale/hujson"
	"golang.org/x/net/html"

	"typelane/wordfiles"
	"typelane/wordfiles/guess"
	"typelane/wordfiles/plaintext"
)

// maxJSONCells bounds the empty cells of cards that have few keys in common.
const maxJSONCells = 2 * maxJSONValues

// A cardSet is the cards that are found in one way, under a header of their keys.
type cardSet struct {
	header []string
	rows   rowList
	// alike counts the objects that start with the same key as the first one, as cards do and lessons don't.
	objects, alike int
	firstKey       string
}

// A cardFinder walks JSON once, and collects all that may be cards.
type cardFinder struct {
	firstLine, cells int
	lines            plaintext.LineCounter
	// listed are the objects or arrays in an array, and pairs are members such as "gato": "cat".
	listed, pairs cardSet
	// keyed are the objects in an object, by depth, as in {"gato": {"en": "cat"}}.
	keyed [maxJSONDepth]cardSet
}

// cardsTable takes the listed cards, or else the outermost keyed ones that are alike, or else the pairs, or returns nil.
func cardsTable(in input, root *hujson.Value) (*wordfiles.Table, error) {
	f := &cardFinder{firstLine: in.firstLine, lines: plaintext.LineCounter{Text: in.text}}
	f.search(root, "", 0)
	cards := f.listed
	areAlike := func(set cardSet) bool { return set.alike > 1 && guess.NearlyAll(set.alike, set.objects) }
	if depth := slices.IndexFunc(f.keyed[:], areAlike); len(cards.rows) == 0 && depth >= 0 {
		cards = f.keyed[depth]
	}
	if len(cards.rows) == 0 {
		cards = f.pairs
	}
	if f.cells > maxJSONCells {
		return nil, wordfiles.Errorf("the JSON's cards have too many different keys").With(wordfiles.Advice("give each card the same keys"))
	}
	if len(cards.rows) == 0 {
		return nil, nil
	}
	// One name for all the rows, such as "cards", is no lesson.
	if !slices.ContainsFunc(cards.rows, func(row wordfiles.TableRow) bool { return row.Lesson != cards.rows[0].Lesson }) {
		for i := range cards.rows {
			cards.rows[i].Lesson = ""
		}
	}
	var header rowList
	header.add(wordfiles.TableRow{Line: in.firstLine, Cells: cards.header})
	table := slices.Insert(cards.rows, 0, header...).table(wordfiles.Structured, "JSON with cards")
	table.HasHeader = len(header) > 0
	return table, nil
}

// search looks for cards inside a value.
func (f *cardFinder) search(v *hujson.Value, lesson string, depth int) {
	for _, element := range elementsOf(v) {
		switch {
		case element.Value.Kind() == '{':
			line := f.lineOf(&element)
			if !f.searchLesson(&element, depth+1) {
				f.add(&f.listed, line, f.listed.cellsOf(&element, ""), lesson)
			}
		case slices.ContainsFunc(elementsOf(&element), func(cell hujson.Value) bool { return isLiteral(&cell) }):
			f.add(&f.listed, f.lineOf(&element), itemsOf(&element, glossOf), lesson)
		default:
			f.search(&element, lesson, depth+1)
		}
	}
	for _, member := range membersOf(v) {
		key, value := textOf(&member.Name), &member.Value
		if value.Value.Kind() == '{' {
			f.add(&f.keyed[depth], f.lineOf(value), f.keyed[depth].cellsOf(value, key), lesson)
			f.search(value, lesson, depth+1)
			continue
		}
		if gloss := glossOf(value); gloss != "" && (depth > 0 || key != "name" && key != "title" && key != "words") {
			f.add(&f.pairs, f.lineOf(value), []string{withoutEntities(key), gloss}, "")
		}
		f.search(value, plaintext.Clean(key), depth+1)
	}
}

// searchLesson reports whether an object has cards of its own, under a key such as "cards".
func (f *cardFinder) searchLesson(v *hujson.Value, depth int) bool {
	rowsBefore := len(f.listed.rows)
	name := sync.OnceValue(func() string { return lessonName(v) })
	for _, member := range membersOf(v) {
		if key := textOf(&member.Name); isCollectionName(key) {
			f.search(&member.Value, cmp.Or(name(), plaintext.Clean(key)), depth+1)
		}
	}
	return len(f.listed.rows) > rowsBefore
}

// cellsOf counts an object, and returns its cells in the set's columns. Its name is its key, if it has one.
func (s *cardSet) cellsOf(v *hujson.Value, name string) (cells []string) {
	if isWord(name) {
		cells = s.put(cells, "word ", withoutEntities(name)) // The space keeps it apart from a member of that name.
	}
	for i, member := range membersOf(v) {
		key := textOf(&member.Name)
		if i == 0 {
			s.firstKey, s.objects = cmp.Or(s.firstKey, key), s.objects+1
			if key == s.firstKey {
				s.alike++
			}
		}
		if items := itemsOf(&member.Value, cellOf); len(items) > 0 && guess.IsOptionName(key) || len(items) > 1 && guess.IsKeyName(key) {
			// A quiz's key counts the options, so each needs a column.
			for i, option := range items {
				cells = s.put(cells, key+" "+strconv.Itoa(i+1), option)
			}
		} else if gloss := glossOf(&member.Value); gloss != "" {
			cells = s.put(cells, key, gloss)
		}
	}
	return cells
}

func (f *cardFinder) add(set *cardSet, line int, cells []string, lesson string) {
	f.cells += len(cells)
	if f.cells <= maxJSONCells {
		set.rows.add(wordfiles.TableRow{Line: line, Cells: cells, Lesson: lesson})
	}
}

// put sets the cell in a key's column.
func (s *cardSet) put(cells []string, key, text string) []string {
	column := slices.Index(s.header, key)
	if column < 0 && len(s.header) == maxWidth {
		return cells
	}
	if column < 0 {
		column, s.header = len(s.header), append(s.header, key)
	}
	return WithCell(cells, column, text)
}

// isWord tells the key of a card from a mere id, such as "q1".
func isWord(key string) bool {
	return key != "" && !strings.ContainsAny(key[len(key)-1:], "0123456789")
}

func isCollectionName(key string) bool {
	names := []string{"words", "cards", "flashcards", "items", "entries", "vocabulary", "vocab", "terms", "questions", "phrases", "lessons", "vokabeln"}
	return slices.Contains(names, strings.ToLower(key))
}

// lessonName returns an object's name or title, or else its first text.
func lessonName(v *hujson.Value) string {
	for _, member := range membersOf(v) {
		if text := cellOf(&member.Value); text != "" && isTitleKey(textOf(&member.Name)) {
			return plaintext.Clean(text)
		}
	}
	return plaintext.Clean(cmp.Or(itemsOf(v, cellOf)...))
}

func (f *cardFinder) lineOf(v *hujson.Value) int {
	return f.firstLine - 1 + f.lines.At(v.StartOffset)
}

// itemsOf returns the text of each of the first values in an array or an object.
func itemsOf(v *hujson.Value, text func(*hujson.Value) string) (items []string) {
	elements, members := elementsOf(v), membersOf(v)
	for i := range min(len(elements), maxWidth) {
		items = append(items, text(&elements[i]))
	}
	for i := range min(len(members), maxWidth) {
		items = append(items, text(&members[i].Value))
	}
	return items
}

// glossOf returns the text of a literal, or the different texts of an array as alternatives.
func glossOf(v *hujson.Value) string {
	if v.Value.Kind() != '[' {
		return cellOf(v)
	}
	return strings.Join(wordfiles.Distinct(itemsOf(v, cellOf)), "; ")
}

func cellOf(v *hujson.Value) string { return withoutEntities(textOf(v)) }

var entityPattern = plaintext.LazyRegexp(`&#?\w+;`)

// withoutEntities decodes the HTML entities that end in a semicolon. A text that is just one entity is about that entity.
func withoutEntities(text string) string {
	if !strings.Contains(text, "&") {
		return text
	}
	return entityPattern().ReplaceAllStringFunc(text, func(entity string) string {
		decoded := html.UnescapeString(entity)
		// HTML would also decode the start of an unknown name, such as "&not" in "&notes;".
		if entity == strings.TrimSpace(text) || decoded != ";" && strings.HasSuffix(decoded, ";") {
			return entity
		}
		return decoded
	})
}
