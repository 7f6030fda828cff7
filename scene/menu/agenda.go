package menu

import (
	"strconv"

	"typelane/board"
	"typelane/board/career"
	"typelane/board/daily"
	"typelane/board/game"
	"typelane/board/syllabus"
	"typelane/engine"
	"typelane/engine/ui"
	"typelane/scene/player"
	"typelane/scene/screen"
)

// agenda is what is waiting for the player. It arrives from the background, and only fills in rows that the main menu has
// already, so that nothing moves under the cursor.
type agenda struct {
	records *player.Records
	saves   *player.Saves
	dailies *player.Dailies

	// asked tells that the figures are up to date, or on their way. round tells their answers from those of earlier questions.
	asked bool
	round int

	dailyLog daily.Log
	dueCards int
	learner  syllabus.Learner
	deeds    career.Deeds
	// paused has the games in progress, by their modes.
	paused map[string]game.Summary
}

// outdate is for when the player may change a list, an option or their name.
func (a *agenda) outdate() { a.asked = false }

// ask sends for the figures if they are outdated. It is called when the menu is drawn, so a menu that is covered reads nothing.
func (a *agenda) ask() {
	if a.asked {
		return
	}
	a.asked = true
	a.round++
	a.records.DueCards(into(a, &a.dueCards))
	a.records.Learner(into(a, &a.learner))
	a.records.Career(into(a, &a.deeds))
	a.dailies.Read(into(a, &a.dailyLog))
	a.askPaused()
}

func (a *agenda) askPaused() {
	for _, mode := range a.saves.Behind() {
		a.saves.Summarize(mode.Name, func(summary game.Summary) { a.paused[mode.Name] = summary })
	}
}

// into returns a function that stores an answer, unless the question has been asked again since.
func into[T any](a *agenda, figure *T) func(T) {
	round := a.round
	return func(answer T) {
		if round == a.round {
			*figure = answer
		}
	}
}

// rank names the player's rank, once they have earned one.
func (a *agenda) rank() string {
	if a.deeds[career.Rank] == 0 {
		return ""
	}
	return "rank " + board.RankName(a.deeds[career.Rank])
}

func (a *agenda) cards() string {
	if a.dueCards == 0 {
		return ""
	}
	return strconv.Itoa(a.dueCards) + " due"
}

// lesson names the next game of the course, once the player has begun it.
func (a *agenda) lesson() string {
	switch progress := a.learner.Progress; {
	case progress.Games == 0:
		return ""
	case progress.Next() == syllabus.Battle:
		return "a battle"
	case progress.Next() == syllabus.Placement:
		return "a short test"
	default:
		return "lesson " + strconv.Itoa(progress.Lessons+1)
	}
}

func (a *agenda) aboutLesson() string {
	if a.learner.Progress.Games == 0 {
		return "Learn to touch-type, from the very first key."
	}
	return board.NextInCourse(a.learner)
}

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
