package web

import (
	"fmt"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

func (p player) tapKey(name string) { p.Tap(fmt.Sprintf("#keys [name=%s]", name)) }

func TestAPhonePlaysByTouchAndComposedWords(t *testing.T) {
	p := visit(t, "")
	p.drop("mine.txt", "Mine\ncat and dog\n")
	p.Await("selected: mine")
	for _, size := range [][2]int{{390, 750}, {390, 400}, {320, 500}, {320, 230}} { // each with the keyboard down, and up
		p.Phone(size[0], size[1])
		p.AwaitScreen("whole page in view", func(screen string) bool {
			return strings.Contains(screen, "Wordfile Select") && evaluate[bool](p, fmt.Sprintf(
				`[...document.querySelectorAll("#rows, #keys button, footer > span")].map((part) => part.getBoundingClientRect())
					.every((box) => box.left >= 0 && box.right <= %d && box.bottom <= %d)`, size[0], size[1]))
		})
		p.screenshot(fmt.Sprintf("phone-%dx%d", size[0], size[1]))
	}
	p.tapKey("ArrowDown")
	p.Await(`(?s)  Start.*\* \w`)
	p.tapKey("ArrowUp")
	p.tapKey("Enter")
	p.Await(`Ready\?`)
	p.tapKey("Enter")
	p.Await("(?s)SCORE.*cat")
	evaluate[chromedp.Void](p, `document.activeElement.blur()`)
	p.Tap("#rows")
	p.AwaitScreen("focus in the text box", func(string) bool { return evaluate[bool](p, `document.activeElement.id === "line"`) })

	p.Commit("x")
	p.Await(`> x\s`)
	p.tapKey("Control")
	p.Commit("u")
	p.Await(">\n")
	p.Compose("car")
	p.Await(`> car\s`)
	p.Compose("cat")
	p.Await("> cat\n")
	p.screenshot("phone-playing")
	p.Commit("cat and ")
	p.Compose("dog")
	p.Await("SCORE [1-9]")
	p.tapKey("Escape")
	p.Await(`\* Continue`)
}

func TestNoKeyIsLostToThePage(t *testing.T) {
	p := visit(t, "")
	p.Choose("Add Words")
	p.Await("The word, or the question")
	p.Type("\t", kb.ModifierShift)
	p.Await("makes a new wordfile")
	p.Drag(100, 100, 500, 300)
	if !evaluate[bool](p, `getSelection().toString().includes("Prompt")`) {
		t.Error("the mouse selects no text")
	}
	p.Type(kb.Escape)
	p.Await(`\* Add Words`)
	p.Type("\t", kb.ModifierShift)
	if evaluate[bool](p, `document.hasFocus() && document.activeElement.id === "line"`) {
		t.Error("Shift-Tab does not leave the menu")
	}
}
