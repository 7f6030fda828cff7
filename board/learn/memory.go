package learn

// Review is one showing of a prompt with a hidden answer. An answer that took a hint is not right.
type Review struct {
	// Card is its key in Cards.
	Card  string `json:"card"`
	Right bool   `json:"right"`
	// Others are its answers after the first, with tabs between, by which it is known again after an edit.
	Others string `json:"others,omitempty"`
	// Almost is an answer that is not right, but leaves the card in its box.
	Almost bool `json:"almost,omitempty"`
	// Overruled is a right answer that takes the place of the card's last review.
	Overruled bool `json:"overruled,omitempty"`
	// Introduced tells that a card which is new counts among the day's new ones.
	Introduced bool `json:"introduced,omitempty"`
}

// Evidence is what a stretch of play showed about the player.
type Evidence struct {
	// Topic names the wordfile, and the direction in which it was asked.
	Topic string
	// Entries is the number of its prompts that have hidden answers.
	Entries  int
	Keys     Keys
	Attempts []Attempt
	Reviews  []Review
	// Adopted are cards of the wordfile that were learnt under another topic. Those of the Namesake move from there.
	Adopted  []Review `json:",omitempty"`
	Namesake string   `json:",omitempty"`
}

// Topic is what is known about one wordfile with hidden answers.
type Topic struct {
	Entries int   `json:"entries"`
	Cards   Cards `json:"cards"`
}

// Memory is all that is known about one player. The zero Memory knows nothing.
type Memory struct {
	Keys    Keys             `json:"keys"`
	Topics  map[string]Topic `json:"topics"`
	Logbook Logbook          `json:"logbook,omitempty"`
}

// recentPresses is about how many presses of a key are remembered, so that a key stops being weak once it improves.
const recentPresses = 200

// Learn takes in the evidence from the given day.
func (m *Memory) Learn(evidence Evidence, today int) {
	if m.Keys == nil {
		m.Keys = Keys{}
	}
	for key, stat := range evidence.Keys {
		s := m.Keys[key].Plus(stat)
		for s.Right+s.Wrong > recentPresses {
			s = KeyStat{s.Right * 3 / 4, s.Wrong * 3 / 4, s.Timed * 3 / 4, s.Delay() * (s.Timed * 3 / 4)}
		}
		m.Keys[key] = s
	}
	m.Logbook = m.Logbook.With(evidence.Attempts, today)
	if len(evidence.Reviews)+len(evidence.Adopted) == 0 {
		return
	}
	if m.Topics == nil {
		m.Topics = map[string]Topic{}
	}
	cards := m.Topics[evidence.Topic].Cards
	if cards == nil {
		cards = Cards{}
	}
	m.Topics[evidence.Topic] = Topic{Entries: evidence.Entries, Cards: cards}
	index := m.Index()
	for _, adopted := range evidence.Adopted {
		if card, known := index.Find(adopted.Card, adopted.Others); known {
			index.store(&evidence, adopted, card)
		}
	}
	for _, review := range evidence.Reviews {
		card, known := index.Find(review.Card, review.Others)
		if review.Introduced && !known {
			card.Began = today
		}
		index.store(&evidence, review, card.reviewed(review, today))
	}
	index.dropFormerNames(&evidence)
}

// maxDay bounds a stored day.
const maxDay = 1 << 24

// Valid reports whether the memory could have come from play.
func (m *Memory) Valid() bool {
	const maxEntries = 1 << 30
	for _, topic := range m.Topics {
		if topic.Entries < 0 || topic.Entries > maxEntries {
			return false
		}
		for _, card := range topic.Cards {
			if !(Schedule{card.Box, card.Due}).valid() || !card.Before.valid() {
				return false
			}
		}
	}
	return m.Keys.Valid() && m.Logbook.valid()
}
