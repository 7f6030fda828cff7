package arcade

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"typelane/board/game"
	"typelane/board/typing"
)

// lastWord is what the upgrades remember of the word before.
type lastWord struct {
	End    rune `json:"end"`
	Length int  `json:"length"`
}

func firstLetter(w *typing.Word) rune {
	r, _ := utf8.DecodeRuneInString(w.Card.Answer())
	return unicode.ToLower(r)
}

func holds(text string, letter rune) bool {
	return strings.ContainsRune(text, letter) || strings.ContainsRune(text, unicode.ToUpper(letter))
}

func hasDoubleLetter(text string) bool {
	var before rune
	for _, r := range text {
		if r == before {
			return true
		}
		before = r
	}
	return false
}

// chargedByAnyWord are the upgrades that then wait for a certain word to set them off.
var chargedByAnyWord = []Upgrade{Bolt, Pierce, Sniper, Chain, Twins}

// charges reports whether answering a word brings an upgrade nearer to firing.
func (g *Game) charges(f *Fitting, w *typing.Word) bool {
	switch f.Upgrade {
	case Mortar:
		return w.Card.Length() >= g.alphabet.long
	case Flurry:
		return w.Card.Length() <= g.alphabet.short
	case Frost, Ember, Gold:
		return holds(w.Card.Answer(), f.Letter)
	case Brink:
		return w.Along >= Halfway
	case Double:
		return hasDoubleLetter(w.Card.Answer())
	}
	return f.Need > 0 && f.Upgrade != Fuse
}

// releases reports whether answering a word sets off an upgrade that is ready.
func (g *Game) releases(f *Fitting, w *typing.Word) bool {
	switch f.Upgrade {
	case Bolt, Pierce:
		return g.victim(f.Upgrade, w) >= 0
	case Sniper:
		// A distance would not do, since the word comes nearer while it is typed.
		return len(g.Words) >= 3 && g.Words[2].Along > w.Along
	case Chain:
		return firstLetter(w) == g.Last.End
	case Twins:
		return w.Card.Length() == g.Last.Length
	case Aegis:
		return g.Shields() < maxShields
	}
	return g.charges(f, w) && f.Upgrade != Grace
}

func (g *Game) fires(f *Fitting, w *typing.Word) bool {
	return f.Need > 0 && (f.Charge == f.Need || f.Charge == f.Need-1 && g.charges(f, w)) && g.releases(f, w)
}

// Feeds returns an upgrade that a word would set off, or else one that only words like it charge, or nil. Upgrades that
// any word serves are left out, since they make no word better than another.
func (g *Game) Feeds(w *typing.Word) (fed *Fitting, fires bool) {
	for i := range g.Fittings {
		switch f := &g.Fittings[i]; {
		case w.Guarded, Kind(w.Kind) == Gnat, f.Upgrade == Drone, f.Upgrade == Aegis, f.Upgrade == Grace:
		case g.fires(f, w):
			return f, true
		case fed == nil && g.charges(f, w) && !slices.Contains(chargedByAnyWord, f.Upgrade):
			fed = f
		}
	}
	return fed, false
}

// victim returns the most urgent word that an upgrade reaches from another, or -1.
func (g *Game) victim(u Upgrade, from *typing.Word) int {
	for i := range g.Words {
		switch w := &g.Words[i]; {
		case w == from, w.Guarded:
		case u == Bolt && firstLetter(w) != firstLetter(from):
		case u == Pierce && !g.space.SharePath(spotAfter(w, 0), spotAfter(from, 0), true):
		default:
			return i
		}
	}
	return -1
}

// feed lets each upgrade have a word that has been answered.
func (g *Game) feed(w *typing.Word) {
	for i := range g.Fittings {
		f := &g.Fittings[i]
		if f.Letter != 0 && g.charges(f, w) {
			g.Tally.WeakWords++
		}
		if g.fires(f, w) {
			f.Charge = 0
			g.fire(i, w)
		} else if g.charges(f, w) {
			f.Charge = min(f.Charge+1, f.Need)
		}
	}
	end, _ := utf8.DecodeLastRuneInString(w.Card.Answer())
	g.Last = lastWord{unicode.ToLower(end), w.Card.Length()}
}

func (g *Game) fire(fitting int, w *typing.Word) {
	g.Report(w.Event(game.Fired, fitting))
	switch u := g.Fittings[fitting].Upgrade; u {
	case Bolt, Mortar, Chain, Double:
		g.blast(g.victim(u, w))
		g.blast(g.victim(u, w))
	case Pierce, Ember, Drone, Sniper, Twins:
		g.blast(g.victim(u, w))
	case Frost:
		g.freeze(150)
	case Flurry:
		g.freeze(170)
	case Brink:
		g.freeze(80)
	case Gold:
		g.Award(3 * g.worth(w))
	case Aegis:
		g.addShield()
	}
}

// worth is what a word scores just now.
func (g *Game) worth(w *typing.Word) int {
	return w.Card.Length() * letterPoints(g.Wave.Number) * g.Multiplier()
}

// freeze stops the words for some percent of the time that the wave gives for one.
func (g *Game) freeze(percent int) {
	g.Frozen = min(g.Frozen+g.beatsFor(percent*g.Effort/100), maxFreezeTicks)
}

// blast destroys a word for its points, unless there is none. Its armour, its shards and its prize go with it.
func (g *Game) blast(at int) {
	if at < 0 {
		return
	}
	w, points := g.Words[at], g.worth(&g.Words[at])
	if g.Has(Echo) {
		g.Streak++
		g.BestStreak = max(g.BestStreak, g.Streak)
	}
	g.Tally.Blasted++
	g.Destroy(at, points)
	g.hitBoss(&w)
	if fuse := g.fitting(Fuse); fuse != nil {
		fuse.Charge++
		if fuse.Charge > fuse.Need {
			fuse.Charge = 0
			g.blast(g.victim(Fuse, &w))
		}
	}
}
