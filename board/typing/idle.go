package typing

// A player has walked away when no key comes for so many seconds. Recalling an answer, or composing a phrase in an input
// method, may take far longer than finding a key.
const (
	idleCopying  = 10
	idleThinking = 60
	// A short game is over before either limit, so it also counts as idle if a large share of it, and at least minIdleEnd
	// seconds, passed at its end with no key.
	minIdleEnd = 3
)

// idle reports whether the clock ran on without the player, so that the game's speed is not theirs.
func (s *Session) idle() bool {
	limit, endShare := idleCopying, 3
	if s.Origin.Cards > 0 || s.Meter.Burst.Composed {
		limit, endShare = idleThinking, 2
	}
	seconds, silence := s.Meter.perSecond(s.Meter.Raw), 0
	for _, keys := range seconds {
		silence++
		if keys > 0 {
			silence = 0
		}
		if silence >= limit {
			return true
		}
	}
	end := len(seconds) - len(s.Meter.Raw)
	return end >= minIdleEnd && end*endShare >= len(seconds)
}
