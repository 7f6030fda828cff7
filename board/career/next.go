package career

import "slices"

// Nearest returns the feat that is closest to being earned, unless all have been.
func (d Deeds) Nearest() (feat Feat, found bool) {
	open := slices.DeleteFunc(Feats(), d.Has)
	if len(open) == 0 {
		return Feat{}, false
	}
	return slices.MaxFunc(open, func(a, b Feat) int { return d.Progress(a)*b.Need - d.Progress(b)*a.Need }), true
}

// Hangar lists the ships that are unlocked.
func (d Deeds) Hangar() []Ship {
	return slices.DeleteFunc(Ships(), func(s Ship) bool { return !d.Unlocked(s.Name) })
}

// UnlocksShip reports whether the feat's reward is a ship, and not an upgrade.
func (f Feat) UnlocksShip() bool {
	return slices.ContainsFunc(Ships(), func(s Ship) bool { return s.Name == f.Unlocks })
}
