package room

import (
	"slices"

	"typelane/engine"
	"typelane/engine/cell"
	"typelane/engine/ui"
	"typelane/input"
)

const menuWidth = 26

// menu is a list of items inside another screen. The items are made anew for each key and each frame.
type menu struct {
	keys ui.Keys
	list ui.List
	// cursor is the label under the cursor, which stays put when the lead changes hands.
	cursor string
	// picker is the longer list that an item has opened, or nil.
	picker *picker
}

// item is a row of a menu. It has one of Choose, turn and open.
type item struct {
	ui.Item
	// turn moves the value on by 1, or back by -1.
	turn func(step int)
	// open returns nil if there is nothing to pick from.
	open func() *picker
}

func button(label string, do func()) item {
	return item{Item: ui.Item{Label: label, Choose: func() engine.Transition {
		do()
		return engine.Transition{}
	}}}
}

func setting(label, value string, turn func(step int)) item {
	return item{Item: ui.Item{Label: label, Value: value}, turn: turn}
}

func submenu(label, value string, open func() *picker) item {
	return item{Item: ui.Item{Label: label, Value: value}, open: open}
}

// picker is a list of names, which can be filtered.
type picker struct {
	// advice stands under the title.
	title, advice string
	list          ui.List
	pick          func(index int)
}

func newPicker(title string, names []string, pick func(index int)) *picker {
	return &picker{title: title, pick: pick, list: ui.List{Count: len(names), Text: func(i int) string { return names[i] }}}
}

// wrapIndex moves an index by a step, and around the ends.
func wrapIndex(index, step, count int) int { return (index + step + count) % count }

// cycle returns the value that is a step away from another.
func cycle[T comparable](values []T, value T, step int) T {
	return values[wrapIndex(slices.Index(values, value), step, len(values))]
}

// fill finds the cursor's label among the items.
func (m *menu) fill(items []item) {
	m.list.Fill(len(items), max(slices.IndexFunc(items, func(i item) bool { return i.Label == m.cursor }), 0))
}

// handle takes an event. It returns the transition of a chosen item, and the action that is left for the screen, such as
// Back, or Select on a setting.
func (m *menu) handle(items []item, e engine.Event) (engine.Transition, *input.Action) {
	if m.picker != nil {
		m.handlePicker(e)
		return engine.Transition{}, nil
	}
	m.fill(items)
	action := m.list.Handle(e.Key, m.keys.MenuAction(e))
	at, _ := m.list.Item()
	chosen := items[at]
	if action == nil {
		m.cursor = chosen.Label
	}
	switch {
	case action == input.Back, action == input.Quit:
		m.cursor = items[len(items)-1].Label // Leaving takes Enter too, since others may depend on the visitor.
		return engine.Transition{}, action
	case chosen.turn != nil && ui.Sideways(e.Key) != 0:
		chosen.turn(ui.Sideways(e.Key))
	case chosen.open != nil && (action == input.Select || e.Key == input.Right):
		m.picker = chosen.open()
	case chosen.Choose != nil && action == input.Select:
		return chosen.Choose(), nil
	default:
		return engine.Transition{}, action
	}
	return engine.Transition{}, nil
}

func (m *menu) handlePicker(e engine.Event) {
	p := m.picker
	action := p.list.Handle(e.Key, m.keys.MenuAction(e))
	if at, ok := p.list.Item(); ok && action == input.Select {
		p.pick(at)
		m.cursor = ""
	}
	if action == input.Select || action == input.Back {
		m.picker = nil
	}
}

// draw returns how many rows it took.
func (m *menu) draw(area ui.Area, items []item) int {
	const valueColumn = 9
	if p := m.picker; p != nil {
		title, list := area.Cut(2)
		if p.advice != "" {
			_, list = list.Cut(1) // The list writes its filter and its count on the row above it.
		}
		title.Put(0, 0, p.title, cell.Bold)
		title.Put(0, 1, p.advice, cell.Muted)
		p.list.Draw(list, func(row ui.Area, i int, style cell.Style) { row.Put(0, 0, p.list.Text(i), style) })
		return area.H
	}
	m.fill(items)
	at, _ := m.list.Item()
	m.list.Draw(area.Top(len(items)), func(row ui.Area, i int, style cell.Style) {
		row.Put(0, 0, items[i].Label, style)
		value := items[i].Value
		switch {
		case items[i].turn == nil:
			row.Put(valueColumn, 0, value, cell.Good)
		case i == at:
			row.Setting(valueColumn+2, ui.Span{Text: value, Style: cell.Good, Key: input.Right}, true)
		default:
			row.Setting(valueColumn, ui.Span{Text: value, Style: cell.Good, Key: input.Right}, false)
		}
	})
	return len(items)
}
