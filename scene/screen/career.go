package screen

import "typelane/board/career"

// Reward names what a feat unlocks.
func Reward(feat career.Feat) string {
	if feat.UnlocksShip() {
		return "ship " + feat.Unlocks
	}
	return feat.Unlocks
}
