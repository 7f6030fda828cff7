package play

import (
	"fmt"
	"slices"

	"typelane/board/daily"
	"typelane/engine/cell"
	"typelane/engine/ui"
	"typelane/scene/player"
	"typelane/scene/screen"
)

// dailyIntro is the part of Ready? that is about a daily run.
type dailyIntro struct {
	dailies *player.Dailies
	// log is nil until it has been read.
	log    *daily.Log
	copied player.Copied
}

// dailyIntro returns nil unless the selected mode is Daily.
func (open Screens) dailyIntro() *dailyIntro {
	if open.Player.Settings.Mode().Name != daily.Name {
		return nil
	}
	intro := &dailyIntro{dailies: open.Player.Dailies}
	intro.dailies.Await(func(log daily.Log) { intro.log = &log })
	return intro
}

// canShare reports whether the game is a daily run whose first try is recorded.
func (s *ready) canShare() bool {
	if s.daily == nil || s.daily.log == nil || s.deal.Game == nil {
		return false
	}
	_, recorded := s.daily.log.First[s.deal.Game.Spec().Date]
	return recorded
}

func (d *dailyIntro) share(date int) {
	d.dailies.Share(*d.log, date, func(copied player.Copied) { d.copied = copied })
}

// lines names the date and its twist, and says what is at stake.
func (d *dailyIntro) lines(date, width int) []ui.Line {
	twist := daily.TwistOn(date)
	lines := []ui.Line{{{Text: "Ready? ", Style: cell.Good | cell.Bold}, {Text: daily.DateText(date), Style: cell.Muted}},
		{{Text: twist.Name + ": ", Style: cell.Accent | cell.Bold}, {Text: twist.About}}}
	if d.log == nil {
		return append(lines, nil, nil)
	}
	stake, streak := "This try counts.", "Play to begin a streak."
	if first, recorded := d.log.First[date]; recorded {
		stake = fmt.Sprintf("Practice. Your first try made wave %d, %d points.", first.Wave, first.Score)
	} else if d.log.Paused[date] {
		stake = "Practice. It ends your first try as it stands."
	}
	if days := d.log.Streak(date); days > 0 {
		streak = "Streak: " + screen.Count(days, "day", "days") + "."
	}
	last := ui.Wrap(streak, cell.Special, width)
	if d.copied != player.NotAsked {
		last = copiedLines(d.copied, width)
	}
	return slices.Concat(lines, ui.Wrap(stake, cell.Special|cell.Bold, width), last)
}

// copiedLines claims no more than is known.
func copiedLines(copied player.Copied, width int) []ui.Line {
	switch copied {
	case player.Sent:
		return ui.Wrap("Copied, if your terminal allows it. Printed on leaving.", cell.Good, width)
	case player.Taken:
		return ui.Wrap("Copied. Paste it to your friends.", cell.Good, width)
	case player.Refused:
		return ui.Wrap("The browser did not allow copying.", cell.Warn, width)
	}
	return []ui.Line{nil}
}
