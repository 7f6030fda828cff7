// Package keyboard knows keyboard layouts: where each character is, and which finger types it.
package keyboard

import (
	"embed"
	"slices"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

// Each file has a line for each row, with a word for each key, of a character for each level. A dead key is its combining
// mark on a dotted circle. cmd/internal/tools/layoutgen writes the files from xkeyboard-config's data.
//
//go:embed layouts/*.txt
var files embed.FS

// Layout is what the keys of a keyboard type. It is shared, so nobody may change it.
type Layout struct {
	Name, Title string
	// Language names the built-in wordfile that suits the layout.
	Language string
	Rows     [4][]Key

	// symbols has what each stroke gives, which for a dead key is a combining mark.
	symbols map[Stroke]rune
	// simplest is the other way round. Of two strokes with one symbol, it has the one with the commoner modifier.
	simplest map[rune]Stroke
}

var layouts = [...]struct {
	Layout
	read sync.Once
}{
	{Layout: Layout{Name: "qwerty", Title: "QWERTY (US)", Language: "english"}},
	{Layout: Layout{Name: "uk", Title: "QWERTY (UK)", Language: "english"}},
	{Layout: Layout{Name: "qwertz", Title: "QWERTZ (German)", Language: "german"}},
	{Layout: Layout{Name: "azerty", Title: "AZERTY (French)", Language: "french"}},
	{Layout: Layout{Name: "spanish", Title: "QWERTY (Spanish)", Language: "spanish"}},
	{Layout: Layout{Name: "russian", Title: "JCUKEN (Russian)", Language: "russian"}},
	{Layout: Layout{Name: "dvorak", Title: "Dvorak", Language: "english"}},
	{Layout: Layout{Name: "colemak", Title: "Colemak", Language: "english"}},
}

// spacingAccents has the character that is printed on a dead key, by its combining mark.
var spacingAccents = map[rune]rune{'\u0300': '`', '\u0301': '´', '\u0302': '^', '\u0308': '¨'}

// Names lists the layouts, the default first.
func Names() []string {
	names := make([]string, len(layouts))
	for i := range layouts {
		names[i] = layouts[i].Name
	}
	return names
}

// Named returns a layout, or qwerty if none has the name.
func Named(name string) *Layout {
	found := &layouts[max(slices.Index(Names(), name), 0)]
	found.read.Do(found.readKeys)
	return &found.Layout
}

func (l *Layout) readKeys() {
	data, _ := files.ReadFile("layouts/" + l.Name + ".txt") // Reading what is embedded cannot fail.
	lines := strings.Split(strings.ReplaceAll(string(data), "◌", ""), "\n")
	l.symbols = map[Stroke]rune{{Key: spaceBar}: ' '}
	for row := range l.Rows {
		words := strings.Fields(lines[row])
		for column, word := range words {
			key, symbols := placeKey(row, column, len(words)), []rune(word)
			for level, symbol := range symbols {
				*[...]*rune{&key.Base, &key.Shift, &key.AltGr}[level] = printed(symbol)
			}
			for level, symbol := range symbols {
				l.symbols[Stroke{key, level == 1, level == 2}] = symbol
			}
			l.Rows[row] = append(l.Rows[row], key)
		}
	}
	l.simplest = map[rune]Stroke{' ': {Key: spaceBar}}
	for _, stroke := range []Stroke{{AltGr: true}, {Shift: true}, {}} {
		for _, stroke.Key = range slices.Concat(l.Rows[:]...) {
			if symbol, has := l.symbols[stroke]; has {
				l.simplest[symbol] = stroke
			}
		}
	}
}

func printed(symbol rune) rune {
	if accent, dead := spacingAccents[symbol]; dead {
		return accent
	}
	return symbol
}

// Strokes returns the simplest way to type a character: one stroke, or a dead key and then a letter or Space. It returns
// nil if the layout cannot type the character.
func (l *Layout) Strokes(r rune) []Stroke {
	if stroke, has := l.simplest[r]; has && printed(r) == r {
		return []Stroke{stroke}
	}
	for mark := range spacingAccents {
		dead, hasDead := l.simplest[mark]
		second, hasSecond := l.simplest[underAccent(r, mark)]
		if hasDead && hasSecond {
			return []Stroke{dead, second}
		}
	}
	return nil
}

// underAccent returns what must follow the dead key of a mark to give r, or 0.
func underAccent(r, mark rune) rune {
	// Systems agree on what Space gives only where the accent is in ASCII.
	if r == spacingAccents[mark] && r < utf8.RuneSelf {
		return ' '
	}
	if parts := []rune(norm.NFD.String(string(r))); len(parts) == 2 && unicode.IsLetter(r) && parts[1] == mark {
		return parts[0]
	}
	return 0
}

// Home returns the key on which a finger rests.
func (l *Layout) Home(f Finger) Key {
	switch {
	case f < Thumb:
		return l.Rows[HomeRow][f]
	case f > Thumb:
		return l.Rows[HomeRow][f+1]
	}
	return spaceBar
}
