package learn

// Card is the schedule of one prompt. Days are counted from 1970-01-01, in the player's time zone.
type Card struct {
	// Box rises with each right answer on or after the due day, and falls with a miss.
	Box int `json:"box"`
	Due int `json:"due"`
}

// Cards has the schedule of every prompt of a wordfile that was ever asked. The others are new. A key is the prompt
// and its first answer with a tab between them, which keeps apart two files that have the same name and prompts.
type Cards map[string]Card

// intervals holds the days until a card in each box is due again.
var intervals = [...]int{0, 1, 3, 7, 16, 35, 80, 180}

// knownBox is the box from which a card counts as known. Reaching it takes right answers on three different days.
const knownBox = 3

func (c Card) reviewed(right bool, today int) Card {
	switch {
	case !right:
		return Card{Box: 0, Due: today}
	case c.Due > today:
		// An early answer says nothing about the longer interval.
		return c
	}
	box := min(c.Box+1, len(intervals)-1)
	return Card{Box: box, Due: today + intervals[box]}
}

// Urgency orders prompts for practice, lowest first: due cards from the highest box down, since forgetting those costs
// the most; then new ones; then the rest, the soonest due first.
func (c Cards) Urgency(key string, today int) int {
	card, seen := c[key]
	switch {
	case !seen:
		return 0
	case card.Due <= today:
		return -1 - card.Box
	}
	return card.Due - today
}
