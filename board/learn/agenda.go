package learn

import (
	"fmt"
	"strings"
)

// An Agenda is what a list asks of its learner, as seen on one day.
type Agenda struct {
	Census
	// Fresh counts the new cards that may still be begun today, and Tomorrow the cards that come due then.
	Fresh, Tomorrow int
	// Wait is the days until the next card comes due, or 0 if none will.
	Wait int
}

// Agenda sums up the schedules of a list of some size, of which some new cards may be begun on each day.
func (c Cards) Agenda(size, today, newCards int) Agenda {
	a := Agenda{Census: c.Census(size, today)}
	for _, card := range c {
		switch days := card.Due - today; {
		case days <= 0:
		case days == 1:
			a.Tomorrow++
			fallthrough
		case a.Wait == 0 || days < a.Wait:
			a.Wait = days
		}
		// A flight to the west can bring the day before back.
		if card.Began == today || card.Began == today+1 {
			newCards--
		}
	}
	a.Fresh = min(max(newCards, 0), a.New)
	return a
}

// Today words a game of some of the due cards and some new ones.
func (a Agenda) Today(due, fresh int) string {
	if due < a.Due {
		return fmt.Sprintf("%d cards are due. This is a portion of %d.", a.Due, due)
	}
	var parts []string
	if due > 0 {
		parts = append(parts, fmt.Sprint(due, " due"))
	}
	if fresh > 0 {
		parts = append(parts, fmt.Sprint(fresh, " new"))
	}
	return "Today: " + strings.Join(parts, ", then ") + "."
}

// When words a day that is some days ahead.
func When(days int) string {
	if days == 1 {
		return "tomorrow"
	}
	return fmt.Sprintf("in %d days", days)
}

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
