package scene

import (
	"typelane/engine"
	"typelane/engine/cell"
	"typelane/input"
	"typelane/scene/internal/widget"
)

// yesKey is not Enter, so that no doubled or held key can agree.
const yesKey input.Key = "y"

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
	if *c = (confirmation{}); e.Key == yesKey || e.Key == "Y" {
		do()
	}
}

func (c *confirmation) draw(area widget.Area) {
	area.Paragraph(0, c.question, cell.Warn|cell.Bold)
	widget.Hints(area.Grid, widget.Hint{Key: string(yesKey), Does: c.verb}, widget.Hint{Key: "Enter or Esc", Does: "keep it"})
}
