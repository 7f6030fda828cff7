package menu

import (
	"typelane/board/daily"
	"typelane/engine"
	"typelane/engine/ui"
	"typelane/scene/screen"
)

// dailyItem shows the streak, or the twist while there is none. It stands out until today's run has been tried.
func (a *agenda) dailyItem(choose func() engine.Transition) ui.Item {
	today := a.dailies.Today()
	twist := daily.TwistOn(today)
	item := ui.Item{Label: daily.Mode.Title, Value: twist.Name, About: twist.Name + ": " + twist.About, Notable: !a.dailyLog.Tried(today), Choose: choose}
	if days := a.dailyLog.Streak(today); days > 0 {
		item.Value = "streak: " + screen.Count(days, "day", "days")
	}
	if _, recorded := a.dailyLog.First[today]; recorded {
		item.About = "Done for today. Share your result, or practise."
	}
	return item
}
