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
func (v *Voyage) charges(f *Fitting, w *typing.Word) bool {
	switch f.Upgrade {
	case Mortar:
		return w.Card.Length() >= v.alphabet.long
	case Flurry:
		return w.Card.Length() <= v.alphabet.short
	case Frost, Ember, Gold:
		return holds(w.Card.Answer(), f.Letter)
	case Brink:
		return w.Along >= Halfway
	case Double:
		return hasDoubleLetter(w.Card.Answer())
	}
	return f.Need > 0 && f.Upgrade != Fuse
}

// The armament fires the ship's upgrades and prizes.
type armament struct{ *Game }

func (g *Game) armament() armament { return armament{g} }

// releases reports whether answering a word sets off an upgrade that is ready.
func (a armament) releases(f *Fitting, w *typing.Word) bool {
	switch f.Upgrade {
	case Bolt, Pierce:
		return a.victim(f.Upgrade, w) >= 0
	case Sniper:
		// A distance would not do, since the word comes nearer while it is typed.
		return len(a.Words) >= 3 && a.Words[2].Along > w.Along
	case Chain:
		return firstLetter(w) == a.Last.End
	case Twins:
		return w.Card.Length() == a.Last.Length
	case Aegis:
		return a.Shields() < maxShields
	}
	return a.charges(f, w) && f.Upgrade != Grace
}

func (a armament) fires(f *Fitting, w *typing.Word) bool {
	return f.Need > 0 && (f.Charge == f.Need || f.Charge == f.Need-1 && a.charges(f, w)) && a.releases(f, w)
}

// Feeds returns an upgrade that a word would set off, or else one that only words like it charge, or nil. Upgrades that
// any word serves are left out, since they make no word better than another.
func (g *Game) Feeds(w *typing.Word) (fed *Fitting, fires bool) {
	for i := range g.Fittings {
		switch f := &g.Fittings[i]; {
		case w.Guarded, Kind(w.Kind) == Gnat, f.Upgrade == Drone, f.Upgrade == Aegis, f.Upgrade == Grace:
		case g.armament().fires(f, w):
			return f, true
		case fed == nil && g.charges(f, w) && !slices.Contains(chargedByAnyWord, f.Upgrade):
			fed = f
		}
	}
	return fed, false
}

// victim returns the most urgent word that an upgrade reaches from another, or -1.
func (a armament) victim(u Upgrade, from *typing.Word) int {
	for i := range a.Words {
		switch w := &a.Words[i]; {
		case w == from, w.Guarded:
		case u == Bolt && firstLetter(w) != firstLetter(from):
		case u == Pierce && !a.space.SharePath(spotAfter(w, 0), spotAfter(from, 0), true):
		default:
			return i
		}
	}
	return -1
}

// feed lets each upgrade have a word that has been answered.
func (a armament) feed(w *typing.Word) {
	for i := range a.Fittings {
		f := &a.Fittings[i]
		if f.Letter != 0 && a.charges(f, w) {
			a.Tally.WeakWords++
		}
		if a.fires(f, w) {
			f.Charge = 0
			a.fire(i, w)
		} else if a.charges(f, w) {
			f.Charge = min(f.Charge+1, f.Need)
		}
	}
	end, _ := utf8.DecodeLastRuneInString(w.Card.Answer())
	a.Last = lastWord{unicode.ToLower(end), w.Card.Length()}
}

func (a armament) fire(fitting int, w *typing.Word) {
	a.Report(w.Event(game.Fired, fitting))
	switch u := a.Fittings[fitting].Upgrade; u {
	case Bolt, Mortar, Chain, Double:
		a.blast(a.victim(u, w))
		a.blast(a.victim(u, w))
	case Pierce, Ember, Drone, Sniper, Twins:
		a.blast(a.victim(u, w))
	case Frost:
		a.freeze(150)
	case Flurry:
		a.freeze(170)
	case Brink:
		a.freeze(80)
	case Gold:
		a.Award(3 * a.worth(w))
	case Aegis:
		a.addShield()
	}
}

// worth is what a word scores just now.
func (a armament) worth(w *typing.Word) int {
	return w.Card.Length() * letterPoints(a.Wave.Number) * a.Multiplier()
}

// freeze stops the words for some percent of the time that the wave gives for one.
func (a armament) freeze(percent int) {
	a.Frozen = min(a.Frozen+a.beatsFor(percent*a.Effort/100), maxFreezeTicks)
}

// blast destroys a word for its points, unless there is none. Its armour, its shards and its prize go with it.
func (a armament) blast(at int) {
	if at < 0 {
		return
	}
	w, points := a.Words[at], a.worth(&a.Words[at])
	if a.Has(Echo) {
		a.Streak++
		a.BestStreak = max(a.BestStreak, a.Streak)
	}
	a.Tally.Blasted++
	a.Destroy(at, points)
	a.bossFight().hit(&w)
	if fuse := a.fitting(Fuse); fuse != nil {
		fuse.Charge++
		if fuse.Charge > fuse.Need {
			fuse.Charge = 0
			a.blast(a.victim(Fuse, &w))
		}
	}
}
