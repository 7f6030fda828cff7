package learn

// Schedule says when a prompt is asked next. Days are counted from 1970-01-01, in the player's time zone.
type Schedule struct {
	// Box rises with each right answer on or after the due day, and falls with a miss.
	Box int `json:"box"`
	Due int `json:"due"`
}

// Card is what is known of one prompt.
type Card struct {
	Box int `json:"box"`
	Due int `json:"due"`
	// Began is the day on which it was one of the day's new cards, if it ever was.
	Began int `json:"began,omitempty"`
	// Before is its schedule before its last review, if that was not right and so may be overruled.
	Before Schedule `json:"before,omitzero"`
}

// Cards has the schedule of every prompt of a wordfile that was ever asked. The others are new. A key is the prompt
// and its first answer with a tab between them, which keeps apart two files that have the same name and prompts.
type Cards map[string]Card

// intervals holds the days until a card in each box is due again.
var intervals = [...]int{0, 1, 3, 7, 16, 35, 80, 180}

// knownBox is the box from which a card counts as known. Reaching it takes right answers on three different days.
const knownBox = 3

// Boxes is how many boxes there are.
const Boxes = len(intervals)

// DaysAfter returns the days until a card is due again, after a review in a box that was right or almost so.
func DaysAfter(box int, right bool) int {
	if right {
		box = min(box+1, Boxes-1)
	}
	return intervals[box]
}

// Day returns the day on which the schedule was made.
func (c Card) Day() int { return c.Due - intervals[c.Box] }

func (s Schedule) valid() bool {
	return s.Box >= 0 && s.Box < Boxes && s.Due >= -maxDay && s.Due <= maxDay
}

func (c Card) reviewed(r Review, today int) Card {
	if r.Overruled && c.Before != (Schedule{}) {
		c.Box, c.Due = c.Before.Box, c.Before.Due
	}
	c.Before = Schedule{}
	if !r.Right {
		c.Before = Schedule{c.Box, c.Due}
	}
	switch {
	case !r.Right && !r.Almost:
		c.Box, c.Due = 0, today
	case c.Due > today:
		// An early answer says nothing about the longer interval.
	case r.Right:
		c.Box, c.Due = min(c.Box+1, Boxes-1), today+DaysAfter(c.Box, true)
	default:
		c.Due = today + DaysAfter(c.Box, false)
	}
	return c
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
