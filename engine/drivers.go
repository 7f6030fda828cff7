//go:build !js

package engine

import (
	"typelane/engine/driver"
	"typelane/engine/page"
	"typelane/engine/term"
)

func localDriver() (Driver, error) { return term.Local() }

func guestDriver(t Terminal) (Driver, error) {
	profile := t.Profile()
	display := driver.Display{Unicode: profile.Unicode, Colors: int(profile.Colors), Touch: profile.Touch}
	if profile.Frames {
		return page.Guest(t, display), nil
	}
	return term.Guest(t, profile.Term, display)
}

// Unicode reports whether the locale lets the process's own terminal show more than ASCII.
func Unicode() bool { return term.Unicode() }

// NoColor reports whether the player has asked programs for no colour, with the variable NO_COLOR.
func NoColor() bool { return term.Getenv("NO_COLOR") != "" }
