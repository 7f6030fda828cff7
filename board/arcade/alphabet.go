package arcade

import (
	"cmp"
	"maps"
	"slices"
	"strings"
	"unicode"

	"typelane/board/deck"
)

// An alphabet is what the upgrades and the bosses need to know of a deck. It follows from the deck and the player's weak
// keys, so it is not saved.
type alphabet struct {
	// About a quarter of the answers have long letters or more, and as many have short or fewer.
	long, short int
	hasDoubles  bool
	// weak has a letter for each of letterUpgrades.
	weak [len(letterUpgrades)]share
	// gnats has the extra entries of the letters that the Hive may send.
	gnats []int
	// isEnglish tells that the Oracle may speak English.
	isEnglish bool
}

// A share is the percentage of answers that hold a letter.
type share struct {
	letter  rune
	percent int
}

// rarePercent is the share below which words with a letter are sought out, up to about that share.
const rarePercent = 12

// need is the charges at which an upgrade fires about once in some words, by how strong it is.
func (s share) need(u Upgrade) int {
	words := 8
	switch u {
	case Gold:
		words = 5
	case Ember:
		words = 13
	}
	return max((max(s.percent, rarePercent)*words+50)/100, 1)
}

// alphabetOf looks at a sample of a large deck.
func alphabetOf(cards deck.Deck, weakKeys string) (a alphabet) {
	const sampleSize, enoughPercent = 500, 2
	counts, doubles := map[rune]int{}, 0
	var lengths []int
	for entry := 0; entry < cards.Size(); entry += 1 + cards.Size()/sampleSize {
		card := cards.Card(entry)
		answer := strings.ToLower(card.Answer())
		for at, r := range answer {
			// A hidden answer may be typed in another script than its own, and a terminal may not show it.
			if unicode.IsLetter(r) && strings.IndexRune(answer, r) == at && (r < unicode.MaxASCII || !card.Hidden()) {
				counts[r]++
			}
		}
		if hasDoubleLetter(answer) {
			doubles++
		}
		lengths = append(lengths, card.Length())
	}
	slices.Sort(lengths)
	size := len(lengths)
	a.short, a.long, a.hasDoubles = lengths[size/4], lengths[size*3/4], doubles*10 >= size
	letters := slices.Sorted(maps.Keys(counts))
	// The player's weak keys come first, and then the rarest letters, which are the least practised.
	order := func(r rune) int {
		if at := strings.IndexRune(weakKeys, r); at >= 0 {
			return at - len(weakKeys)
		} else if 100*counts[r] < rarePercent*size {
			return 2*size - counts[r]
		}
		return counts[r]
	}
	slices.SortStableFunc(letters, func(a, b rune) int { return cmp.Compare(order(a), order(b)) })
	for _, r := range letters {
		if entry, found := extraEntry(string(r)); found && 100*counts[r] >= enoughPercent*size {
			a.gnats = append(a.gnats, entry)
		}
	}
	for i := range a.weak {
		a.weak[i] = share{'e', 0}
		if len(letters) > 0 {
			a.weak[i] = share{letters[i%len(letters)], 100 * counts[letters[i%len(letters)]] / size}
		}
	}
	has := func(word string) bool { return strings.Contains(cards.Text(), "\n"+word+"\n") }
	a.isEnglish = has("that") && has("which") && has("people")
	if a.gnats == nil {
		for _, letter := range strings.Split("asdfjkl", "") {
			entry, _ := extraEntry(letter)
			a.gnats = append(a.gnats, entry)
		}
	}
	return a
}
