package keyboard

import (
	"slices"
	"strings"
	"testing"

	"typelane/input"
)

// emulate presses the keys that are named between spaces, and names those that come out.
func emulate(l *Layout, keys string) string {
	emulator := Emulator{Layout: l}
	var sent []string
	for _, key := range strings.Fields(keys) {
		if out := emulator.Press(input.Key(key)); out != "" {
			sent = append(sent, string(out))
		}
	}
	return strings.Join(sent, " ")
}

func TestEmulation(t *testing.T) {
	for _, c := range []struct{ layout, keys, want string }{
		{"dvorak", "j D p Space q Enter Ctrl-W Alt-Backspace", "h E l Space ' Enter Ctrl-W Alt-Backspace"},
		{"russian", "G h ` ? | é", "П р ё , / é"},
		{"qwertz", `y z \ | / Alt-q Alt-z Alt-Z Alt-x Alt-k`, "z y # ' - @ < > |"},
		{"qwertz", "= e + E ` Space ` x ` `", "é È ^ ^ ^"},
		{"qwertz", "= Backspace e = Enter e", "e Enter e"},
		{"azerty", "q ; m ! [ e { i ~", "a m , 1 ê ï"},
		{"spanish", `' a " u ;`, "á ü ñ"},
	} {
		if got := emulate(Named(c.layout), c.keys); got != c.want {
			t.Errorf("%s turns %s into %s, want %s", c.layout, c.keys, got, c.want)
		}
	}
	if got := emulate(nil, "j Alt-q"); got != "j Alt-q" {
		t.Errorf("with no layout, the keys become %s", got)
	}
}

// reachable returns what one or two keys of a US keyboard can type.
func reachable(l *Layout, modifiers ...input.Key) (typed []input.Key) {
	var keys []input.Key
	for r := ' '; r <= '~'; r++ {
		for _, modifier := range modifiers {
			keys = append(keys, modifier+input.Char(r))
		}
	}
	for _, first := range keys {
		emulator := Emulator{Layout: l}
		typed = append(typed, emulator.Press(first))
		if emulator.mark == 0 {
			continue
		}
		for _, second := range keys {
			afterDeadKey := emulator
			typed = append(typed, afterDeadKey.Press(second))
		}
	}
	return typed
}

func TestEmulationReachesTheWholeLayoutAndNeedsAltOnlyWhereItSaysSo(t *testing.T) {
	for _, name := range Names() {
		l := Named(name)
		plain, withAlt := reachable(l, ""), reachable(l, "", "Alt-")
		for r := ' '; r <= '№'; r++ {
			if l.Strokes(r) != nil && !slices.Contains(withAlt, input.Char(r)) {
				t.Errorf("%s: no keys give %q", name, r)
			}
			if l.CanEmulate(r) && !slices.Contains(plain, input.Char(r)) {
				t.Errorf("%s: %q needs Alt", name, r)
			}
		}
	}
	for r, want := range map[rune]bool{'ö': true, 'é': true, '#': true, 'y': true, '@': false, '<': false, 'ñ': false} {
		if got := Named("qwertz").CanEmulate(r); got != want {
			t.Errorf("CanEmulate(%q) is %t", r, got)
		}
	}
}
