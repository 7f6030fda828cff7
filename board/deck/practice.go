package deck

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"typelane/board/learn"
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
		return d.pick(order), "Practice: nothing is due today. Play on if you like."
	}
	return d.pick(order), fmt.Sprintf("Practice: %d due, then %d new. A miss soon comes back.", due, unseen)
}

// ByWeakKeys keeps the part of a deck that is richest in the player's weak keys, and returns a note for the player.
func (d Deck) ByWeakKeys(keys learn.Keys, seed uint64) (Deck, string) {
	const share, minWords = 8, 20
	weak := keys.Weak()
	excess := map[rune]int{}
	var names []string
	for _, w := range weak {
		for _, r := range w.Key {
			excess[r] = w.Cost - 100
		}
		names = append(names, w.Key)
	}
	need := func(c Card) int {
		sum, length := 0, 0
		for _, r := range c.Prompt {
			sum += excess[unicode.ToLower(r)]
			length++
		}
		// The sum is divided by the length, or the longest words would always win.
		return 100 * sum / (length + 3)
	}
	order := d.ranked(seed, func(c Card) int { return -need(c) })
	order = order[:min(max(d.Size()/share, minWords), d.Size())]
	if need(d.Card(order[0])) == 0 {
		return d, "Practice: no weak keys are known for these words yet, so all are dealt."
	}
	// A handful of useful words would be dull by themselves, so a few others stay.
	for len(order) > minWords && need(d.Card(order[len(order)-1])) == 0 {
		order = order[:len(order)-1]
	}
	return d.pick(order), "Practice: words with your weak keys, " + strings.Join(names, " ") + "."
}
