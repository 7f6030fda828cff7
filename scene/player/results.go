package player

import (
	"typelane/board/game"
	"typelane/board/learn"
	"typelane/persist/history"
	"typelane/scene/keeper"
)

// Result is how a game went.
type Result struct {
	Player  string
	Summary game.Summary
	// Placement has no place until the result is stored.
	Placement history.Placement
	// Coaching is nil until then too, and for a game without typing.
	Coaching *Coaching
	// Gains is empty until then too.
	Gains keeper.Gains
	// Agenda is what a list asks next, after a game of Cards. It is nil until the reviews are stored.
	Agenda *learn.Agenda
	// Unlisted counts the misses that the summary of an earlier launch leaves out.
	Unlisted int

	// ended is nil for a game of an earlier launch.
	ended *keeper.Game
	// placed and gained are Placement and Gains for the store's jobs.
	placed history.Placement
	gained keeper.Gains
}

// LastResults is each player's last result, which is kept across launches. A drill does not replace it.
type LastResults struct {
	work     *Work
	settings *Settings
	saves    *Saves
	store    *keeper.Keeper
	// byPlayer has an entry for each player who has been asked for. It is nil where there is no result.
	byPlayer map[string]*Result
}

// Load reads the player's last result, if that has not been done. Keys wait for it.
func (l *LastResults) Load() {
	name := l.settings.config.Player
	if _, asked := l.byPlayer[name]; asked {
		return
	}
	l.byPlayer[name] = nil
	l.work.await(func() func() {
		kept, found := l.store.LastResult(name)
		return func() {
			if found {
				l.byPlayer[name] = &Result{Player: name, Summary: kept.Summary(), Placement: kept.Placement(), Gains: kept.Gains, Unlisted: kept.Unlisted}
			}
		}
	})
}

// keep takes the result of a game that has just been handed to the store.
func (l *LastResults) keep(result *Result) {
	if result.Summary.Spec.Format == game.Drill {
		return
	}
	l.byPlayer[result.Player] = result
	name, summary, now := result.Player, result.Summary, l.saves.now()
	l.store.Later(func() { l.store.KeepLastResult(name, keeper.NewLastResult(summary, result.placed, result.gained, now)) })
}

// Score returns the score of the player's last game, if there is one.
func (l *LastResults) Score() (score int, found bool) {
	if last := l.byPlayer[l.settings.config.Player]; last != nil {
		return last.Summary.Score, true
	}
	return 0, false
}

// Open calls done with the result that Score has found. It names no cards while a quiz hides answers, since anybody may
// be sitting there now. Keys wait for it.
func (l *LastResults) Open(done func(*Result)) {
	last, look := l.byPlayer[l.settings.config.Player], l.saves.secrecy()
	l.work.await(func() func() {
		secrecy := look()
		return func() {
			if secrecy.For(last.Summary.Spec.List).Hides() {
				last = last.withoutCards()
			}
			done(last)
		}
	})
}

func (r Result) withoutCards() *Result {
	if t := r.Summary.Typing; t != nil {
		r.Unlisted += len(t.Missed)
		r.Summary.Typing = new(*t)
		r.Summary.Typing.Missed = nil
	}
	if r.Summary.Recap != nil {
		r.Summary.Recap = &game.Recap{Almost: r.Summary.Recap.Almost}
	}
	return &r
}
