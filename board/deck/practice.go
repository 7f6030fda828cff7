package deck

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"typelane/board/learn"
	"typelane/wordfiles"
)

// ranked returns the entries of a deck by rising rank, those of equal rank in shuffled order.
func (d Deck) ranked(seed uint64, rank func(Card) int) []int {
	entries, ranks := make([]int, d.Size()), make([]int32, d.Size())
	for i := range entries {
		entries[i] = shuffled(i, d.Size(), seed)
		ranks[i] = int32(rank(d.Card(i)))
	}
	slices.SortStableFunc(entries, func(a, b int) int { return cmp.Compare(ranks[a], ranks[b]) })
	return entries
}

// ByDueDate orders a deck for spaced repetition, and returns a note for the player.
func (d Deck) ByDueDate(cards learn.Cards, today int, seed uint64) (Deck, string) {
	due, unseen := 0, 0
	order := d.ranked(seed, func(c Card) int {
		urgency := cards.Urgency(c.Key(), today)
		switch {
		case !c.Hidden():
			// A word that is copied has nothing to remember.
			return 1
		case urgency < 0:
			due++
		case urgency == 0:
			unseen++
		}
		return urgency
	})
	if due+unseen == 0 {
		return d.Pick(order), "Practice: nothing is due today. Play on if you like."
	}
	return d.Pick(order), fmt.Sprintf("Practice: %d due, then %d new. A miss soon comes back.", due, unseen)
}

// maxPractised is the most weaknesses that practice works on at once.
const maxPractised = 6

// need is how much a word would exercise some weaknesses.
func need(word string, weak []learn.Finding) int {
	sum, length := 0, utf8.RuneCountInString(word)
	for _, w := range weak {
		// A weakness that is nearly over still counts.
		cost := max(w.Now, 10)
		if w.Unit != learn.Word {
			sum += cost * strings.Count(word, w.Text)
		} else if word == w.Text {
			sum += cost * length
		}
	}
	// The sum is divided by the length, or the longest words would always win.
	return 100 * sum / (length + 3)
}

// ByWeaknesses keeps the part of a deck that is richest in the player's weaknesses, and returns a note for the player.
func (d Deck) ByWeaknesses(weak []learn.Finding, seed uint64) (Deck, string) {
	const share, minWords = 8, 20
	weak = d.exercised(weak)
	if len(weak) == 0 {
		return d, "Practice: no weakness is known for these words yet, so all are dealt."
	}
	order := d.ranked(seed, func(c Card) int { return -need(c.Prompt, weak) })
	order = order[:min(max(d.Size()/share, minWords), d.Size())]
	// A handful of useful words would be dull by themselves, so a few others stay.
	for len(order) > minWords && need(d.Card(order[len(order)-1]).Prompt, weak) == 0 {
		order = order[:len(order)-1]
	}
	var names []string
	for _, w := range weak {
		names = append(names, w.Text)
	}
	return d.Pick(order), "Practice: words with your weak spots, " + strings.Join(names, " ") + "."
}

// exercised returns the first few weaknesses that the deck has any word for.
func (d Deck) exercised(weak []learn.Finding) (found []learn.Finding) {
	for _, w := range weak {
		text := w.Text
		if w.Unit == learn.Word {
			text = "\n" + text + "\n"
		}
		if len(found) < maxPractised && (strings.Contains(d.text, text) || w.Unit == learn.Word && d.Card(0).Prompt == w.Text) {
			found = append(found, w)
		}
	}
	return found
}

// Remedies returns the entries of a short drill, all to be copied: twice each word that went badly, and for each weak key
// or pair a few of the deck's words that have it.
func (d Deck) Remedies(stumbles learn.Stumbles, weak []learn.Finding, seed uint64) (entries []wordfiles.Entry) {
	const maxStumbles, examples, maxSearched = 4, 4, 5000
	words := slices.Concat(stumbles.Slow[:min(len(stumbles.Slow), maxStumbles)], stumbles.Mistyped[:min(len(stumbles.Mistyped), maxStumbles)])
	weak = weak[:min(len(weak), maxPractised)]
	for _, w := range weak {
		if w.Unit == learn.Word {
			words = append(words, w.Text)
		}
	}
	words = slices.Repeat(wordfiles.Distinct(words), 2)
	for _, w := range weak {
		for i, found := 0, 0; w.Unit != learn.Word && i < min(d.Size(), maxSearched) && found < examples; i++ {
			if c := d.Card(shuffled(i, d.Size(), seed)); !c.Hidden() && strings.Contains(c.Prompt, w.Text) && !slices.Contains(words, c.Prompt) {
				words, found = append(words, c.Prompt), found+1
			}
		}
	}
	for _, word := range words {
		entries = append(entries, Card{Prompt: word}.Entry())
	}
	return entries
}
