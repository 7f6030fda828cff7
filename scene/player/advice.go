package player

import (
	"fmt"
	"slices"
	"strings"
)

// WithoutCommands drops the advice to use a flag or a command from one of the reader's messages, since a screen may
// have no shell behind it.
func WithoutCommands(message string) string {
	if before, _, found := strings.Cut(message, " (--"); found {
		return before
	}
	for _, command := range []string{" --", "typelane words "} {
		if at := strings.Index(message, command); at >= 0 {
			if clause := max(strings.LastIndex(message[:at], "; "), strings.LastIndex(message[:at], ", or ")); clause > 0 {
				message = message[:clause]
			}
		}
	}
	return message
}

// readingFlags are those whose work Columns does too.
var readingFlags = []string{"--encoding", "--sheet", "--separator", "title", "header", "-column", "--tag", "--entries"}

// mendedByColumns reports whether one of the reader's messages advises a flag that Columns can stand in for.
func mendedByColumns(message string) bool {
	advice := strings.TrimPrefix(message, WithoutCommands(message))
	return slices.ContainsFunc(readingFlags, func(flag string) bool { return strings.Contains(advice, flag) })
}

// TowardsColumns is forScreen for an error in reading a list that the player can open in Columns.
func TowardsColumns(err error) error {
	if err != nil && mendedByColumns(err.Error()) {
		return fmt.Errorf("%w; Columns can change how it is read", forScreen(err))
	}
	return forScreen(err)
}

// forScreen is WithoutCommands for an error.
func forScreen(err error) error {
	if err == nil {
		return nil
	}
	return screenError{err}
}

type screenError struct{ cause error }

func (e screenError) Error() string { return WithoutCommands(e.cause.Error()) }
func (e screenError) Unwrap() error { return e.cause }
