package learn

// Census counts the entries of a wordfile by how well they are known. Due overlaps Learning and Known.
type Census struct {
	New, Learning, Known, Due int
}

// Census counts the cards of a wordfile that has this many prompts with hidden answers.
func (c Cards) Census(entries, today int) Census {
	census := Census{New: max(entries-len(c), 0)}
	for _, card := range c {
		if card.Box >= knownBox {
			census.Known++
		} else {
			census.Learning++
		}
		if card.Due <= today {
			census.Due++
		}
	}
	return census
}

// All counts every card.
func (c Census) All() int { return c.New + c.Learning + c.Known }

// Begun reports whether any of the cards was ever asked.
func (c Census) Begun() bool { return c.Learning+c.Known > 0 }

// LastDay returns the latest day on which one of the topic's schedules was made.
func (t Topic) LastDay() (day int) {
	for _, card := range t.Cards {
		day = max(day, card.Day())
	}
	return day
}
