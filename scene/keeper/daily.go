package keeper

import (
	"typelane/board/daily"
	"typelane/board/game"
	"typelane/engine/cell"
	"typelane/persist/history"
)

// dailyOf returns nil for a game of any other mode.
func dailyOf(summary game.Summary) *history.Daily {
	if summary.Spec.Mode != daily.Name {
		return nil
	}
	record := &history.Daily{Date: summary.Spec.Date, LastWave: summary.LastWave, Upgrades: summary.Voyage.Upgrades}
	for _, stop := range summary.Voyage.Stops {
		record.Misses = append(record.Misses, stop.Misses)
	}
	return record
}

// DailyLog reads a player's tries from the history and the saves.
func (k *Keeper) DailyLog(player string) daily.Log {
	log := daily.Log{First: map[int]daily.Try{}, Paused: map[int]bool{}}
	// A run is recorded before its save is deleted, so in this order one that ends in another window is not missed.
	for _, restore := range k.Saves.All(daily.Name) {
		if saved, err := restore(); err == nil && saved.Player == player { // Load tells of any damage.
			log.Paused[gameOf(saved).Spec().Date] = true
		}
	}
	for date, r := range history.FirstTries(k.Dirs.History(), player) {
		try := daily.Try{ID: r.ID, Wave: r.Daily.LastWave, Score: r.Score, Misses: r.Daily.Misses, Abandoned: r.Abandoned, Pasted: r.Pasted}
		for _, name := range r.Daily.Upgrades {
			try.Upgrades = append(try.Upgrades, cell.Clean(name)) // The name will be printed, and the file may be anybody's.
		}
		log.First[date] = try
	}
	return log
}

// Is reports whether a try is how this game ended. It may be asked only once the game's result has been stored.
func (g *Game) Is(try daily.Try) bool { return try.ID == g.stored.ID && !try.Abandoned }
