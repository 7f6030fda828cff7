package arcade

import "slices"

// A Place is a stop on a voyage, with an enemy and a boss of its own. The values are stored, and are typed to choose a route.
type Place string

// The places.
const (
	Orbit   Place = "orbit"
	Belt    Place = "belt"
	Foundry Place = "foundry"
	Nebula  Place = "nebula"
	Citadel Place = "citadel"
	Library Place = "library"
	Storm   Place = "storm"
	Reef    Place = "reef"
)

// A Region describes a place.
type Region struct {
	Place  Place
	Native Kind
	// Enemy and Boss are names, and EnemyRule and BossRule tell the player what is special about each.
	Enemy, EnemyRule string
	Boss, BossRule   string
}

// Regions describes every place. A voyage begins at the first.
var Regions = [...]Region{
	{Orbit, Wingman, "Wingmen", "they fly in formation", "Carrier", "each answer drives it back"},
	{Belt, Splitter, "Splitters", "each breaks in two", "Hive", "a swarm of single letters"},
	{Foundry, Armoured, "Ironclads", "each takes a second word", "Juggernaut", "long words, three at a time"},
	{Nebula, Ghost, "Ghosts", "they fade, so type them early", "Phantom", "its words fade"},
	{Citadel, Warden, "Wardens", "they shield others, so go first", "Judge", "each typo heals it"},
	{Library, Tank, "Tomes", "long and slow", "Oracle", "type its sentence in order"},
	{Storm, Dart, "Darts", "short and quick", "Serpent", "hit the one bare spot"},
	{Reef, Brood, "Broods", "they spawn until you type them", "Hydra", "its longest word hurts twice"},
}

// Index returns the place's index in Regions, or -1 if there is no such place.
func (p Place) Index() int {
	return slices.IndexFunc(Regions[:], func(r Region) bool { return r.Place == p })
}

// Region describes the place.
func (p Place) Region() *Region { return &Regions[p.Index()] }

// wavesToBoss is how many waves of a place come before its boss. Those that are leapt through do not count.
const wavesToBoss = 2

// A Stop is one place of a voyage, and how it has gone there.
type Stop struct {
	Place  Place `json:"place"`
	Waves  int   `json:"waves"`
	Misses int   `json:"misses"`
	// Beaten tells that an answer, and not the wall, took the last of the boss.
	Beaten bool `json:"beaten,omitempty"`
}

func (v *Voyage) stop() *Stop { return &v.Route[len(v.Route)-1] }

// Place is where the game is.
func (v *Voyage) Place() Place { return v.stop().Place }

// lastVisit returns how many stops ago a place was visited, or more than there are if it never was.
func (v *Voyage) lastVisit(place Place) (ago int) {
	for ago < len(v.Route) && v.Route[len(v.Route)-1-ago].Place != place {
		ago++
	}
	return ago
}

// nextTheme returns the theme of the wave that the stop has come to. The second brings back the enemies of earlier places.
func (g *Game) nextTheme() Theme {
	switch waves := g.stop().Waves; {
	case g.OwesRoute:
		return Natives
	case waves >= wavesToBoss, g.Skirmish && waves > 0:
		return BossFight
	case waves == 0 && len(g.Route) == 1 && g.Place() == Orbit:
		return Scouts
	case waves == 0, len(g.Route) == 1:
		return Natives
	}
	return Onslaught
}
