package keeper

import (
	"math"
	"time"

	"typelane/board"
	"typelane/board/daily"
	"typelane/board/game"
	"typelane/engine"
	"typelane/persist/history"
	"typelane/persist/store"
)

// Finish records a game that is over and deletes its save, in the background. Once the result is stored, it
// calls placed from there.
func (k *Keeper) Finish(g *Game, now time.Time, placed func(history.Placement)) {
	summary, result := g.Summary(), resultOf(g.Game, g.Player(), now, false)
	k.Learn(g, now)
	k.countDeeds(g)
	if outcome := summary.Outcome; outcome != nil {
		k.Submit(&courseChange{g.Player(), outcome.Learner.Layout, outcome.Learner.Progress})
	}
	if summary.Bookmark.Text != "" {
		k.MoveBookmark(g.Player(), store.Bookmark(summary.Bookmark), false)
	}
	if summary.Course != "" && summary.Ghost.Valid() && result.Ranked() {
		k.Submit(&store.Ghost[game.Ghost]{GhostKey: store.NewGhostKey(g.Player(), summary.Course, summary.Variant), Run: summary.Ghost})
	}
	result.Placed = placed
	k.Saves.Finish(g.stored, result)
}

// Abandon is for a game that is given up for another. What it has taught and its deeds are kept, and a quiz or a daily
// run is recorded as it stands.
func (k *Keeper) Abandon(g *Game, now time.Time) {
	k.Learn(g, now)
	k.countDeeds(g)
	if g.Spec().Format == game.Quiz || g.Mode().Name == daily.Name {
		k.Saves.GiveUp(g.stored, resultOf(g.Game, g.Player(), now, true))
	}
}

// AbandonSaved abandons each saved game that passes a test, whether or not it is on offer.
func (k *Keeper) AbandonSaved(test func(game.Spec) bool, now time.Time) {
	for _, mode := range board.ModeNames() {
		for _, restore := range k.Saves.All(mode) {
			if stored, err := restore(); err == nil && test(gameOf(stored).Spec()) {
				k.Abandon(gameOf(stored), now)
			}
		}
	}
}

// Journal keeps the games of a room on disk until they are in the history. Its methods are for any goroutine, and read a
// game only until they return.
type Journal struct {
	*store.Journal
	now func() time.Time
}

// NewJournal returns an empty journal, which has no file yet.
func (k *Keeper) NewJournal(now func() time.Time) *Journal {
	return &Journal{k.Store.NewJournal(), now}
}

// Checkpoint keeps a quiz as it stands, in the background. If the host is killed, it is recorded so, as abandoned.
func (j *Journal) Checkpoint(g *board.Game, player string, sitting time.Time) {
	j.Journal.Checkpoint(g, j.resultOf(g, player, sitting, true))
}

// Record adds a game that has ended to the history, in the background.
func (j *Journal) Record(g *board.Game, player string, sitting time.Time, abandoned bool) {
	j.Journal.Record(g, j.resultOf(g, player, sitting, abandoned))
}

func (j *Journal) resultOf(g *board.Game, player string, sitting time.Time, abandoned bool) *store.Result {
	result := resultOf(g, player, j.now(), abandoned)
	result.Sitting = sitting.Truncate(time.Second)
	return result
}

// resultOf leaves the ID for the store to fill in.
func resultOf(g *board.Game, player string, now time.Time, abandoned bool) *store.Result {
	summary, result := g.Summary(), new(store.Result)
	round := func(n float64) float64 { return math.Round(n*100) / 100 }
	result.Record = history.Record{
		Time: now.Truncate(time.Second), Mode: g.Mode().Name, Source: summary.Source, Player: player, Score: summary.Score,
		Seconds: round(float64(summary.Ticks) / engine.TicksPerSecond), Pace: summary.Pace, Length: summary.Length,
		Wave: summary.Wave, Variant: summary.Variant, Edition: summary.Edition, Abandoned: abandoned || summary.WalkedAway,
	}
	result.Daily = dailyOf(summary)
	t := summary.Typing
	if t == nil {
		return result
	}
	result.WPM, result.RawWPM = round(t.WPM), round(t.RawWPM)
	result.Accuracy, result.Consistency = round(t.Accuracy), round(t.Consistency)
	result.Asked, result.Right, result.Hinted, result.WrongTries = t.Asked, t.Right, t.Hinted, t.WrongTries
	result.Pasted, result.Idle, result.Questions = t.Pasted, t.Idle, t.Questions
	for _, a := range t.Answers {
		result.Answers = append(result.Answers, history.Answer{
			Time: result.Time, Player: player, Source: result.Source, Prompt: a.Prompt, Typed: a.Typed, Verdict: a.Verdict,
		})
	}
	return result
}
