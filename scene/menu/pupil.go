package menu

import (
	"fmt"
	"slices"
	"strings"

	"typelane/engine"
	"typelane/engine/cell"
	"typelane/engine/ui"
	"typelane/input"
	"typelane/scene/gradebook"
	"typelane/scene/player"
	"typelane/scene/screen"
	"typelane/scene/widget"
)

// pupilRecord shows one pupil's marks and speed over the weeks.
type pupilRecord struct {
	screen.Base
	class *player.Class
	// sitting makes the screen of one.
	sitting func(*gradebook.Sitting) engine.Scene

	// name stands for the pupil, since the class is read again after each change of marks.
	name  string
	today int
	list  ui.List
}

func (open Screens) pupil(class *player.Class, name string, today int) engine.Scene {
	return &pupilRecord{
		Base: open.Base(), class: class, name: name, today: today,
		sitting: func(s *gradebook.Sitting) engine.Scene { return open.sitting(class, s) },
	}
}

// entry is a sitting, or else a day on which the pupil's speed was timed.
type entry struct {
	day     int
	sitting *gradebook.Sitting
	speed   player.Run
}

// entries has the latest first.
func (s *pupilRecord) entries(speed *player.Progress) (entries []entry) {
	if speed != nil {
		for _, day := range speed.Days() {
			entries = append(entries, entry{day: day.Day, speed: day})
		}
	}
	for _, sitting := range s.class.Sittings {
		entries = append(entries, entry{day: sitting.Day(), sitting: sitting})
	}
	slices.SortStableFunc(entries, func(a, b entry) int { return a.day - b.day })
	slices.Reverse(entries)
	s.list.Count = len(entries)
	return entries
}

func (s *pupilRecord) Handle(e engine.Event) engine.Transition {
	pupil, pupils := s.class.Pupil(s.name), s.class.Pupils
	speed, _ := s.class.Speed(pupil)
	entries, action := s.entries(speed), s.Keys.MenuAction(e)
	if direction := ui.Sideways(e.Key); direction != 0 && action == nil && len(pupils) > 0 {
		s.name, s.list = screen.Next(pupils, pupil, direction).Name, ui.List{}
		return engine.Transition{}
	}
	action = s.list.Handle(e.Key, action)
	if at, ok := s.list.Item(); ok && action == input.Select && entries[at].sitting != nil {
		return engine.Push(s.sitting(entries[at].sitting))
	}
	return ui.Leave(action)
}

func (s *pupilRecord) Draw(g *cell.Grid) {
	area, pupil := s.Frame.Page(g, s.name, "CLASS"), s.class.Pupil(s.name)
	speed, inQuizzes := s.class.Speed(pupil)
	entries, hints := s.entries(speed), []ui.Hint{{}, {Key: "←→", Does: "pupil"}}
	area = area.CenterLines(ui.Flow(s.figures(pupil, speed), area.W))
	if len(entries) == 0 {
		drawEmpty(area, "Nothing yet.", "No quiz was taken, and no game was timed.")
		ui.PanelHints(g, hints[1], s.Keys.Hint(input.Back, "back"))
		return
	}
	date := dateFormatter(entries[len(entries)-1].day, s.today)
	if area.H >= roomyHeight {
		var charts ui.Area
		charts, area = area.Cut(area.H * 3 / 5)
		s.drawCharts(charts, pupil, entries, inQuizzes, date)
	}
	area.Rule(0, "")
	_, area = area.Cut(1)
	s.list.Draw(area, func(row ui.Area, i int, style cell.Style) {
		row.Put(0, 0, date(entries[i].day), cell.Muted)
		drawEntry(row.Columns(len(date(lastDayOfAYear))+1, row.W), entries[i], pupil, style)
	})
	if at, _ := s.list.Item(); entries[at].sitting != nil {
		hints[0] = s.Keys.Hint(input.Select, "quiz")
	}
	ui.PanelHints(g, s.Keys.ListHints(&s.list, hints...)...)
}

func (s *pupilRecord) figures(pupil *gradebook.Pupil, speed *player.Progress) (figures []ui.Line) {
	sittings := s.class.Sittings
	if average := sittings.Average(pupil); average.Known {
		figures = append(figures, screen.Figure("AVERAGE", average.String(), markSpan(average).Style),
			screen.Figure("CLASS", sittings.Average(s.class.Pupils...).String(), cell.Plain))
	}
	if speed != nil {
		figures = append(figures, screen.Figure("WPM", fmt.Sprintf("%.0f", latestDay(speed).WPM), cell.Accent))
		if _, span := speed.Trend(); span > 0 {
			figures = append(figures, trendFigure(speed))
		}
	}
	return figures
}

// drawCharts sets the marks beside the speeds, on the same dates.
func (s *pupilRecord) drawCharts(area ui.Area, pupil *gradebook.Pupil, entries []entry, inQuizzes bool, date func(int) string) {
	type chart struct {
		title  string
		draw   func(widget.Timeline, ui.Area, []widget.Point)
		points []widget.Point
	}
	marks, speeds := chart{title: "Marks", draw: widget.Timeline.Marks}, chart{title: "WPM", draw: widget.Timeline.Speeds}
	if inQuizzes {
		speeds.title = "WPM in quizzes"
	}
	for _, e := range entries {
		if e.sitting == nil {
			speeds.points = append(speeds.points, widget.Point{At: e.day, Value: e.speed.WPM})
		} else if try := e.sitting.Marks[pupil]; try != nil && e.sitting.Finished() {
			marks.points = append(marks.points, widget.Point{At: e.day, Value: try.Mark().Percent})
		}
	}
	const gap = 2
	charts := slices.DeleteFunc([]chart{marks, speeds}, func(c chart) bool { return c.points == nil })
	for i, c := range charts {
		pitch := (area.W + gap) / len(charts)
		title, bars := area.Columns(i*pitch, pitch-gap).Cut(1)
		bars, axis := bars.Cut(-1)
		timeline := widget.NewTimeline(bars.W, entries[len(entries)-1].day, entries[0].day)
		title.Rule(0, c.title)
		c.draw(timeline, bars, c.points)
		timeline.Axis(axis, date)
	}
}

func drawEntry(row ui.Area, e entry, pupil *gradebook.Pupil, style cell.Style) {
	name, result := "typing", ui.Line{{Text: fmt.Sprintf("%.0f WPM", e.speed.WPM), Style: cell.Accent}}
	detail := screen.Percent(e.speed.Accuracy) + " accurate"
	if e.sitting != nil {
		name, result, detail = sittingName(e.sitting), ui.Line{{Text: "absent", Style: cell.Muted}}, ""
		if try := e.sitting.Marks[pupil]; try != nil {
			result, detail = ui.Line{markSpan(try.Mark())}, detailOf(try)
			if row.W < roomyWidth-10 {
				result = slices.Insert(result, 0, ui.Span{Text: try.Signs().String(), Style: cell.Warn})
			}
		}
	}
	end := row.W - result.Width()
	row.Line(end, 0, result)
	if row.W >= roomyWidth-10 {
		const resultWidth = len("000 WPM") + 1
		details := row.Columns(row.W/3, row.W-row.W/3-resultWidth)
		details.Right(0, detail, cell.Muted)
		end = max(row.W-resultWidth-cell.Width(detail), row.W/3)
	}
	row.Columns(0, end-1).Put(0, 0, name, style)
}

// detailOf words all that lies behind a percentage.
func detailOf(try *gradebook.Try) string {
	var notes []string
	for _, sign := range try.Signs() {
		notes = append(notes, sign.Brief)
	}
	if try.Accepted > 0 {
		notes = append(notes, fmt.Sprint(try.Accepted, " accepted"))
	}
	return strings.Join(append(notes, try.Fraction()), ", ")
}
