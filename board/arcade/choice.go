package arcade

import (
	"slices"
	"strings"
	"unicode"

	"typelane/board/game"
)

const (
	// A player who is alone has patienceTicks from their last key, and then gets the first offer.
	patienceTicks = 20 * game.TicksPerSecond
	// Among rivals, every choice takes sharedChoiceTicks, however soon it is made, so that nobody gains by dawdling.
	sharedChoiceTicks = 5 * game.TicksPerSecond
	// The first upgrade is offered when a wave ends after firstOfferTicks. No more words come after lastCallTicks, so that
	// one does end. A beginner who is slow to clear the rest gets the offer at an answer after latestOfferTicks.
	firstOfferTicks, lastCallTicks, latestOfferTicks = 15 * game.TicksPerSecond, 36 * game.TicksPerSecond, 52 * game.TicksPerSecond
)

// A Choice is a few names, of which the player types one. The board stands still meanwhile.
type Choice struct {
	// Offers has Count upgrades, or places if the choice is OfRoute. Count is 0 while no choice is open.
	Offers  [3]string `json:"offers"`
	Count   int       `json:"count"`
	OfRoute bool      `json:"ofRoute,omitempty"`
	// Typed is the start of an offer. It is the whole of one once the choice has been Made.
	Typed string `json:"typed"`
	Made  bool   `json:"made,omitempty"`
	// Left counts down the Ticks that there are for it.
	Left  int `json:"left"`
	Ticks int `json:"ticks"`
}

// Choosing reports whether a choice is open.
func (v *Voyage) Choosing() bool { return v.Choice.Count > 0 }

// awaitsFirstOffer reports whether a player who is alone and playing has had no offer in some ticks.
func (g *Game) awaitsFirstOffer(ticks int) bool {
	return g.Offered == 0 && g.Ticks >= ticks && g.Cleared > 0 && g.Wave.Rest == 0 && g.SharedStart == 0 && !g.Skirmish
}

// A chooser opens the choices that the player is owed, and takes their keys.
type chooser struct{ *Game }

func (g *Game) chooser() chooser { return chooser{g} }

// open begins the next choice that the player is owed. An upgrade comes before a route.
func (ch chooser) open() {
	ch.Choice, ch.Line = Choice{Ticks: patienceTicks}, ""
	if ch.SharedStart > 0 {
		ch.Choice.Ticks = sharedChoiceTicks
	}
	ch.Choice.Left = ch.Choice.Ticks
	if ch.OwesUpgrade {
		ch.OwesUpgrade = false
		ch.offerUpgrades()
	}
	if !ch.Choosing() && ch.OwesRoute {
		ch.OwesRoute, ch.Choice.OfRoute = false, true
		ch.offerRoutes()
	}
}

func (c *Choice) offers(name string) bool { return slices.Contains(c.Offers[:c.Count], name) }

// Leading returns the offer that is taken if the time runs out: the first that begins with what has been typed.
func (c *Choice) Leading() string {
	return c.Offers[max(slices.IndexFunc(c.Offers[:c.Count], func(name string) bool { return strings.HasPrefix(name, c.Typed) }), 0)]
}

// offer adds one of some names, if any is allowed. The first offer is one that the player has never met, if there is one.
// Offers have a generator of their own, so that rivals and friends on one seed get the same while they choose the same.
func (v *Voyage) offer(count int, nameOf func(int) string, allowed func(int) bool) {
	isOpen := func(i int) bool { return allowed(i) && !v.Choice.offers(nameOf(i)) }
	picked, found := 0, false
	if v.Choice.Count == 0 {
		picked, found = v.Offering.Pick(count, func(i int) bool { return isOpen(i) && slices.Contains(v.Unmet, nameOf(i)) })
	}
	if !found {
		picked, found = v.Offering.Pick(count, isOpen)
	}
	if found {
		v.Choice.Offers[v.Choice.Count] = nameOf(picked)
		v.Choice.Count++
	}
}

func (v *Voyage) offerUpgrades() {
	for range v.Choice.Offers {
		v.offer(len(Blueprints), func(i int) string { return string(Blueprints[i].Upgrade) }, func(i int) bool {
			u := Blueprints[i].Upgrade
			return !v.Has(u) && v.suits(u) && !slices.Contains(v.Locked, u)
		})
	}
	for _, name := range v.Choice.Offers[:v.Choice.Count] {
		v.meet(name)
	}
	v.Offered++
}

// offerRoutes leaves out the places of the latest stops, which are all that were visited until there are too few others.
func (v *Voyage) offerRoutes() {
	const routes = 2
	for range routes {
		v.offer(len(Regions), func(i int) string { return string(Regions[i].Place) }, func(i int) bool {
			return v.lastVisit(Regions[i].Place) >= min(len(v.Route), len(Regions)-routes)
		})
	}
}

// meet notes that the player has seen an upgrade or a place.
func (v *Voyage) meet(name string) {
	if !slices.Contains(v.Met, name) {
		v.Met = append(v.Met, name)
	}
	v.Unmet = slices.DeleteFunc(v.Unmet, func(other string) bool { return other == name })
}

// press takes a key. One that fits no offer costs nothing, since it may be the tail of the last word. An offer's
// number does as well as its name, for a keyboard that has other letters.
func (ch chooser) press(command game.Command) {
	c := &ch.Choice
	letter := string(unicode.ToLower(command.Char))
	fits := func(text string) bool {
		return slices.ContainsFunc(c.Offers[:c.Count], func(name string) bool { return strings.HasPrefix(name, text) })
	}
	switch number := int(command.Char - '1'); {
	case c.Made:
		return
	case game.Within(number, 0, c.Count-1):
		c.Typed = c.Offers[number]
	case command.Backspace:
		c.Typed = c.Typed[:max(len(c.Typed)-1, 0)]
	case fits(c.Typed + letter):
		c.Typed += letter
	case fits(letter):
		c.Typed = letter
	}
	if ch.SharedStart == 0 {
		c.Left = c.Ticks
	}
	if c.offers(c.Typed) {
		ch.choose()
	}
}

// wait runs a tick of an open choice.
func (ch chooser) wait() {
	c := &ch.Choice
	c.Left--
	switch {
	case c.Left > 0:
	case c.Made:
		ch.open()
	default:
		c.Typed = c.Leading()
		ch.choose()
	}
}

// choose takes the offer that has been typed.
func (ch chooser) choose() {
	c := &ch.Choice
	c.Made = true
	if c.OfRoute {
		ch.arrive(Place(c.Typed))
		ch.beginWave(ch.Wave.Number, restTicks)
	} else {
		ch.fit(Upgrade(c.Typed))
		ch.Report(game.Event{Kind: game.Upgraded, Amount: len(ch.Fittings) - 1})
		ch.Stunned = min(len(ch.Words), 1) * stunTicks // A board that stood still gets going gently.
	}
	if ch.SharedStart == 0 || c.Left == 0 {
		ch.open()
	}
}

func (v *Voyage) arrive(place Place) {
	v.Route = append(v.Route, Stop{Place: place})
	v.meet(string(place))
}
