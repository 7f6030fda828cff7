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
