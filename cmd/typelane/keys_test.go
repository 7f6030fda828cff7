//go:build unix

package main_test

import "testing"

func TestKittysKeysWorkWithOlderBindings(t *testing.T) {
	t.Parallel()
	h := newHome(t).with("TERM=xterm-kitty")
	h.write(keysFile, `{"delete-word": ["Ctrl-W", "Alt-Backspace"], "clear-line": ["Ctrl-Л"]}`)
	h.write("phrase.txt", "Phrase\none two three\n")
	screen := beginGame(t, h.start("play", "fly", "phrase.txt", "--pace", "gentle", "--misses", "1000"))
	if flags := screen.KittyFlags(); flags != 5 {
		t.Errorf("the game asked for the flags %d, want 5, which adds the base layout's key", flags)
	}
	screen.Await("one two three")
	screen.Send("one twx", "\x1b[127;5u", "\x1b[120;7u", "tx", "\x1b[104;5u")
	screen.Match(`(?m)^ > one t *$`)
	screen.Send("\x1b[1083::107;5u")
	screen.Match(`(?m)^ > *$`)
	screen.Send("\x1b[1089::99;5u")
	expectEnd(t, screen, 0)
}
