// Package view has the parts that the modes draw themselves with. It only reads the rules, and nothing in it is saved.
package view

import (
	"iter"

	"typelane/board/game"
	"typelane/engine/cell"
)

const (
	// FrameTicks is the length of a frame with full effects.
	FrameTicks = 2
	// CalmFrameTicks is that of a moving picture without them.
	CalmFrameTicks = 4
	// maxEffects covers a few seconds of the fastest play.
	maxEffects = 96
)

// Effect is an event, and the ticks since it happened.
type Effect struct {
	game.Event
	Age int
}

type timedEvent struct {
	game.Event
	at int
}

// Effects remembers the latest events. An effect is drawn from its event and its age alone, so a tick has nothing to move.
type Effects struct {
	Level  game.EffectLevel
	Rivals game.Rivals
	// Strained tells that the terminal was falling behind at the last frame.
	Strained bool

	now    int
	recent [maxEffects]timedEvent
	count  int
	last   [game.EventKinds]timedEvent
	seen   [game.EventKinds]bool
}

// SetEffects sets the level.
func (e *Effects) SetEffects(level game.EffectLevel) { e.Level = level }

// Full reports whether full effects are chosen, and the terminal keeps up with them.
func (e *Effects) Full() bool { return e.Level == game.FullEffects && !e.Strained }

// SetRivals sets the rivals.
func (e *Effects) SetRivals(rivals game.Rivals) { e.Rivals = rivals }

// Signature writes a name so that nobody takes it for a prompt.
func Signature(name string) string { return "@" + name }

// Finale returns 0. A view that goes on after its game has ended overrides it.
func (*Effects) Finale() int { return 0 }

// Now is the ticks since the view was made.
func (e *Effects) Now() int { return e.now }

// Step ages the effects by a tick.
func (e *Effects) Step() { e.now++ }

// Watch starts the effect of an event.
func (e *Effects) Watch(event game.Event) {
	timed := timedEvent{event, e.now}
	e.recent[e.count%maxEffects] = timed
	e.count++
	e.last[event.Kind], e.seen[event.Kind] = timed, true
}

// Last returns the newest effect of a kind, if it is younger than some ticks.
func (e *Effects) Last(kind game.EventKind, ticks int) (Effect, bool) {
	age := e.now - e.last[kind].at
	return Effect{e.last[kind].Event, age}, e.seen[kind] && age < ticks
}

// Within yields the effects of a kind that are younger than some ticks, the newest first.
func (e *Effects) Within(kind game.EventKind, ticks int) iter.Seq[Effect] {
	return func(yield func(Effect) bool) {
		for i := e.count - 1; i >= max(e.count-maxEffects, 0); i-- {
			event := &e.recent[i%maxEffects]
			age := e.now - event.at
			if age >= ticks || event.Kind == kind && !yield(Effect{event.Event, age}) {
				return
			}
		}
	}
}

// Sooner shortens a wait to the moment at which the newest effect of a kind reaches an age.
func (e *Effects) Sooner(wait int, kind game.EventKind, age int) int {
	if effect, ok := e.Last(kind, age); ok {
		return min(wait, age-effect.Age)
	}
	return wait
}

// UsesSprites reports whether a grid gets pictures in pixels, and not plain symbols.
func (e *Effects) UsesSprites(g *cell.Grid) bool {
	return g.Palette != nil && !g.ASCII && e.Level > game.NoEffects
}
