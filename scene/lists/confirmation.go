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

func (c *confirmation) lines() []ui.Line { return []ui.Line{ui.Text(c.question, cell.Warn|cell.Bold)} }

func (c *confirmation) hints() []ui.Hint {
	return []ui.Hint{{Key: screen.YesKey.Hint().Key, Does: c.verb}, {Key: "Enter or Esc", Does: "keep it"}}
}
