package player

import (
	"errors"
	"testing"
)

func TestAdviceOnCommandsIsDropped(t *testing.T) {
	for message, want := range map[string]string{
		"a header: prompts come from 1 (--no-header changes this)":                "a header: prompts come from 1",
		"no entries; add some, or use --no-title if it is one":                    "no entries; add some",
		"read as UTF-16; use --encoding if that is wrong":                         "read as UTF-16",
		"cannot hold 'x'; save it as UTF-8, or convert it with `typelane words `": "cannot hold 'x'; save it as UTF-8",
		"a comment, so left out; put it in quotes":                                "a comment, so left out; put it in quotes",
	} {
		if got := WithoutCommands(message); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestAdviceOnReadingPointsAtColumns(t *testing.T) {
	for message, want := range map[string]string{
		"not UTF-8; name its encoding with --encoding":       "not UTF-8; Columns can change how it is read",
		"no entries, only a header; add entries below it":    "no entries, only a header; add entries below it",
		"it exists already; choose another name with --name": "it exists already",
	} {
		if got := TowardsColumns(errors.New(message)).Error(); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
