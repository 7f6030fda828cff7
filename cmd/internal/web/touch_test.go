package web

import (
	"fmt"
	"regexp"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"typelane/cmd/internal/web/browser"
)

func (p player) tapKey(name string) { p.Tap(fmt.Sprintf("#keys [name=%s]", name)) }

// These are a phone's sizes, upright and sideways, each with its keyboard down and then up.
var (
	upright, uprightTyping   = [2]int{390, 844}, [2]int{390, 400}
	sideways, sidewaysTyping = [2]int{844, 390}, [2]int{844, 190}
)

// onPhone returns a new player on the main menu of an upright phone.
func onPhone(t *testing.T, options string) player {
	t.Helper()
	p := newPlayer(t)
	p.Phone(upright[0], upright[1])
	browser.Run(p.Tab, chromedp.Navigate(p.address+options))
	p.Await("Start")
	return p
}

// hold gives the phone a size, and waits for a screen that is all in view, in letters of at least some pixels.
func (p player) hold(size [2]int, pattern string, leastFont float64) {
	p.t.Helper()
	p.Phone(size[0], size[1])
	evaluate[chromedp.Void](p, `new Promise(requestAnimationFrame).then(() => new Promise(requestAnimationFrame)).then(() => {})`)
	p.Await(pattern)
	faults := evaluate[[]string](p, fmt.Sprintf(`[...document.querySelectorAll("#rows, button, a")].flatMap((part) => {
		const box = part.getBoundingClientRect(), font = parseFloat(getComputedStyle(part).fontSize);
		const inView = box.left >= 0 && box.top >= 0 && box.right <= %d && box.bottom <= %d;
		const isLarge = part.id === "rows" ? font >= %v : box.height >= 44 && box.width >= Math.min(44, innerWidth / 9);
		return !part.checkVisibility() || inView && isLarge ? [] : (part.id || part.textContent) + " " + font + "px " + JSON.stringify(box);
	})`, size[0], size[1], leastFont))
	if len(faults) > 0 {
		p.t.Errorf("at %v, %s has parts that are too small or out of view: %q", size, pattern, faults)
	}
	p.screenshot(fmt.Sprintf("%s-%dx%d", regexp.MustCompile(`\W`).ReplaceAllString(pattern, ""), size[0], size[1]))
}

// holdEveryWay checks a screen that has to be readable however the phone is held.
func (p player) holdEveryWay(pattern string) {
	p.t.Helper()
	for _, size := range [][2]int{sideways, sidewaysTyping, uprightTyping, upright} {
		p.hold(size, pattern, 16)
	}
}

func (p player) tapText(text string) {
	x, y := p.placeOf(text)
	p.Touch([2]float64{x, y})
}

func (p player) offersKeyboard() bool {
	return evaluate[bool](p, `type.checkVisibility({visibilityProperty: true})`)
}

func TestAPhoneShowsMenusSprintResultsAndCardsInReadableLetters(t *testing.T) {
	p := onPhone(t, still+"&mode=sprint&words=2")
	p.drop("mine.txt", "Mine\nlane\n")
	p.Await("mine")
	p.holdEveryWay("Start")
	if p.offersKeyboard() {
		t.Error("a menu says to tap to type")
	}
	p.tapText("Start")
	p.holdEveryWay(`Ready\?`)
	p.tapKey("Enter")
	p.Await("lane lane")
	p.Type("lane ")
	p.holdEveryWay("TIME")
	p.Type("lane")
	p.holdEveryWay("Results")

	browser.Run(p.Tab, chromedp.Navigate(p.address+still+"&mode=cards&wordfile=hiragana"))
	p.tapText("Start")
	p.Await("20 new")
	p.tapKey("Enter")
	p.holdEveryWay("type +a")
	if !p.offersKeyboard() {
		t.Error("a card does not say to tap to type")
	}
}

func TestAPhonePlaysByTouchAndComposedWords(t *testing.T) {
	p := onPhone(t, still)
	p.drop("mine.txt", "Mine\ncat and dog\n")
	p.Await("selected: mine")
	p.tapKey("Down")
	p.Await(`(?s)  Start.*\* \w`)
	p.tapKey("Up")
	p.tapKey("Enter")
	p.Await(`Ready\?`)
	p.tapKey("Enter")
	p.hold(upright, "(?s)SCORE.*cat", 10.5)
	if strings.Contains(p.Screen(), "Paused") || !p.offersKeyboard() {
		t.Errorf("the game paused for its letters to shrink, or offers no keyboard:\n%s", p.Screen())
	}
	evaluate[chromedp.Void](p, `document.activeElement.blur()`)
	p.Tap("#type")
	p.awaitTrue(`document.activeElement.id === "line" && line.inputMode === "text"`)
	p.hold(uprightTyping, "SCORE", 10.5)
	if p.offersKeyboard() {
		t.Error("the keyboard is offered while it is up")
	}

	p.Commit("cat and do")
	p.tapKey("Ctrl")
	p.Type(kb.Backspace)
	p.Await("> cat and\n")
	p.tapKey("Ctrl")
	p.Commit("u")
	p.Await(">\n")
	p.Compose("car")
	p.Await(`> car\s`)
	p.Compose("cat")
	p.Await("> cat\n")
	p.Commit("cat and ")
	p.Compose("dog")
	p.Await("SCORE [1-9]")

	p.hold(sideways, "SCORE", 16)
	p.hold(sidewaysTyping, "turn your phone", 16)
	p.hold([2]int{320, 500}, "SCORE", 8)
	p.hold([2]int{320, 230}, "SCORE", 8)
	p.hold(upright, "Paused", 10.5)
	p.tapKey("Esc")
	p.hold(upright, `\* Continue`, 16)
	p.Touch([2]float64{5, 5})
	p.awaitTrue(`line.inputMode === "none"`)
}

func TestRaceHasButtonsThatFollowItsKeys(t *testing.T) {
	p := onPhone(t, "?mode=race&track-start-part-length=0&character-progress-speed=0.01")
	p.store("/config/keys.json", `{"swing-left": ["ö"]}`)
	p.drop("open.track", `repeatedSequenceWhere 20 middlePredefinedPart . "K...K" sequenceEnd`)
	p.Await("selected: open")
	p.tapText("Start")
	p.Await(`Ready\?`)
	p.tapKey("Enter")
	p.hold(sideways, "KILLS 0", 16)
	p.hold(upright, "KILLS 0", 10.5)
	for _, place := range []int{3, 2, 4, 4, 5} { // left, swing left, right twice, swing right
		p.Tap(fmt.Sprintf("#keys :nth-child(%d)", place))
	}
	p.Await("KILLS 2")
	p.tapKey("Esc")
	p.Await(`\* Continue`)
	p.tapKey("Down")
	p.Await(`\* Start`)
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
