//go:build !js

package engine

import (
	"typelane/engine/page"
	"typelane/engine/term"
)

func localDriver() (Driver, error) { return term.Local() }

func guestDriver(t Terminal) (Driver, error) {
	profile := t.Profile()
	if profile.Frames {
		return page.Guest(t, profile.display()), nil
	}
	return term.Guest(t, profile.Term, profile.display())
}
