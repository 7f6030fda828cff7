package game

import "typelane/board/career"

// An Outfit names what an arcade game begins with. The zero value is the first place, and no upgrade.
type Outfit struct {
	Place    string
	Upgrades []string
}

// A Voyage is what an arcade game has come through.
type Voyage struct {
	Stops    []Stop
	Upgrades []string
	// Deeds are those of this game alone.
	Deeds career.Deeds
}

// A Stop is a place of a voyage. Beaten tells that its boss was.
type Stop struct {
	Place  string
	Misses int
	Beaten bool
}
