package typing

import (
	"unicode/utf8"

	"typelane/board/game"
)

const (
	// spareKeys may come at once with no wait before them: a short phrase, or what a stopped screen held back.
	spareKeys = 24
	// A wait of up to maxStall may be a stalled connection, or a phrase being composed. It excuses one more key for
	// each stallTicksPerKey, which is 180 WPM.
	maxStall         = 5 * game.TicksPerSecond / 2
	stallTicksPerKey = 4
)

// burst tells pasted text from typing. Nobody keeps up a key a tick, which is 720 WPM.
type burst struct {
	// Keys counts the keys whose time is known, and Last is when the latest came.
	Keys int `json:"keys"`
	Last int `json:"last"`
	// Ahead is how far the latest keys have outrun the ticks.
	Ahead int `json:"ahead"`
	// Stall is the longest recent wait. It fades, since a connection may catch up in several goes.
	Stall int  `json:"stall"`
	Seen  bool `json:"seen"`
	// Composed tells of a character that may have come from an input method.
	Composed bool `json:"composed"`
}

// key notes a key at an active tick. It is not called for a line that arrives whole, as in line mode.
func (b *burst) key(now int, char rune) {
	wait := now - b.Last
	if b.Keys == 0 {
		// The clock may have waited for this key.
		wait = maxStall
	}
	b.Keys, b.Last = b.Keys+1, now
	b.Composed = b.Composed || char >= utf8.RuneSelf
	b.Ahead = max(b.Ahead-wait, 0) + 1
	b.Stall = max(b.Stall-wait, min(wait, maxStall))
	b.Seen = b.Seen || b.Ahead > spareKeys+b.Stall/stallTicksPerKey
}

// pasted reports whether a run of so many active ticks held a burst, or was one from start to end. A run of one
// composed phrase is let pass: it took no time, so it has no speed to set a record with.
func (b *burst) pasted(active int) bool {
	return b.Seen || b.Keys > active+1 && (active > 0 || !b.Composed)
}

func (b *burst) valid(active int) bool {
	return game.Counts(b.Keys, b.Ahead) && game.Within(b.Last, 0, active) && game.Within(b.Stall, 0, maxStall)
}
