package store

import (
	"errors"
	"math"
	"time"

	"typelane/engine"
	"typelane/persist/history"
)

// Finish records a game that is over and deletes its save, in the background. If the result could be stored, it then
// calls placed from there.
func (s *Store) Finish(g *Game, now time.Time, placed func(history.Standing)) {
	summary := g.Summary()
	round := func(n float64) float64 { return math.Round(n*100) / 100 }
	record := history.Record{
		Time: now.Truncate(time.Second), Mode: g.Mode().Name, Source: summary.Source, Player: g.player, Score: summary.Score,
		Seconds: round(float64(summary.Ticks) / engine.TicksPerSecond), Pace: summary.Pace, Length: summary.Length,
	}
	if t := summary.Typing; t != nil {
		record.WPM, record.RawWPM = round(t.WPM), round(t.RawWPM)
		record.Accuracy, record.Consistency = round(t.Accuracy), round(t.Consistency)
		record.Asked, record.Right, record.Hinted, record.WrongTries = t.Asked, t.Right, t.Hinted, t.WrongTries
	}
	s.Learn(g, now)
	s.Later(func() {
		if summary.Course != "" {
			s.failed("the ghost", s.haunt(g.player, summary.Course, summary.Ghost))
		}
		onDisk, _ := s.readSave(record.Mode) // one that cannot be read is not this game's
		g.branchFrom(onDisk)
		record.ID = g.id
		// The save goes last. If it outlives a kill, the game is finished again, and its ID keeps it from counting twice.
		standing, err := history.Add(s.dirs.History(), record)
		if err != nil {
			s.failed("the result", err)
			return
		}
		if standing.Warning != "" {
			s.report(errors.New(standing.Warning))
		}
		s.failed("the end of the game", s.removeSave(g))
		placed(standing)
	})
}
