package wordfiles

import (
	"encoding/json"
	"slices"
	"strconv"
	"strings"

	"typelane/wordfiles/plaintext"
)

// errNotWords says that JSON is not monkeytype's, so it may hold cards.
const errNotWords constError = `each word must be a string, as in {"words": ["one", "two"]}, or a card, as in {"front": "uno", "back": "one"}`

// A recordReader finds cards in JSON: the objects or arrays in an array, or else members such as "gato": "cat".
type recordReader struct {
	*jsonReader
	keys        []string // of the objects, which are the header
	rows, pairs table
	// items are the texts in the array or object that was read last.
	items  []string
	inCard bool // what is nested in a card, such as its examples, is no card
	// cardDepth, unless 0, is where objects are cards though they are in no array: {"gato": {"en": "cat"}}.
	cardDepth int
	levels    [maxJSONDepth + 1]level
}

const maxJSONDepth = 16

// A level counts the objects at one depth, and those that start with the same key as the first.
type level struct {
	firstKey       string
	objects, alike int
}

func (l *level) meet(firstKey string) {
	l.objects++
	if l.objects == 1 {
		l.firstKey = firstKey
	}
	if firstKey == l.firstKey {
		l.alike++
	}
}

// readRecords reads the cards of b, and reports whether it has any.
func (d *document) readRecords(b body) (found bool, err error) {
	r, err := d.findRecords(b, 0)
	if depth := r.depthOfAlike(); err == nil && r.rows.text.Len() == 0 && depth > 0 {
		r, err = d.findRecords(b, depth)
	}
	if err != nil {
		return true, r.explain(err, "save the cards as CSV")
	}
	text := r.rows.text.String()
	if text == "" {
		text, d.tags.sections = r.pairs.text.String(), nil
	} else {
		var header table
		d.hasHeader = header.add(1, r.keys) > 0
		text = strings.TrimSuffix(header.text.String(), "\n") + "\n" + text
	}
	if text == "" {
		return false, nil
	}
	if len(d.tags.sections) == 1 { // "cards", and no lesson
		d.tags.sections = nil
	}
	d.format, d.converted = structured, jsonCards
	return true, d.readTable(text)
}

func (d *document) findRecords(b body, cardDepth int) (*recordReader, error) {
	r := &recordReader{jsonReader: newJSONReader(d, b), cardDepth: cardDepth}
	r.decoder.UseNumber()
	r.rows.lines = 1 // the header's
	if _, err := r.value("", 0); err != nil {
		return r, err
	}
	return r, r.checkEnd()
}

// depthOfAlike returns the least depth whose objects start with the same key, as cards do and lessons don't, or else 0.
func (r *recordReader) depthOfAlike() int {
	for depth, l := range r.levels {
		if l.objects > 1 && nearlyAll(l.alike, l.objects) {
			return depth
		}
	}
	return 0
}

// value reads the next value, which is the member called key, or else in an array. It returns its text if it has one.
func (r *recordReader) value(key string, depth int) (string, error) {
	token, err := r.decoder.Token()
	switch {
	case err != nil:
		return "", err
	case depth > maxJSONDepth:
		return "", ErrorAt(r.line(), "the JSON is nested too deeply").With(Advice("write it as an array of cards"))
	case r.rows.text.Len()+r.pairs.text.Len() > MaxFileSize:
		return "", ErrTooLarge
	}
	switch token := token.(type) {
	case json.Delim:
		if token == '[' {
			return r.array(key, depth)
		}
		return "", r.object(key, depth)
	case string:
		return token, nil
	case json.Number:
		return token.String(), nil
	case bool:
		if token {
			return "true", nil
		}
		return "false", nil
	}
	return "", nil
}

// array reads an array whose [ has been read. Inside another it is a row, and as a member it is a gloss.
func (r *recordReader) array(key string, depth int) (string, error) {
	line, rowsBefore, sectionsBefore := r.line(), r.rows.lines, len(r.tags.sections)
	var texts []string
	for r.decoder.More() {
		text, err := r.value("", depth+1)
		if err != nil {
			return "", err
		}
		if len(texts) < maxTableWidth {
			texts = append(texts, text)
		}
	}
	_, err := r.decoder.Token()
	r.items = slices.Clone(texts)
	switch {
	case r.inCard:
	case key == "" && depth > 0:
		r.rows.add(line, texts)
		return "", err
	case key != "" && r.rows.lines > rowsBefore && len(r.tags.sections) == sectionsBefore:
		r.tags.sections = append(r.tags.sections, section{rowsBefore + 1, plaintext.Clean(key)})
	}
	return strings.Join(distinct(texts), "; "), err
}

// object reads an object whose { has been read. In an array it is a card, or a lesson if it holds an array of cards.
func (r *recordReader) object(name string, depth int) error {
	line, rowsBefore, outer := r.line(), r.rows.lines, r.inCard
	var members [][2]string
	var texts []string
	isCard := depth > 0 && (name == "" || depth == r.cardDepth)
	name = strings.TrimSpace(name)
	if isCard && name != "" && !isDigit(name[len(name)-1]) { // "q1" is only an id
		members = append(members, [2]string{"word ", name})
	}
	for first := true; r.decoder.More(); first = false {
		token, err := r.decoder.Token()
		if err != nil {
			return err
		}
		key, _ := token.(string)
		if first {
			r.levels[depth].meet(key)
		}
		r.inCard = outer || isCard && !isListed(collectionNames, strings.ToLower(key))
		r.items = nil
		text, err := r.value(key+" ", depth+1) // the space tells an empty key from none
		r.inCard = outer
		if err != nil {
			return err
		}
		switch isAbout := depth == 0 && (key == "name" || key == "title" || key == "words"); {
		case len(members)+len(texts) >= maxTableWidth:
		case outer:
			texts = append(texts, text)
		case isCard && len(r.items) > 1 && (isOptionName(key) || isKeyName(key)):
			// A quiz's key counts the options, so each needs a column.
			for i, item := range r.items {
				members = append(members, [2]string{key + " " + strconv.Itoa(i+1), item})
			}
		case text == "":
		case isCard:
			members = append(members, [2]string{key, text})
		case !isAbout:
			r.pairs.add(r.line(), []string{key, text})
		}
	}
	r.items = texts
	if r.rows.lines == rowsBefore {
		r.rows.add(line, r.cellsOf(members))
	} else if len(members) > 0 && len(r.tags.sections) > 0 {
		named := max(0, slices.IndexFunc(members, func(m [2]string) bool { return m[0] == "name" || m[0] == "title" }))
		r.tags.sections[len(r.tags.sections)-1].name = plaintext.Clean(members[named][1])
	}
	_, err := r.decoder.Token()
	return err
}

// cellsOf puts a card's members in the columns of their keys.
func (r *recordReader) cellsOf(members [][2]string) []string {
	var cells []string
	for _, member := range members {
		column := slices.Index(r.keys, member[0])
		if column < 0 && len(r.keys) < maxTableWidth {
			column, r.keys = len(r.keys), append(r.keys, member[0])
		}
		cells = putCell(cells, column, member[1])
	}
	return cells
}
