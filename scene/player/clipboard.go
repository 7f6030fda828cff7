package player

import "strings"

// Clipboard hands text to the player's terminal or page.
type Clipboard struct {
	work *Work
	page *Page
	// waiting is the text that the engine has yet to take.
	waiting string
}

// Copied is what is known of a text that was to be copied.
type Copied int

// The outcomes. A terminal never answers, so there a text is only ever Sent.
const (
	NotAsked Copied = iota
	Sent
	Taken
	Refused
)

// Copy asks for some lines to be put on the clipboard, and calls done with what is known of that.
func (c *Clipboard) Copy(lines []string, done func(Copied)) {
	text := strings.Join(lines, "\n")
	if c.page == nil {
		c.waiting = text
		done(Sent)
		return
	}
	c.page.Copy(text, func(taken bool) {
		outcome := Refused
		if taken {
			outcome = Taken
		}
		c.work.post(func() { done(outcome) })
	})
}

// Take is for engine.Program.
func (c *Clipboard) Take() (text string) {
	text, c.waiting = c.waiting, ""
	return text
}
