package career

import "slices"

// A Feat is a lasting goal. It Unlocks an upgrade or a ship, by its name.
type Feat struct {
	Name, About string
	Deed        Deed
	Need        int
	Unlocks     string
}

// feats are roughly in the order in which they are earned, about one in a game.
var feats = []Feat{
	{"First blood", "Beat a boss", Bosses, 1, "pierce"},
	{"Steady hands", "Reach a combo of 30", Combo, 30, "turbo"},
	{"Collector", "Win 50 prizes", Prizes, 50, "magnet"},
	{"Close shave", "Answer 150 words in the red", CloseShaves, 150, "anchor"},
	{"Explorer", "Beat five different bosses", kindsOfBoss, 5, "comet"},
	{"Demolition", "Blast 250 words", Blasted, 250, "fuse"},
	{"Wordsmith", "Answer 1,000 words", Words, 1000, "chain"},
	{"Spotless", "Clear three waves with no typo", CleanWaves, 3, "grace"},
	{"Arsenal", "Hold four upgrades at once", Upgrades, 4, "echo"},
	{"Homework", "Feed an upgrade 50 words with its letter", WeakWords, 50, "gold"},
	{"Long haul", "Answer 300 long words", LongWords, 300, "double"},
	{"Lucky", "Let a shield take ten misses", Shielded, 10, "bulwark"},
	{"Untouched", "Clear 60 waves with no miss", SafeWaves, 60, "mend"},
	{"Veteran", "Finish nine games", Games, 9, "nova"},
	{"Cartographer", "Beat all eight bosses", kindsOfBoss, 8, "tempest"},
	{"Flawless", "Beat a boss with no typo", CleanBosses, 1, "lancer"},
	{"Boss hunter", "Beat 35 bosses", Bosses, 35, "ram"},
	{"Librarian", "Answer 4,000 words", Words, 4000, "twins"},
	{"Unbroken", "Reach a combo of 80", Combo, 80, "phoenix"},
	{"Old hand", "Finish 30 games", Games, 30, "hornet"},
}

// Feats lists the feats.
func Feats() []Feat { return slices.Clone(feats) }

// A Ship is what a game is begun in. All but the first come with an Upgrade.
type Ship struct{ Name, Upgrade string }

// Ships lists the ships, the one that everybody has first.
func Ships() []Ship {
	return []Ship{
		{"sparrow", ""}, {"comet", "frost"}, {"bulwark", "aegis"}, {"tempest", "bolt"}, {"lancer", "pierce"}, {"phoenix", "ember"}, {"hornet", "drone"},
	}
}

// Ship returns the ship of a name if it is unlocked, and otherwise the first.
func (d Deeds) Ship(name string) Ship {
	ships := Ships()
	return ships[max(slices.IndexFunc(ships, func(s Ship) bool { return s.Name == name && d.Unlocked(name) }), 0)]
}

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
