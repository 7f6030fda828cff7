// Package deck makes the cards of a typing game from a wordfile or a passage, and decides the order in which they are dealt.
package deck

import (
	"errors"
	"strings"
)

// Deck holds the entries of a game in the form in which they are stored beside its save: a line for each, with the
// prompt and then any hidden answers, separated by tabs.
type Deck struct {
	text string
	// starts has the offset of each line in text, and then the length of text.
	starts []uint32
}

// Open reads a deck from its Text.
func Open(text string) (Deck, error) {
	if !strings.HasSuffix(text, "\n") || text[0] == '\n' || strings.Contains(text, "\n\n") {
		return Deck{}, errors.New("its deck has an empty entry")
	}
	d := Deck{text: text, starts: make([]uint32, 1, strings.Count(text, "\n")+1)}
	for line := range strings.Lines(text) {
		d.starts = append(d.starts, d.starts[len(d.starts)-1]+uint32(len(line)))
	}
	return d, nil
}

// Text returns the deck in its stored form.
func (d Deck) Text() string { return d.text }

// Size is the number of entries.
func (d Deck) Size() int { return len(d.starts) - 1 }

func (d Deck) line(i int) string { return d.text[d.starts[i]:d.starts[i+1]] }

// Card returns the entry with an index.
func (d Deck) Card(i int) Card {
	line := d.line(i)
	prompt, answers, _ := strings.Cut(strings.TrimSuffix(line, "\n"), "\t")
	return Card{prompt, answers, line}
}

// Pick returns a deck of some of the entries, in the given order.
func (d Deck) Pick(entries []int) Deck {
	picked := Deck{starts: make([]uint32, 1, len(entries)+1)}
	var text strings.Builder
	for _, i := range entries {
		text.WriteString(d.line(i))
		picked.starts = append(picked.starts, uint32(text.Len()))
	}
	picked.text = text.String()
	return picked
}

// First returns a deck of the entries that a dealer would deal first, in that order.
func (d Deck) First(count int, dealer Dealer) Deck {
	entries := make([]int, count)
	for i := range entries {
		entries[i], _ = dealer.Deal(d.Size())
	}
	return d.Pick(entries)
}
