package player

import (
	"strings"
	"time"

	"typelane/board/daily"
	"typelane/scene/keeper"
)

// Dailies is the player's tries at the daily run, and the lines about them that leave the game.
type Dailies struct {
	work      *Work
	settings  *Settings
	store     *keeper.Keeper
	clipboard *Clipboard
	now       func() time.Time
	ascii     bool

	// parting is the try whose lines are printed on leaving.
	parting *playerDate
}

type playerDate struct {
	player string
	date   int
}

// Standing is what a daily run turned out to be.
type Standing int

// The standings. That of an earlier launch's run is Unknown, and so is one that the history could not take.
const (
	Unknown Standing = iota
	Counted
	Practice
)

// Today returns the date of the run that would be dealt now.
func (d *Dailies) Today() int { return keeper.Date(d.now()) }

// Read calls done with the player's log, which it reads in the background.
func (d *Dailies) Read(done func(daily.Log)) {
	d.work.start(d.reading(d.settings.Values().Player, done))
}

// Await is Read, but keys wait for it.
func (d *Dailies) Await(done func(daily.Log)) {
	d.work.await(d.reading(d.settings.Values().Player, done))
}

func (d *Dailies) reading(player string, done func(daily.Log)) func() func() {
	return func() func() {
		d.store.Wait() // The last try may still be on its way to the disk.
		log := d.store.DailyLog(player)
		return func() { done(log) }
	}
}

// Judge calls done with what a finished run turned out to be, and the lines of its date. Keys wait for it.
func (d *Dailies) Judge(result *Result, done func(standing Standing, lines []string)) {
	date := result.Summary.Spec.Date
	d.parting = &playerDate{result.Player, date}
	d.work.await(d.reading(result.Player, func(log daily.Log) {
		standing := Practice
		if first, recorded := log.First[date]; !recorded || result.ended == nil {
			standing = Unknown
		} else if result.ended.Is(first) {
			standing = Counted
		}
		done(standing, log.Lines(date, d.ascii))
	}))
}

// Share copies the lines of a date's first try, and has them printed on leaving.
func (d *Dailies) Share(log daily.Log, date int, done func(Copied)) {
	d.parting = &playerDate{d.settings.Values().Player, date}
	d.clipboard.Copy(log.Lines(date, d.ascii), done)
}

// Parting returns the lines that were last shown or copied, or "". It waits for the disk, so it is for the way out.
func (d *Dailies) Parting() string {
	if d.parting == nil {
		return ""
	}
	lines := d.store.DailyLog(d.parting.player).Lines(d.parting.date, d.ascii)
	return strings.Join(append(lines, ""), "\n")
}
