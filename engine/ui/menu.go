package ui

import (
	"typelane/engine"
	"typelane/engine/cell"
	"typelane/input"
)

// Menu is a screen with a list of things to choose.
type Menu struct {
	Still
	engine.Compact
	Title string
	Keys  Keys
	Frame Frame
	// Items is asked for each key and each frame, so items may come and go.
	Items func() []Item

	list List
}

// Item is a row of a menu.
type Item struct {
	Label string
	// Value stands to the right of the label, and About below the list.
	Value, About string
	// Notable has the value stand out.
	Notable bool
	Choose  func() engine.Transition
}

// Handle moves the cursor, or chooses the item under it.
func (m *Menu) Handle(e engine.Event) engine.Transition {
	items := m.Items()
	m.list.Count = len(items)
	action := m.list.Handle(e.Key, m.Keys.MenuAction(e))
	if at, ok := m.list.Item(); ok && action == input.Select {
		return items[at].Choose()
	}
	return Leave(action)
}

// Draw paints the menu and its keys.
func (m *Menu) Draw(g *cell.Grid) {
	items := m.Items()
	m.list.Count = len(items)
	var about Line
	if at, ok := m.list.Item(); ok {
		about = Text(items[at].About, cell.Muted)
	}
	list := m.Frame.page(g, m.Title).ShowFooter(1, about)
	m.list.Draw(list, func(row Area, i int, style cell.Style) { items[i].Draw(row, style) })
	PanelHints(g, m.Keys.ListHints(&m.list, m.Keys.Hint(input.Select, "select"))...)
}

// Draw paints the item as a row of a list.
func (i Item) Draw(row Area, style cell.Style) {
	const valueColumn = 18
	end := row.Put(0, 0, i.Label, style)
	tone := cell.Muted
	if i.Notable {
		tone = cell.Warn
	}
	row.Put(max(min(valueColumn, row.W-cell.Width(i.Value)), end+2), 0, i.Value, tone)
}
