package read

import (
	"cmp"
	"regexp"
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
const maxJSONCells = 4 * maxJSONValues

// A cardFinder walks JSON for cards: the objects or arrays in an array, or else members such as "gato": "cat".
type cardFinder struct {
	in    input
	lines plaintext.LineCounter
	// header has the keys of the cards, and cells counts those of all the rows.
	header      []string
	cells       int
	rows, pairs rowList
	// cardDepth, unless 0, is where objects are cards though they are in no array: {"gato": {"en": "cat"}}.
	cardDepth int
	// firstKeys has the first key of each object that is no card, by depth.
	firstKeys [maxJSONDepth][]string
}

// cardsTable returns nil if there are no cards.
func cardsTable(in input, root *hujson.Value) (*wordfiles.Table, error) {
	find := func(cardDepth int) *cardFinder {
		f := &cardFinder{in: in, lines: plaintext.LineCounter{Text: in.text}, cardDepth: cardDepth}
		f.search(root, "", 0)
		return f
	}
	f := find(0)
	if depth := slices.IndexFunc(f.firstKeys[:], areAlike); len(f.rows) == 0 && depth > 0 {
		f = find(depth)
	}
	switch {
	case f.cells > maxJSONCells:
		return nil, wordfiles.Errorf("the JSON's cards have too many different keys").With(wordfiles.Advice("give each card the same keys"))
	case len(f.rows) == 0 && len(f.pairs) == 0:
		return nil, nil
	case len(f.rows) == 0:
		f.header, f.rows = nil, f.pairs
	}
	// One name for all the rows, such as "cards", is no lesson.
	if !slices.ContainsFunc(f.rows, func(row wordfiles.TableRow) bool { return row.Lesson != f.rows[0].Lesson }) {
		for i := range f.rows {
			f.rows[i].Lesson = ""
		}
	}
	var header rowList
	header.add(wordfiles.TableRow{Line: in.firstLine, Cells: f.header})
	table := slices.Insert(f.rows, 0, header...).table(wordfiles.Structured, "JSON with cards")
	table.HasHeader = len(header) > 0
	return table, nil
}

// areAlike reports whether nearly all of several objects start with the same key, as cards do and lessons don't.
func areAlike(firstKeys []string) bool {
	alike := 0
	for _, key := range firstKeys {
		if key == firstKeys[0] {
			alike++
		}
	}
	return alike > 1 && alike*5 >= len(firstKeys)*4
}

// search looks inside a value that is no card itself.
func (f *cardFinder) search(v *hujson.Value, lesson string, depth int) {
	for _, element := range elementsOf(v) {
		switch {
		case element.Value.Kind() == '{':
			f.card(&element, "", lesson, depth+1)
		case slices.ContainsFunc(elementsOf(&element), func(cell hujson.Value) bool { return isLiteral(&cell) }):
			f.add(&f.rows, f.lineOf(&element), itemsOf(&element, glossOf), lesson)
		default:
			f.search(&element, lesson, depth+1)
		}
	}
	for i, member := range membersOf(v) {
		key, value := textOf(&member.Name), &member.Value
		if i == 0 {
			f.firstKeys[depth] = append(f.firstKeys[depth], key)
		}
		switch gloss := glossOf(value); {
		case depth+1 == f.cardDepth && value.Value.Kind() == '{':
			f.card(value, key, lesson, depth+1)
		case value.Value.Kind() == '{':
			f.search(value, lesson, depth+1)
		case gloss != "" && (depth > 0 || key != "name" && key != "title" && key != "words"):
			f.add(&f.pairs, f.lineOf(value), []string{withoutEntities(key), gloss}, "")
			fallthrough
		default:
			f.search(value, plaintext.Clean(key), depth+1)
		}
	}
}

// card adds the row of an object, unless it is a lesson with cards of its own. Its name is its key, if it has one.
func (f *cardFinder) card(v *hujson.Value, name, lesson string, depth int) {
	line, rowsBefore := f.lineOf(v), len(f.rows)
	ownName := sync.OnceValue(func() string { return lessonName(v, name) })
	for _, member := range membersOf(v) {
		if key := textOf(&member.Name); isCollectionName(key) {
			f.search(&member.Value, cmp.Or(ownName(), plaintext.Clean(key)), depth+1)
		}
	}
	if len(f.rows) > rowsBefore {
		return
	}
	var cells []string
	if isWord(name) {
		cells = f.put(cells, "word ", withoutEntities(name)) // The space keeps it apart from a member of that name.
	}
	for _, member := range membersOf(v) {
		key := textOf(&member.Name)
		if items := itemsOf(&member.Value, cellOf); len(items) > 0 && guess.IsOptionName(key) || len(items) > 1 && guess.IsKeyName(key) {
			// A quiz's key counts the options, so each needs a column.
			for i, option := range items {
				cells = f.put(cells, key+" "+strconv.Itoa(i+1), option)
			}
		} else if gloss := glossOf(&member.Value); gloss != "" {
			cells = f.put(cells, key, gloss)
		}
	}
	f.add(&f.rows, line, cells, lesson)
}

// isWord tells the key of a card from a mere id, such as "q1".
func isWord(key string) bool {
	return key != "" && !strings.ContainsAny(key[len(key)-1:], "0123456789")
}

func isCollectionName(key string) bool {
	names := []string{"words", "cards", "flashcards", "items", "entries", "vocabulary", "vocab", "terms", "questions", "phrases", "lessons", "vokabeln"}
	return slices.Contains(names, strings.ToLower(key))
}

// lessonName returns an object's name or title, or else its key, or else its first text.
func lessonName(v *hujson.Value, key string) string {
	for _, member := range membersOf(v) {
		if text := cellOf(&member.Value); text != "" && isTitleKey(textOf(&member.Name)) {
			return plaintext.Clean(text)
		}
	}
	return plaintext.Clean(cmp.Or(key, cmp.Or(itemsOf(v, cellOf)...)))
}

func (f *cardFinder) lineOf(v *hujson.Value) int {
	return f.in.firstLine - 1 + f.lines.At(v.StartOffset)
}

// put sets the cell in a key's column.
func (f *cardFinder) put(cells []string, key, text string) []string {
	column := slices.Index(f.header, key)
	if column < 0 && len(f.header) == maxWidth || f.cells > maxJSONCells {
		return cells
	}
	if column < 0 {
		column, f.header = len(f.header), append(f.header, key)
	}
	cells = append(cells, make([]string, max(0, column+1-len(cells)))...)
	cells[column] = text
	return cells
}

func (f *cardFinder) add(rows *rowList, line int, cells []string, lesson string) {
	f.cells += len(cells)
	rows.add(wordfiles.TableRow{Line: line, Cells: cells, Lesson: lesson})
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
	var texts []string
	for _, text := range itemsOf(v, cellOf) {
		if text != "" && !slices.Contains(texts, text) {
			texts = append(texts, text)
		}
	}
	return strings.Join(texts, "; ")
}

func cellOf(v *hujson.Value) string { return withoutEntities(textOf(v)) }

var entityPattern = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`&#?\w+;`) })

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
