package engine

import (
	"errors"
	"os"

	"typelane/engine/page"
)

func localDriver() (Driver, error) { return page.Local(), nil }

func guestDriver(Terminal) (Driver, error) {
	return nil, errors.New("a build for the browser has no guests")
}

// watchSignals treats a hidden page like a process that was stopped from outside: the game pauses and is saved.
func watchSignals() signals {
	hidden := make(chan os.Signal, 1)
	return signals{continued: hidden, release: page.WhenHidden(func() {
		if len(hidden) == 0 {
			hidden <- os.Interrupt
		}
	})}
}

// Unicode reports true, since a page shows any text.
func Unicode() bool { return true }

// NoColor reports false, since a page has no variable NO_COLOR.
func NoColor() bool { return false }
