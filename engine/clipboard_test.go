//go:build !js

package engine

import (
	"context"
	"strings"
	"testing"
	"testing/synctest"
)

func TestOnlyATerminalThatKnowsOSC52IsAskedToCopy(t *testing.T) {
	for name, want := range map[string]int{"xterm-256color": 1, "tmux-256color": 1, "vt100": 0, "linux": 0} {
		synctest.Test(t, func(t *testing.T) {
			terminal := newFakeTerminal(Profile{Term: name})
			ctx, cancel := context.WithCancel(t.Context())
			go func() {
				synctest.Wait()
				cancel()
			}()
			err := RunOn(ctx, terminal, Program{Stack: NewStack(sample), Clipboard: func() string { return "é\n\x1b" }})
			if got := strings.Count(strings.Join(terminal.output(), ""), "\x1b]52;c;w6kKGw==\x1b\\"); err != nil || got != want {
				t.Errorf("%s was asked %d times; the error is %v", name, got, err)
			}
		})
	}
}
