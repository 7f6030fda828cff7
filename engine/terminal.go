package engine

import (
	"errors"

	"typelane/engine/driver"
	"typelane/engine/theme"
)

// ErrNoTerminal means that there is no terminal, or none that can show a full-screen program.
var ErrNoTerminal = errors.New("no usable terminal")

// Terminal is a player's screen and keyboard, such as a pty in raw mode or a network connection.
//
// Read gives the bytes of the keys, and Write takes the picture, one frame at a time. Each is called from a goroutine of
// its own and may block, and an error from either ends the run. Close is called once, and must make both return.
// Size and Resized tell of its window.
type Terminal interface {
	driver.Conn
	// Profile tells what the terminal can show. It is asked once.
	Profile() Profile
}

// Profile is what a terminal can show.
type Profile struct {
	// Term is the terminal's type, as in TERM. One that is not built in is taken for xterm-256color.
	Term string
	// Unicode tells that the terminal shows UTF-8. Otherwise it is sent only ASCII.
	Unicode bool
	// Colors is how many colours to use, whatever Term says.
	Colors Colors
	// Frames tells that the other end is a web page, which is sent JSON in place of escape sequences. Term then
	// plays no part.
	Frames bool
	// Touch tells that the page is on a screen that fingers tap.
	Touch bool
}

// Colors is the number of colours that a terminal has.
type Colors int

// The numbers of colours that the engine tells apart. Any other counts as the next below.
const (
	NoColors  Colors = theme.NoColors
	Colors8   Colors = theme.Colors8
	Colors256 Colors = theme.Colors256
	TrueColor Colors = theme.TrueColor
)
