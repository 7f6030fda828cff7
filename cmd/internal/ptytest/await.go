//go:build unix

package ptytest

import (
	"regexp"
	"slices"
	"strings"
	"time"
)

// Poll checks a condition until it holds, and reports false if that takes too long.
func Poll(holds func() bool) bool {
	pause := time.Millisecond
	for deadline := time.Now().Add(maxWait); !holds(); pause = min(pause+time.Millisecond, 25*time.Millisecond) {
		if time.Now().After(deadline) {
			return false
		}
		time.Sleep(pause)
	}
	return true
}

// Screen returns the text on the screen. As on a real terminal, a synchronized frame shows only once it is whole.
func (s *Display) Screen() string {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	if s.stale && !s.midFrame {
		s.shown, s.stale = s.emulator.String(), false
	}
	return s.shown
}

// Until waits for a condition, and fails the test with the screen if it does not come.
func (s *Display) Until(what string, holds func() bool) {
	s.t.Helper()
	if !Poll(holds) {
		s.t.Fatalf("waited in vain for %s; the screen:\n%s", what, s.Screen())
	}
}

// Await waits until the screen shows all of some texts. One may be broken across lines, within a frame too.
func (s *Display) Await(texts ...string) {
	s.t.Helper()
	squeeze := func(text string) string { return strings.Join(strings.Fields(strings.ReplaceAll(text, "│", "")), "") }
	s.Until(strings.Join(texts, " and "), func() bool {
		screen := squeeze(s.Screen())
		return !slices.ContainsFunc(texts, func(text string) bool { return !strings.Contains(screen, squeeze(text)) })
	})
}

// Match waits until the screen matches a regular expression, and returns the match and its groups.
func (s *Display) Match(pattern string) (groups []string) {
	s.t.Helper()
	expression := regexp.MustCompile(pattern)
	s.Until(pattern, func() bool {
		groups = expression.FindStringSubmatch(s.Screen())
		return groups != nil
	})
	return groups
}

// Wait waits for the program to end and for its last output. It returns the exit status, or -1 for death by a signal.
func (s *Terminal) Wait() int {
	s.t.Helper()
	for _, done := range []chan struct{}{s.exited, s.drained} {
		select {
		case <-done:
		case <-time.After(maxWait):
			s.t.Fatalf("the program does not end; the screen:\n%s", s.Screen())
		}
	}
	return s.command.ProcessState.ExitCode()
}
