package arcade

import (
	"typelane/board/game"
	"typelane/board/typing"
)

// Kind is the way in which a word behaves. It is stored in typing.Traits.
type Kind int

// The kinds of word.
const (
	Scout Kind = iota
	// A Dart is short and quick, and a Tank long and slow.
	Dart
	Tank
	// A Splitter leaves two Shards when it is answered.
	Splitter
	Shard
	// A Wingman flies in formation.
	Wingman
	// A Carried word belongs to the boss.
	Carried
	// An Armoured word leaves its Core, with another word, when it is answered.
	Armoured
	Core
	// A Ghost cannot be read in the middle of its way.
	Ghost
	// A Warden guards two words ahead of it. Answering a guarded word only puts another in its place.
	Warden
	// A Brood lets Shards out as it goes.
	Brood
	// A Gnat is a single letter of the Hive's.
	Gnat

	KindCount
)

// speedPercent is the speed of each kind against a scout's.
var speedPercent = [KindCount]int{
	Scout: 100, Dart: 130, Tank: 72, Splitter: 85, Shard: 90, Wingman: 100, Armoured: 75, Core: 75, Ghost: 90, Warden: 90, Brood: 70, Gnat: 75,
}

// extraWork is what a kind asks beyond its own word, in percent of the deck's average word.
var extraWork = [KindCount]int{Splitter: 150, Armoured: 100, Warden: 25, Brood: 190}

// A ghost fades at fadeFrom, and is back at Red so that it can always be answered in time.
const fadeFrom = typing.Whole * 35 / 100

// Red is where a word turns red.
const Red = typing.Whole * 3 / 4

// Faded reports whether a word cannot be read just now. It can still be answered, from memory.
func (g *Game) Faded(w *typing.Word) bool {
	if Kind(w.Kind) == Carried && g.Place() == Nebula {
		// Each of the Phantom's words is in view for two seconds in three, at a time of its own.
		const period = 3 * game.TicksPerSecond
		return (g.Wave.Ticks+w.Mount*period/len(g.space.Mounts()))%period >= period*2/3
	}
	return Kind(w.Kind) == Ghost && w.Along >= fadeFrom && w.Along < Red
}

// leave brings about what a word does as it is answered.
func (l launcher) leave(w *typing.Word) {
	const spread = 130
	switch Kind(w.Kind) {
	case Splitter:
		l.bud(w, Shard, -spread)
		l.bud(w, Shard, spread)
	case Armoured:
		l.replace(w, Core)
	}
}

func (l launcher) acrossOf(w *typing.Word) int {
	return 1000 * (2*w.Row + 1) / (2 * l.space.Places(w.Width))
}

// bud puts a word beside another, but never near the wall. It is left out if there is no room.
func (l launcher) bud(parent *typing.Word, kind Kind, aside int) {
	const furthest = typing.Whole * 55 / 100
	w := l.nextWord(kind)
	w.Along = min(parent.Along, furthest)
	l.addNear(w, l.acrossOf(parent)+aside)
}

// replace puts a new word where one was answered.
func (l launcher) replace(old *typing.Word, kind Kind) {
	w := l.nextWord(kind)
	w.Along, w.Speed, w.Mount, w.Guarded = old.Along, old.Speed, old.Mount, old.Guarded
	l.addNear(w, l.acrossOf(old))
}

func (l launcher) addNear(w typing.Word, across int) {
	if len(l.Words) < l.MaxWords && l.place(&w, across, false) {
		l.Add(w)
		l.sortWords()
	}
}

// breed lets a shard out of a brood that has passed another sixth of its way in some beats, up to half way.
func (l launcher) breed(beats int) {
	const apart, aside = typing.Whole / 6, 200
	for i := range l.Words {
		w := &l.Words[i]
		if litter := w.Along / apart; Kind(w.Kind) == Brood && litter <= 3 && litter > (w.Along-w.Speed*beats)/apart {
			// The words are in a new order afterwards. Two broods seldom pass a mark in one tick.
			l.bud(w, Shard, aside*(litter%2*2-1))
			return
		}
	}
}

func (l launcher) hasWarden() bool {
	for i := range l.Words {
		if Kind(l.Words[i].Kind) == Warden {
			return true
		}
	}
	return false
}

// guard puts the two rearmost words under a new warden's guard, unless they have a prize.
func (l launcher) guard() {
	left := 2
	for i := len(l.Words) - 1; i >= 0 && left > 0; i-- {
		if w := &l.Words[i]; w.Prize == 0 && Kind(w.Kind) != Warden {
			w.Guarded, left = true, left-1
		}
	}
}

// dropGuard frees the words of a warden that has gone.
func (l launcher) dropGuard() {
	if l.Wave.Theme == BossFight || l.hasWarden() {
		return
	}
	for i := range l.Words {
		l.Words[i].Guarded = false
	}
}
