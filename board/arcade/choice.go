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
func (g *Game) Choosing() bool { return g.Choice.Count > 0 }

// awaitsFirstOffer reports whether a player who is alone and playing has had no offer in some ticks.
func (g *Game) awaitsFirstOffer(ticks int) bool {
	return g.Offered == 0 && g.Ticks >= ticks && g.Cleared > 0 && g.Wave.Rest == 0 && g.SharedStart == 0 && !g.Skirmish
}

// openChoice opens the next that the player is owed. An upgrade comes before a route.
func (g *Game) openChoice() {
	g.Choice, g.Line = Choice{Ticks: patienceTicks}, ""
	if g.SharedStart > 0 {
		g.Choice.Ticks = sharedChoiceTicks
	}
	g.Choice.Left = g.Choice.Ticks
	if g.OwesUpgrade {
		g.OwesUpgrade = false
		g.offerUpgrades()
	}
	if !g.Choosing() && g.OwesRoute {
		g.OwesRoute, g.Choice.OfRoute = false, true
		g.offerRoutes()
	}
}

func (c *Choice) offers(name string) bool { return slices.Contains(c.Offers[:c.Count], name) }

// Leading returns the offer that is taken if the time runs out: the first that begins with what has been typed.
func (c *Choice) Leading() string {
	return c.Offers[max(slices.IndexFunc(c.Offers[:c.Count], func(name string) bool { return strings.HasPrefix(name, c.Typed) }), 0)]
}

// offer adds one of some names, if any is allowed. The first offer is one that the player has never met, if there is one.
// Offers have a generator of their own, so that rivals and friends on one seed get the same while they choose the same.
func (g *Game) offer(count int, nameOf func(int) string, allowed func(int) bool) {
	isOpen := func(i int) bool { return allowed(i) && !g.Choice.offers(nameOf(i)) }
	picked, found := 0, false
	if g.Choice.Count == 0 {
		picked, found = g.Offering.Pick(count, func(i int) bool { return isOpen(i) && slices.Contains(g.Unmet, nameOf(i)) })
	}
	if !found {
		picked, found = g.Offering.Pick(count, isOpen)
	}
	if found {
		g.Choice.Offers[g.Choice.Count] = nameOf(picked)
		g.Choice.Count++
	}
}

func (g *Game) offerUpgrades() {
	for range g.Choice.Offers {
		g.offer(len(Blueprints), func(i int) string { return string(Blueprints[i].Upgrade) }, func(i int) bool {
			u := Blueprints[i].Upgrade
			return !g.Has(u) && g.suits(u) && !slices.Contains(g.Locked, u)
		})
	}
	for _, name := range g.Choice.Offers[:g.Choice.Count] {
		g.meet(name)
	}
	g.Offered++
}

// offerRoutes leaves out the places of the latest stops, which are all that were visited until there are too few others.
func (g *Game) offerRoutes() {
	const routes = 2
	for range routes {
		g.offer(len(Regions), func(i int) string { return string(Regions[i].Place) }, func(i int) bool {
			return g.lastVisit(Regions[i].Place) >= min(len(g.Route), len(Regions)-routes)
		})
	}
}

// meet notes that the player has seen an upgrade or a place.
func (g *Game) meet(name string) {
	if !slices.Contains(g.Met, name) {
		g.Met = append(g.Met, name)
	}
	g.Unmet = slices.DeleteFunc(g.Unmet, func(other string) bool { return other == name })
}

// typeChoice takes a key. One that fits no offer costs nothing, since it may be the tail of the last word. An offer's
// number does as well as its name, for a keyboard that has other letters.
func (g *Game) typeChoice(command game.Command) {
	c := &g.Choice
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
	if g.SharedStart == 0 {
		c.Left = c.Ticks
	}
	if c.offers(c.Typed) {
		g.choose()
	}
}

// waitForChoice runs a tick of an open choice.
func (g *Game) waitForChoice() {
	c := &g.Choice
	c.Left--
	switch {
	case c.Left > 0:
	case c.Made:
		g.openChoice()
	default:
		c.Typed = c.Leading()
		g.choose()
	}
}

// choose takes the offer that has been typed.
func (g *Game) choose() {
	c := &g.Choice
	c.Made = true
	if c.OfRoute {
		g.arrive(Place(c.Typed))
		g.beginWave(g.Wave.Number, restTicks)
	} else {
		g.fit(Upgrade(c.Typed))
		g.Report(game.Event{Kind: game.Upgraded, Amount: len(g.Fittings) - 1})
		g.Stunned = min(len(g.Words), 1) * stunTicks // A board that stood still gets going gently.
	}
	if g.SharedStart == 0 || c.Left == 0 {
		g.openChoice()
	}
}

func (g *Game) arrive(place Place) {
	g.Route = append(g.Route, Stop{Place: place})
	g.meet(string(place))
}
