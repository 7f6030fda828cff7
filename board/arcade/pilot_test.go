package arcade_test

import (
	"math/rand/v2"
	"slices"

	"typelane/board/arcade"
	"typelane/board/typing"
	"typelane/board/typing/typisttest"
)

// A skill is how somebody picks their words.
type skill int

// All of them pass over a word that is guarded or cannot be read, and take a warden before the words that it guards.
const (
	// An aimless player takes any word, and a dutiful one the most urgent.
	aimless skill = iota - 1
	dutiful
	// A greedy player goes for a prize unless a word is about to be lost. A shrewd one also feeds their upgrades, and chooses those with care.
	greedy
	shrewd
)

// style is how somebody plays.
type style struct {
	wpm, slips float64
	skill      skill
}

// A pilot plays one game in a style.
type pilot struct {
	style
	typist *typisttest.Typist
	random *rand.Rand
	// pick, if set, takes the place of their own choice among some offers.
	pick func(g *arcade.Game) string
}

func (s style) pilot(seed uint64) *pilot {
	return &pilot{style: s, typist: typisttest.New(s.wpm, s.slips, seed), random: rand.New(rand.NewPCG(seed, 5))}
}

// tick runs one tick of a game, and presses the keys that fall in it.
func (p *pilot) tick(g *arcade.Game) {
	g.Step()
	if g.Choosing() && !g.Choice.Made && !p.typist.Busy() {
		const readingTicks = 2 * second
		p.typist.Say(p.offer(g), readingTicks)
	}
	p.typist.Tick(g, &g.Field, func() *typing.Word { return p.aim(g) })
}

// offer is a shrewd player's first weapon or brake, and anybody else's at random.
func (p *pilot) offer(g *arcade.Game) string {
	offers := g.Choice.Offers[:g.Choice.Count]
	if p.pick != nil {
		return p.pick(g)
	}
	if p.skill == shrewd && !g.Choice.OfRoute {
		return slices.MinFunc(offers, func(a, b string) int {
			return int(arcade.Upgrade(a).Blueprint().Family - arcade.Upgrade(b).Blueprint().Family)
		})
	}
	return offers[p.random.IntN(len(offers))]
}

func (p *pilot) aim(g *arcade.Game) (best *typing.Word) {
	most := -1.0
	for i := range g.Words {
		w := &g.Words[i]
		if worth := p.worth(g, w); !g.Choosing() && !w.Guarded && !g.Faded(w) && worth > most {
			best, most = w, worth
		}
	}
	return best
}

// worth is 0 for a word that has nothing but its urgency to speak for it.
func (p *pilot) worth(g *arcade.Game, w *typing.Word) float64 {
	fed, fires := g.Feeds(w)
	switch kind, front := arcade.Kind(w.Kind), &g.Words[0]; {
	case p.skill == aimless:
		return p.random.Float64()
	case kind == arcade.Warden && (front.Guarded || p.skill == shrewd && front.Along < arcade.Red):
		return 6
	case p.skill == shrewd && fires && fed.Upgrade.Blueprint().Family <= arcade.Brake && front.Along < typing.Whole*85/100:
		return 4
	case p.skill == dutiful, front.Along >= arcade.Red && kind != arcade.Carried:
	case w.Prize != 0:
		return 5
	case p.skill == greedy:
	case kind == arcade.Brood, g.IsWeakSpot(w):
		return 3
	case fed != nil:
		return 2
	}
	return 0
}
