package play

import (
	"slices"

	"typelane/board/game"
	"typelane/engine"
	"typelane/engine/ui"
	"typelane/input"
	"typelane/scene/player"
	"typelane/scene/screen"
	"typelane/wordfiles"
)

// results shows how a game went, and offers another.
type results struct {
	screen.Base
	settings *player.Settings
	dealer   *player.Dealer
	saves    *player.Saves
	open     Screens

	result  *player.Result
	summary game.Summary
	// The last answer of the game can still be disputed here.
	overruler overruler
	dispute   game.Dispute
	disputed  bool
	// tabRestarts keeps the meaning that Tab had in the game.
	tabRestarts bool
	// quietTicks is how long the keyboard must still be quiet before keys are taken.
	quietTicks int
	// stillTyping tells that a key has made that wait longer.
	stillTyping bool
	// againPresses counts the ignored presses of the key for playing again that came in a row.
	againPresses int
	// pager scrolls the misses, or on a small screen all of the text.
	pager ui.Pager
}

// Results returns the screen of a finished game, which takes keys at once.
func (open Screens) Results(result *player.Result) engine.Scene { return open.results(result).scene() }

func (open Screens) results(result *player.Result) *results {
	return &results{
		Base: open.Base(), settings: open.Player.Settings, dealer: open.Player.Dealer, saves: open.Player.Saves, open: open,
		result: result, summary: result.Summary, overruler: open.overruler(),
	}
}

// waitForQuiet ignores keys until the player has stopped typing. A slow typist needs a longer pause to show that.
func (s *results) waitForQuiet() {
	const keys, shortest, longest = 4, 1.0, 2.5
	seconds := shortest
	if t := s.summary.Typing; t != nil && t.RawWPM > 0 {
		seconds = min(max(keys*60/(5*t.RawWPM), shortest), longest)
	}
	s.quietTicks = int(seconds * engine.TicksPerSecond)
}

func (s *results) Advance(ticks int) engine.Transition {
	s.quietTicks = max(s.quietTicks-ticks, 0)
	return engine.Transition{}
}

func (s *results) Wait() int { return s.quietTicks }

// canDrill is false where a question needs its options, which a drill does not show.
func (s *results) canDrill() bool {
	t := s.summary.Typing
	return t != nil && len(t.Missed) > 0 && !slices.ContainsFunc(t.Missed, func(e wordfiles.Entry) bool { return e.Options != nil })
}

func (s *results) canPractise() bool {
	return s.result.Coaching != nil && s.result.Coaching.Drill != nil
}

func (s *results) Handle(e engine.Event) engine.Transition {
	action, inGame := s.Keys.MenuAction(e), gameAction(s.Keys.Bindings, game.TypingKeys, e.Key, s.tabRestarts)
	restarts := action == nil && inGame == game.Restart // No typist presses it by accident, so it need not wait.
	s.overruler.handle(inGame, s.dispute)
	switch {
	case s.disputed && inGame == game.Overrule:
		s.saves.Overrule(s.result)
		s.dispute, s.disputed = game.Dispute{}, false
	case s.quietTicks > 0 && !restarts:
		s.ignore(e.Key)
	case screen.AgainKey.Has(e.Key), restarts:
		s.selectMode()
		return s.open.another(s.dealer.Again(s.summary), false)
	case screen.DrillKey.Has(e.Key) && s.canDrill():
		s.selectMode()
		return s.open.another(s.dealer.Drill(s.summary.Typing), false)
	case screen.PractiseKey.Has(e.Key) && s.canPractise():
		s.selectMode()
		return s.open.another(s.dealer.Drill(s.result.Coaching.Drill), false)
	case s.offered(e.Key):
		return s.takeOffer(e.Key)
	case action == input.Select, action == input.Back:
		return engine.Restart(s.open.MainMenu())
	default:
		s.pager.Handle(action)
		return ui.Leave(action)
	}
	return engine.Transition{}
}

// ignore begins the wait again if the player is still typing. A player who presses r three times in a row is not typing,
// since no word has three, but wants to play again.
func (s *results) ignore(key input.Key) {
	_, printable := key.Char()
	switch {
	case screen.AgainKey.Has(key):
		s.againPresses++
	case printable, key == input.Backspace:
		s.stillTyping, s.againPresses = true, 0
	default:
		return
	}
	if s.stillTyping && s.againPresses < 3 {
		s.waitForQuiet()
	}
}

// selectMode goes back to the game's mode, since the player may have chosen another before reopening the results.
func (s *results) selectMode() { s.settings.Visit(s.summary.Spec.Mode) }
