package arcade

import "typelane/board/typing"

// squad is a formation that is coming in. Its words follow each other closely, and Owed collects the time that they are due.
type squad struct {
	Shape  int `json:"shape"`
	Middle int `json:"middle"`
	Left   int `json:"left"`
	Owed   int `json:"owed"`
}

// formation lists where each word of a squad flies, in thousandths of the way across from the middle, and how long the
// next one waits, in percent of a word's time.
type formation []struct{ across, wait int }

var formations = [...]formation{
	{{0, 60}, {-200, 0}, {200, 60}, {-400, 0}, {400, 0}},   // an arrowhead
	{{-330, 0}, {-110, 0}, {110, 0}, {330, 0}},             // a line abreast
	{{-400, 40}, {-200, 40}, {0, 40}, {200, 40}, {400, 0}}, // a staircase
	{{0, 70}, {-220, 0}, {220, 70}, {0, 0}},                // a diamond
	{{400, 40}, {200, 40}, {0, 40}, {-200, 40}, {-400, 0}}, // a staircase the other way
}

// A launcher brings words onto the board, in places where they never touch.
type launcher struct{ *Game }

func (g *Game) launcher() launcher { return launcher{g} }

// launch brings a rival's word, the words that are due, and any that the board is short of.
func (l launcher) launch() {
	l.launchThrown()
	for l.Wave.Left > 0 && len(l.Words) < l.MaxWords && (l.Wave.Wait == 0 || l.isThin()) {
		if !l.launchOne() {
			return
		}
	}
}

// isThin reports whether the board is short of words. Beyond the fewest that the options ask for, they come one by one.
func (l launcher) isThin() bool {
	const apart = typing.Whole / 40
	count := len(l.Words)
	return count < max(l.MinWords, 1) || count < l.crowd() && l.Words[count-1].Along >= apart
}

// crowd is the fewest words on the board. It is as many as the player can answer before the first is half way, up
// to a handful, so that a quick typist has some to choose from and a slow one is not swamped.
func (l launcher) crowd() int {
	const handful = 9
	affordable := l.MinWords + 1
	if l.Cleared > 0 && !l.Skirmish {
		affordable = Halfway / l.speedOf(Scout) * l.Cleared / max(l.Meter.Active, 1)
	}
	return min(affordable, handful)
}

// launchThrown brings a rival's word, on top of those of the wave.
func (l launcher) launchThrown() {
	if !l.Incoming() || len(l.Words) >= l.MaxWords {
		return
	}
	w := l.nextWord(Scout)
	w.Speed = l.speedOf(Dart)
	if l.place(&w, l.Ticks*379%1000, true) {
		l.AddThrown(w)
	}
}

// launchOne reports whether there was room for the next word.
func (l launcher) launchOne() bool {
	wave := &l.Wave
	kind := l.nextKind()
	w := l.nextWord(kind)
	across := l.Rand.Below(1000)
	if kind == Wingman {
		shape := formations[wave.Squad.Shape]
		across = wave.Squad.Middle + shape[len(shape)-wave.Squad.Left].across
	} else {
		w.Speed = max(w.Speed*(92+l.Rand.Below(17))/100, 1)
		if wave.UntilPrize == 0 && extraWork[kind] == 0 && kind != Ghost {
			w.Prize = int(l.nextPrize())
			w.Speed = l.speedOf(Tank)
		}
	}
	if !l.place(&w, across, true) {
		return false
	}
	if kind == Warden {
		l.guard()
	}
	l.Add(w)
	wave.Left--
	wave.UntilPrize = max(wave.UntilPrize-1, 0)
	if w.Prize != 0 {
		wave.UntilPrize = 6 + l.Rand.Below(4)
		if l.Has(Magnet) {
			wave.UntilPrize -= 3
		}
	}
	wave.Wait = l.waitAfter(kind, l.beatsFor(w.Card.Effort()+l.Effort*extraWork[kind]/100))
	return true
}

// beatsFor is the time that this wave gives for some work, in percent of a common English word.
func (g *Game) beatsFor(work int) int {
	return max(paceOf(g.Pace).wordBeats(g.Wave.Number)*work/(100*100), 1)
}

func (l launcher) waitAfter(kind Kind, due int) int {
	if kind != Wingman {
		return due
	}
	s := &l.Wave.Squad
	shape := formations[s.Shape]
	wait := l.beatsFor(l.Effort) * shape[len(shape)-s.Left].wait / 100
	s.Left--
	s.Owed += due - wait
	if s.Left == 0 {
		wait = max(wait+s.Owed, 0)
		*s = squad{}
	}
	return wait
}

// nativePercent is how often each kind is chosen in a wave of its own place.
var nativePercent = [KindCount]int{Wingman: 100, Splitter: 50, Armoured: 50, Ghost: 35, Warden: 35, Tank: 65, Dart: 80, Brood: 25}

func (l launcher) nextKind() Kind {
	wave := &l.Wave
	if wave.Squad.Left > 0 {
		return Wingman
	}
	kind := l.Place().Region().Native
	percent := nativePercent[kind]
	if wave.Theme == Onslaught {
		kind = l.Route[l.Rand.Below(len(l.Route))].Place.Region().Native
		percent = nativePercent[kind]
		if kind == Wingman {
			percent /= len(formations[0]) // One wingman brings a whole squad.
		}
	}
	if wave.Theme == Scouts || !l.Rand.Chance(percent) || kind == Warden && (l.hasWarden() || len(l.Words) == 0) {
		return Scout
	}
	if kind != Wingman {
		return kind
	}
	if wave.UntilPrize == 0 {
		// Prizes fly alone.
		return Scout
	}
	shape := l.Rand.Below(len(formations))
	wave.Squad = squad{Shape: shape, Middle: 420 + l.Rand.Below(161), Left: len(formations[shape])}
	return Wingman
}

// nextWord returns a word for the next card that suits a kind. The card is dealt only when the word is added.
func (l launcher) nextWord(kind Kind) typing.Word {
	switch kind {
	case Dart, Shard:
		l.SkipTo(typing.Shortest)
	case Tank:
		l.SkipTo(typing.Longest)
	case Scout:
		l.seekRareLetter()
	}
	l.SkipLive()
	w := l.Upcoming()
	w.Kind, w.Speed = int(kind), l.speedOf(kind)
	return w
}

// seekRareLetter now and then brings a word for an upgrade whose letter would hardly come by chance.
func (l launcher) seekRareLetter() {
	for i, weak := range l.alphabet.weak {
		if weak.percent < rarePercent && l.Has(letterUpgrades[i]) && l.Rand.Chance(2*(rarePercent-weak.percent)) {
			l.SkipToLetter(weak.letter)
		}
	}
}

// speedOf is the distance that a kind of word covers in a beat of this wave.
func (g *Game) speedOf(kind Kind) int {
	// A scout crosses in the time for some words of its wave, which is also about as many as the board holds.
	words := min(max(3+paceOf(g.Pace).level(g.Wave.Number)*3/4, 7), 18)
	if !g.forgiving() {
		words += 3
	}
	crossing := g.beatsFor(words * (100 + 2*g.Effort) / 3)
	return min(max(typing.Whole*speedPercent[kind]/100/crossing, 1), maxSpeed)
}

// maxSpeed keeps even the last waves to a row of Fall in a beat.
const maxSpeed = typing.Whole / typing.Rows
