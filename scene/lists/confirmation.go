package lists

import (
	"typelane/engine"
	"typelane/engine/cell"
	"typelane/engine/ui"
	"typelane/scene/screen"
)

// confirmation asks before something is lost. The zero value asks nothing.
type confirmation struct {
	question, verb string
	do             func()
}

func (c *confirmation) asking() bool { return c.do != nil }

// handle takes any other key than yes for a no.
func (c *confirmation) handle(e engine.Event) {
	if e.Key == "" {
		return
	}
	do := c.do
	*c = confirmation{}
	if screen.YesKey.Has(e.Key) {
		do()
	}
}

func (c *confirmation) draw(area ui.Area) {
	area.Grid.IgnorePointer()
	area.Paragraph(0, c.question, cell.Warn|cell.Bold)
	ui.Hints(area.Grid, ui.Hint{Key: screen.YesKey.Hint().Key, Does: c.verb}, ui.Hint{Key: "Enter or Esc", Does: "keep it"})
}
