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
)

const (
	// roomyWidth and roomyHeight are the space that a page of marks needs for more than its bare figures.
	roomyWidth  = 50
	roomyHeight = 12
	// figureWidth is that of a column of percentages or speeds, with its gap.
	figureWidth = 5
)

// classPage is a page of Statistics that is a list, and opens a screen for each of its rows.
type classPage struct {
	name  string
	list  *ui.List
	count func() int
	draw  func(area ui.Area)
	open  func(item int) engine.Scene
}

// classPages returns those that have anything to list, so that whoever plays alone sees none.
func (open Screens) classPages(class *player.Class, today int) (pages []classPage) {
	if len(class.Pupils) > 0 {
		pupils := &register{class: class}
		pupils.list.Text = func(i int) string { return class.Pupils[i].Name }
		pages = append(pages, classPage{
			name: "Class", list: &pupils.list, draw: pupils.draw, count: func() int { return len(class.Pupils) },
			open: func(i int) engine.Scene { return open.pupil(class, class.Pupils[i].Name, today) },
		})
	}
	if len(class.Sittings) > 0 {
		sittings := &sittingList{class: class, date: dateFormatter(class.Sittings[0].Day(), today)}
		sittings.list.Text = func(i int) string { return sittingName(sittings.at(i)) }
		pages = append(pages, classPage{
			name: "Quizzes", list: &sittings.list, draw: sittings.draw, count: func() int { return len(class.Sittings) },
			open: func(i int) engine.Scene { return open.sitting(class, sittings.at(i)) },
		})
	}
	return pages
}

// handle reports whether the page has used a key. Those that turn the page or leave are left to Statistics.
func (p classPage) handle(key input.Key, action *input.Action) (next engine.Transition, used bool) {
	if action == nil && (ui.Sideways(key) != 0 || key == input.Tab) {
		return next, false
	}
	action = p.list.Handle(key, action)
	if item, ok := p.list.Item(); ok && action == input.Select {
		return engine.Push(p.open(item)), true
	}
	return next, action == nil
}

// register has a row for each pupil, with their marks at as many of the latest sittings as fit.
type register struct {
	class *player.Class
	list  ui.List
}

func (r *register) draw(area ui.Area) {
	const minColumn, maxColumn, maxName = 8, 14, 20
	class, nameWidth := r.class, len("00 PUPILS")
	for _, pupil := range class.Pupils {
		nameWidth = min(max(nameWidth, cell.Width(pupil.Name)), maxName, area.W-2-2*figureWidth)
	}
	room := area.W - 2 - nameWidth - 2*figureWidth
	shown := class.Sittings[max(len(class.Sittings)-room/minColumn, 0):]
	pitch := min(room/max(len(shown), 1), maxColumn)
	// line draws a row of the table. The figures come last, as in a mark book.
	line := func(row ui.Area, name, average, speed ui.Span, at func(*gradebook.Sitting) (text ui.Span, signs string)) {
		row.Columns(0, nameWidth).Put(0, 0, name.Text, name.Style)
		for i, sitting := range shown {
			text, signs := at(sitting)
			column := row.Columns(nameWidth+i*pitch+1, pitch-1)
			column.Put(column.Put(max((column.W-cell.Width(text.Text)+1)/2, 0), 0, text.Text, text.Style), 0, signs, cell.Warn)
		}
		figures := row.Columns(nameWidth+len(shown)*pitch, 2*figureWidth)
		figures.Columns(0, figureWidth).Right(0, average.Text, average.Style|cell.Bold)
		figures.Right(0, speed.Text, speed.Style)
	}
	muted := func(text string) ui.Span { return ui.Span{Text: text, Style: cell.Muted} }
	nextRow := func() (row ui.Area) {
		row, area = area.Cut(1)
		return row.Columns(2, row.W)
	}
	if len(shown) > 0 {
		line(nextRow(), ui.Span{}, ui.Span{}, ui.Span{}, func(s *gradebook.Sitting) (ui.Span, string) { return ui.Span{Text: s.Kind.Source}, "" })
	}
	line(nextRow(), muted(screen.Count(len(class.Pupils), "PUPIL", "PUPILS")), muted("AVG"), muted("WPM"), func(s *gradebook.Sitting) (ui.Span, string) {
		return muted(s.Began.Format("Jan 2")), ""
	})
	area.Rule(0, "")
	nextRow()
	list := area
	if area.H >= roomyHeight-3 && len(class.Sittings) > 0 {
		list, area = area.Cut(-2)
		line(nextRow(), ui.Span{Text: "Class", Style: cell.Special | cell.Bold}, markSpan(class.Sittings.Average(class.Pupils...)), ui.Span{},
			func(s *gradebook.Sitting) (ui.Span, string) { return markSpan(s.Average()), "" })
		nextRow().Put(0, 0, legend(shown, class.Pupils), cell.Muted)
	}
	r.list.Draw(list, func(row ui.Area, i int, style cell.Style) {
		pupil, wpm := class.Pupils[i], muted("-")
		if speed, inQuizzes := class.Speed(pupil); inQuizzes {
			wpm = muted(fmt.Sprintf("(%.0f)", latestDay(speed).WPM))
		} else if speed != nil {
			wpm = ui.Span{Text: fmt.Sprintf("%.0f", latestDay(speed).WPM)}
		}
		line(row, ui.Span{Text: pupil.Name, Style: style}, markSpan(class.Sittings.Average(pupil)), wpm, func(s *gradebook.Sitting) (ui.Span, string) {
			if try := s.Marks[pupil]; try != nil {
				return markSpan(try.Mark()), try.Signs().String()
			}
			return markSpan(gradebook.Mark{}), ""
		})
	})
}

func legend(sittings gradebook.Sittings, pupils []*gradebook.Pupil) string {
	var parts []string
	for _, sign := range sittings.Signs(pupils) {
		parts = append(parts, sign.Text+" "+sign.Brief)
	}
	return strings.Join(parts, "   ")
}

func latestDay(speed *player.Progress) player.Run {
	days := speed.Days()
	return days[len(days)-1]
}

// markSpan has good and poor marks stand out, in a width that all marks share.
func markSpan(mark gradebook.Mark) ui.Span {
	const good, poor = 80, 50
	span := ui.Span{Text: fmt.Sprintf("%4s", mark)}
	switch {
	case !mark.Known:
		span = ui.Span{Text: "   -", Style: cell.Muted}
	case mark.Whole() >= good:
		span.Style = cell.Good
	case mark.Whole() < poor:
		span.Style = cell.Bad
	}
	return span
}

// sittingList has a row for each sitting, the latest first.
type sittingList struct {
	class *player.Class
	date  func(day int) string
	list  ui.List
}

func (l *sittingList) at(item int) *gradebook.Sitting {
	return l.class.Sittings[len(l.class.Sittings)-1-item]
}

// sittingName names the list, and the part of it or the options that were played.
func sittingName(s *gradebook.Sitting) string {
	return strings.Join(slices.Concat([]string{s.Kind.Source}, s.Kind.Traits()), " · ")
}

func (l *sittingList) draw(area ui.Area) {
	roomy := area.W >= roomyWidth
	line := func(row ui.Area, when, name, pupils string, average ui.Span, style cell.Style) {
		dateWidth, figures := len(l.date(lastDayOfAYear))+1, figureWidth
		if roomy {
			dateWidth, figures = dateWidth+len("15:04  "), 2*figureWidth+len("PUPILS")
			row.Columns(0, row.W-figureWidth-3).Right(0, pupils, style&^cell.Bold)
		}
		row.Put(0, 0, when, cell.Muted)
		row.Columns(0, row.W-figures).Put(dateWidth, 0, name, style)
		row.Right(0, average.Text, average.Style)
	}
	head, list := area.Cut(2)
	line(head.Columns(2, head.W), "WHEN", "QUIZ", "PUPILS", ui.Span{Text: "AVG", Style: cell.Muted}, cell.Muted)
	head.Rule(1, "")
	l.list.Draw(list, func(row ui.Area, i int, style cell.Style) {
		s := l.at(i)
		when := l.date(s.Day())
		if roomy {
			when = fmt.Sprintf("%-*s %s", len(l.date(lastDayOfAYear)), when, s.Began.Format("15:04"))
		}
		line(row, when, sittingName(s), fmt.Sprintf("%d/%d", len(s.Marks), len(l.class.Pupils)), markSpan(s.Average()), style)
	})
}

// lastDayOfAYear has a date as wide as any.
const lastDayOfAYear = 364
