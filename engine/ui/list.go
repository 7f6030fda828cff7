package ui

import (
	"fmt"
	"slices"
	"strings"

	"typelane/engine/cell"
	"typelane/input"
)

// List is a cursor on items that scroll, and that can be filtered.
type List struct {
	// Count is the number of items, and Text returns what the filter looks at in each. A list with no Text has no filter.
	Count int
	Text  func(item int) string
	// Group, if set, returns the heading that an item stands under.
	Group func(item int) string
	// Folded, if set, reports whether an item is out of sight until the filter finds it.
	Folded func(item int) bool

	item, top, page, ahead int
	filter                 input.Line
	filtering              bool
}

func (l *List) shown() []int {
	wanted := strings.ToLower(string(l.filter))
	var items []int
	for i := range l.Count {
		if wanted == "" && (l.Folded == nil || !l.Folded(i)) || wanted != "" && strings.Contains(strings.ToLower(l.Text(i)), wanted) {
			items = append(items, i)
		}
	}
	return items
}

// position finds the cursor among the items shown. If its item is filtered out, it is on the first.
func (l *List) position(items []int) int { return max(slices.Index(items, l.item), 0) }

// Item returns the item under the cursor, unless the filter leaves none.
func (l *List) Item() (item int, ok bool) {
	items := l.shown()
	if len(items) == 0 {
		return 0, false
	}
	return items[l.position(items)], true
}

// MoveTo puts the cursor on an item.
func (l *List) MoveTo(item int) { l.item = item }

// ShowAhead has the next picture scroll to some items after the cursor, as far as the cursor stays in view.
func (l *List) ShowAhead(items int) { l.ahead = items }

// Fill sets the number of items and the cursor, for a list whose items arrive after it is made.
func (l *List) Fill(count, item int) { l.Count, l.item = count, item }

// Filter returns what has been typed into the filter.
func (l *List) Filter() string { return string(l.filter) }

// Filtering reports whether keys are going into the filter.
func (l *List) Filtering() bool { return l.filtering }

// Handle takes a key and its action, and returns the action that is left for the screen, if any.
func (l *List) Handle(key input.Key, action *input.Action) *input.Action {
	if r, printable := key.Char(); l.filtering && printable {
		l.filter = l.filter.Insert(string(r))
		return nil
	}
	items := l.shown()
	at, last := l.position(items), len(items)-1
	switch {
	case l.filtering && key == input.Backspace:
		l.filter = l.filter.Backspace() // It stays in the filter, or a held key would go on to clear an item.
		return nil
	case action == input.Back && (l.filtering || l.filter != ""):
		l.item, _ = l.Item()
		l.filtering, l.filter = false, ""
		return nil
	case Filter.Has(key) && action == nil && l.Text != nil:
		l.filtering, l.filter = true, ""
		return nil
	case last < 0 && action == input.Select:
		return nil
	case last < 0:
		return action
	case action == input.MenuUp:
		at = (at + last) % len(items)
	case action == input.MenuDown:
		at = (at + 1) % len(items)
	case action != nil:
		l.filtering = false
		return action
	case key == input.Home:
		at = 0
	case key == input.End:
		at = last
	case key == input.PageUp:
		at = max(at-l.page, 0)
	case key == input.PageDown:
		at = min(at+l.page, last)
	}
	l.item = items[at]
	return nil
}

// Draw paints the items in view, each on a one-row area after the cursor's mark, in the style for its label. The filter
// and the position go on the row above the area. A click on a row brings the cursor to it and presses Enter, unless draw
// gives the row other keys with [Area.OnClick].
func (l *List) Draw(a Area, draw func(row Area, item int, style cell.Style)) {
	items := l.shown()
	at := l.position(items)
	rows := l.rows(items)
	l.page = a.H
	if len(items) > 0 {
		l.scrollTo(rows, items[min(at+l.ahead, len(items)-1)], a.H)
		l.scrollTo(rows, items[at], a.H)
		l.ahead = 0
	}
	first, last := at, at // These become the positions of the first and the last item in view.
	for y := range min(a.H, len(rows)-l.top) {
		row, style := rows[l.top+y], cell.Plain
		if row.heading {
			a.Top(a.H-1).Rule(y, l.Group(row.item)) // On the last row it would head nothing.
			continue
		}
		if row.item == items[at] {
			style = cell.Accent | cell.Bold
			a.Highlight(y)
			a.Put(0, y, "*", style)
		}
		rest := Area{a.Grid, a.X + 2, a.Y + y, a.W - 2, 1}
		rest.OnClick(input.Enter)
		draw(rest, row.item, style)
		if a.Grid.Clicked(a.X, a.Y+y, a.W, 1) {
			a.Grid.BeforeClick(a.X, a.Y+y, a.W, 1, moves(row.position-at)...)
		}
		first, last = min(first, row.position), max(last, row.position)
	}
	a.Grid.OnWheel(moves(-wheelMoves(at, at-first)), moves(wheelMoves(len(items)-1-at, last-at)))
	if l.Count == 0 {
		a.Put(2, 0, "Reading…", cell.Muted)
	} else if len(items) == 0 {
		a.Put(2, 0, "Nothing matches.", cell.Muted)
	}
	above := Area{a.Grid, a.X, a.Y - 1, a.W, 1}
	if len(items) > 0 && len(rows) > a.H {
		above.Right(0, fmt.Sprintf(" %d/%d ", at+1, len(items)), cell.Muted)
	}
	if l.filtering || l.filter != "" {
		const positionWidth = 14
		x := 20
		if a.Grid.Narrow() { // The filter takes the place of the title.
			x = 0
			above.Columns(0, a.W-positionWidth/2-1).Rule(0, "")
		}
		x = above.Put(x, 0, " /"+cell.ClipStart(string(l.filter), a.W-x-positionWidth)+" ", cell.Warn|cell.Bold)
		if l.filtering {
			a.Grid.SetCursor(a.X+x-1, above.Y)
		}
	}
}

// wheelMoves returns how far a step of the wheel takes the cursor, which has some items ahead of it, and some of those in
// view. It goes to the first that is out of view, so that the list scrolls at once, and never around the end.
func wheelMoves(ahead, inView int) int {
	if ahead > inView {
		return inView + 1
	}
	return min(max(ahead, 0), 1)
}

// listRow is an item, or the heading above it.
type listRow struct {
	// position is the place of the item among those that are shown.
	item, position int
	heading        bool
}

func (l *List) rows(items []int) []listRow {
	var rows []listRow
	for at, item := range items {
		if l.Group != nil && (at == 0 || l.Group(item) != l.Group(items[at-1])) {
			rows = append(rows, listRow{item, at, true})
		}
		rows = append(rows, listRow{item, at, false})
	}
	return rows
}

// scrollTo brings an item into view, with its heading if it has one.
func (l *List) scrollTo(rows []listRow, item, height int) {
	first := slices.IndexFunc(rows, func(row listRow) bool { return row.item == item })
	own := slices.IndexFunc(rows, func(row listRow) bool { return row.item == item && !row.heading })
	l.top = max(min(l.top, first, len(rows)-height), own-height+1, 0)
}
