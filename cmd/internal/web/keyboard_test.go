package web

import (
	"fmt"
	"testing"
)

// pressCtrl presses Ctrl and the key in the place that code names, on a layout where that key types character.
// It reports whether the page left the key to the browser.
func (p player) pressCtrl(character, code string) bool {
	return evaluate[bool](p, fmt.Sprintf(
		`document.activeElement.dispatchEvent(new KeyboardEvent("keydown", {key: %q, code: %q, ctrlKey: true, cancelable: true}))`,
		character, code))

}

func TestCtrlKeysWorkOnEveryLayout(t *testing.T) {
	p := visit(t, still)
	p.play("Phrases\none two three four\n")
	// Russian, Greek, Hebrew, Arabic, Thai, Korean, Bulgarian, Amharic, Dvorak, and a keyboard that tells no place.
	for _, key := range [][2]string{
		{"г", "KeyU"}, {"θ", "KeyU"}, {"ו", "KeyU"}, {"ع", "KeyU"}, {"ี", "KeyU"}, {"ㅕ", "KeyU"}, {"к", "KeyU"}, {"ኡ", "KeyU"},
		{"u", "KeyF"}, {"г", ""},
	} {
		p.Type("one")
		p.Await("> one\n")
		p.pressCtrl(key[0], key[1])
		p.Await(">\n")
	}
	p.Type("one")
	p.pressCtrl("р", "KeyH")
	p.Await("> on\n")
	p.pressCtrl("я", "KeyZ")
	p.Await("Paused. Press Enter")
	p.pressCtrl("х", "BracketLeft")
	p.Await(`\* Continue`)
	p.pressCtrl("с", "KeyC")
	p.Await("Start again")
}

func TestTheBrowserKeepsItsShortcutsOnEveryLayout(t *testing.T) {
	p := visit(t, still)
	p.start()
	for _, key := range [][2]string{{"v", "KeyV"}, {"м", "KeyV"}, {"ρ", "KeyR"}, {"ך", "KeyL"}, {"'", "KeyW"}, {"v", "Period"}} {
		if !p.pressCtrl(key[0], key[1]) {
			t.Errorf("the page took Ctrl and %s", key)
		}
	}
	if p.pressCtrl("k", "KeyV") {
		t.Error("Dvorak's Ctrl-K was left to the browser")
	}
}
