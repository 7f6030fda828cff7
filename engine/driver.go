package engine

import (
	"typelane/engine/cell"
	"typelane/engine/driver"
	"typelane/engine/theme"
)

// Driver is a screen and a keyboard. Package term has the one for terminals, and package page the one for browsers.
// Only the loop calls it, and no method may wait for the player.
type Driver interface {
	// Open takes the screen over. Its channel delivers events, and nil when the player has gone.
	Open() (<-chan []driver.Event, error)
	// Display tells what the screen can show.
	Display() driver.Display
	// Measure returns the size of the screen. It is called after Open and after each event that tells of a new size.
	Measure() driver.Size
	// Show starts sending a picture. Unless it returns nil, no other is shown until that channel is closed.
	Show(*cell.Grid, *theme.Theme) (sent <-chan struct{})
	// Close gives the screen back. The process's own driver is opened again after Ctrl-Z.
	Close() error
}

// A copier is a Driver that has a clipboard. The text goes out with the next picture.
type copier interface{ Copy(text string) }
