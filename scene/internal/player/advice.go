package player

import "strings"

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

// ForScreen is WithoutCommands for an error.
func ForScreen(err error) error {
	if err == nil {
		return nil
	}
	return screenError{err}
}

type screenError struct{ cause error }

func (e screenError) Error() string { return WithoutCommands(e.cause.Error()) }
func (e screenError) Unwrap() error { return e.cause }
