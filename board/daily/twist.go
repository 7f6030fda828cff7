package daily

import (
	"cmp"

	"typelane/board/arcade"
	"typelane/board/fall"
	"typelane/board/fly"
	"typelane/board/game"
)

// A Twist is what sets one day's run apart from the next.
type Twist struct {
	Name, About string

	// These are zero where the run is the usual one: Fly from the first place, on English words of any length.
	falls                bool
	list                 string
	place                arcade.Place
	upgrades             []arcade.Upgrade
	misses               int
	minLength, maxLength int
}

// twists come in turn. Their number is no multiple of seven, so that no weekday is always the same.
var twists = [...]Twist{
	{Name: "Rockfall", About: "Fall, in the belt, with a shield.", falls: true, place: arcade.Belt, upgrades: []arcade.Upgrade{arcade.Nova}},
	{Name: "Long Haul", About: "Only long words, and a mortar.", minLength: 7, upgrades: []arcade.Upgrade{arcade.Mortar}},
	{Name: "Glass Cannon", About: "Three weapons, and only two misses.", misses: 2, upgrades: []arcade.Upgrade{arcade.Bolt, arcade.Drone, arcade.Fuse}},
	{Name: "Hailstorm", About: "Fall, in the storm, on short words.", falls: true, place: arcade.Storm, maxLength: 4, upgrades: []arcade.Upgrade{arcade.Mend}},
	{Name: "Ghost Ship", About: "Begin in the nebula, where words fade.", place: arcade.Nebula, upgrades: []arcade.Upgrade{arcade.Sniper}},
	{Name: "Gopher", About: "The words of Go, in the foundry.", list: "go", place: arcade.Foundry},
	{Name: "Deep Freeze", About: "Fall, with three ways to slow it.", falls: true, upgrades: []arcade.Upgrade{arcade.Frost, arcade.Brink, arcade.Anchor}},
	{Name: "Gold Rush", About: "More prizes, and more points.", upgrades: []arcade.Upgrade{arcade.Gold, arcade.Magnet, arcade.Turbo}},
	{Name: "Small Talk", About: "The 200 commonest words, in the reef.", list: "english-200", place: arcade.Reef, upgrades: []arcade.Upgrade{arcade.Twins}},
	{Name: "Bookworm", About: "Fall, in the library, with a shield.", falls: true, place: arcade.Library, upgrades: []arcade.Upgrade{arcade.Mend}},
	{Name: "Siege", About: "Storm the citadel, with three misses.", place: arcade.Citadel, misses: 3, upgrades: []arcade.Upgrade{arcade.Pierce, arcade.Mend}},
	{Name: "Snake Pit", About: "The words of Python, in the storm.", list: "python", place: arcade.Storm, upgrades: []arcade.Upgrade{arcade.Drone}},
	{Name: "Chain Reaction", About: "Short words, and blasts that spread.", maxLength: 5, upgrades: []arcade.Upgrade{arcade.Chain, arcade.Fuse, arcade.Echo}},
}

// TwistOn returns the twist of a date, which is counted in days from 1970-01-01.
func TwistOn(date int) Twist { return twists[(date%len(twists)+len(twists))%len(twists)] }

func modeOf(falls bool) game.Mode {
	if falls {
		return fall.Mode
	}
	return fly.Mode
}

// setup has all of a date's game but its list. It takes nothing from the player.
func (t Twist) setup(date int) game.Setup {
	// Half the usual misses keep a run to a few minutes.
	const misses = 5
	setup := game.Setup{
		Options: game.Options{
			Rules: game.Arcade, Pace: "normal", Misses: cmp.Or(t.misses, misses), MinWords: 3, MaxWords: 20, Match: "auto", Submit: "auto",
			MinWordLength: t.minLength, MaxWordLength: t.maxLength,
		},
		Seed: uint64(date), Source: cmp.Or(t.list, "english"), Outfit: game.Outfit{Place: string(t.place)},
	}
	for _, upgrade := range t.upgrades {
		setup.Outfit.Upgrades = append(setup.Outfit.Upgrades, string(upgrade))
	}
	return setup
}
