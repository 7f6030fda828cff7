package learn

import (
	"slices"
	"strings"

	"typelane/wordfiles/marking"
)

// Index finds what is known of a card in any topic, so that progress follows it through copies, renames and edits. Two
// cards are the same if they have one prompt, and an answer or a part of one in common.
type Index struct {
	topics   map[string]Topic
	byPrompt map[string][]stored
}

// stored is the place of a card in a Memory.
type stored struct{ topic, key string }

// Index indexes the cards that the memory has now.
func (m *Memory) Index() Index {
	size := 0
	for _, topic := range m.Topics {
		size += len(topic.Cards)
	}
	index := Index{m.Topics, make(map[string][]stored, size)}
	for name, topic := range m.Topics {
		for key := range topic.Cards {
			index.add(stored{name, key})
		}
	}
	return index
}

// Size is the number of prompts that are known.
func (x Index) Size() int { return len(x.byPrompt) }

func (x Index) add(at stored) {
	prompt, _, _ := strings.Cut(at.key, "\t")
	if !slices.Contains(x.byPrompt[prompt], at) {
		x.byPrompt[prompt] = append(x.byPrompt[prompt], at)
	}
}

func meanings(answers ...string) []string { return marking.Alternatives.Accepted("", answers) }

// copies lists where the card with a key is stored. others are its answers after the first.
func (x Index) copies(key, others string) []stored {
	prompt, first, _ := strings.Cut(key, "\t")
	var found []stored
	for _, at := range x.byPrompt[prompt] {
		_, answer, _ := strings.Cut(at.key, "\t")
		_, kept := x.topics[at.topic].Cards[at.key]
		shared := func(old string) bool {
			return slices.ContainsFunc(meanings(strings.Split(first+"\t"+others, "\t")...), func(now string) bool { return strings.EqualFold(old, now) })
		}
		if kept && (answer == first || slices.ContainsFunc(meanings(answer), shared)) {
			found = append(found, at)
		}
	}
	return found
}

// Find returns the newest of the schedules that a card has in any topic, and reports whether there is one.
func (x Index) Find(key, others string) (card Card, known bool) {
	for _, at := range x.copies(key, others) {
		if other := x.topics[at.topic].Cards[at.key]; !known || other.newerThan(card) {
			card, known = other, true
		}
	}
	return card, known
}

// newerThan reports whether a schedule was changed later than another. Of two from the same day, the one in the lower box
// counts as newer, since it has seen a miss.
func (c Card) newerThan(other Card) bool {
	day, otherDay := c.Day(), other.Day()
	return day > otherDay || day == otherDay && c.Box < other.Box
}

// store gives every copy of a card a schedule, and makes sure that the evidence's topic has it under today's key alone.
func (x Index) store(evidence *Evidence, review Review, card Card) {
	for _, at := range x.copies(review.Card, review.Others) {
		cards := x.topics[at.topic].Cards
		cards[at.key] = card
		if at.topic == evidence.Topic || at.topic == evidence.Namesake {
			delete(cards, at.key)
		}
	}
	x.topics[evidence.Topic].Cards[review.Card] = card
	x.add(stored{evidence.Topic, review.Card})
}

// dropFormerNames removes the topics that are only the evidence's own list under another name.
func (x Index) dropFormerNames(evidence *Evidence) {
	for name, topic := range x.topics {
		former := name != evidence.Topic && (topic.Entries == evidence.Entries || len(topic.Cards) == 0)
		for key := range topic.Cards {
			former = former && slices.ContainsFunc(x.copies(key, ""), func(at stored) bool { return at.topic == evidence.Topic })
		}
		if former {
			delete(x.topics, name)
		}
	}
}
