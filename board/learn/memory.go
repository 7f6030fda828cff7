package learn

// Review is one showing of a prompt with a hidden answer. An answer that took a hint is not right.
type Review struct {
	// Card is its key in Cards.
	Card  string `json:"card"`
	Right bool   `json:"right"`
}

// Lesson is what a stretch of play showed about the player.
type Lesson struct {
	// Topic names the wordfile, and the direction in which it was asked.
	Topic string
	// Entries is the number of its prompts that have hidden answers.
	Entries int
	Keys    Keys
	Reviews []Review
}

// Topic is what is known about one wordfile with hidden answers.
type Topic struct {
	Entries int   `json:"entries"`
	Cards   Cards `json:"cards"`
}

// Memory is all that is known about one player. The zero Memory knows nothing.
type Memory struct {
	Keys   Keys             `json:"keys"`
	Topics map[string]Topic `json:"topics"`
}

// recentPresses is about how many presses of a key are remembered, so that a key stops being weak once it improves.
const recentPresses = 200

// Learn takes in a lesson from the given day.
func (m *Memory) Learn(lesson Lesson, today int) {
	if m.Keys == nil {
		m.Keys = Keys{}
	}
	for key, stat := range lesson.Keys {
		s := m.Keys[key].plus(stat)
		for s.Right+s.Wrong > recentPresses {
			s = KeyStat{s.Right * 3 / 4, s.Wrong * 3 / 4, s.Timed * 3 / 4, s.Delay() * (s.Timed * 3 / 4)}
		}
		m.Keys[key] = s
	}
	if len(lesson.Reviews) == 0 {
		return
	}
	if m.Topics == nil {
		m.Topics = map[string]Topic{}
	}
	cards := m.Topics[lesson.Topic].Cards
	if cards == nil {
		cards = Cards{}
	}
	for _, review := range lesson.Reviews {
		cards[review.Card] = cards[review.Card].reviewed(review.Right, today)
	}
	m.Topics[lesson.Topic] = Topic{Entries: lesson.Entries, Cards: cards}
}

// Valid reports whether the memory could have come from play.
func (m *Memory) Valid() bool {
	const maxDay, maxEntries = 1 << 24, 1 << 30
	for _, topic := range m.Topics {
		if topic.Entries < 0 || topic.Entries > maxEntries {
			return false
		}
		for _, card := range topic.Cards {
			if card.Box < 0 || card.Box >= len(intervals) || card.Due < -maxDay || card.Due > maxDay {
				return false
			}
		}
	}
	return m.Keys.Valid()
}
