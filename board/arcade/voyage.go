package arcade

import (
	"slices"

	"typelane/board/career"
	"typelane/board/game"
	"typelane/board/typing"
)

// Voyage is where a game has been, what its ship has gained, and what it began with from the player's career.
type Voyage struct {
	Ship     string    `json:"ship"`
	Route    []Stop    `json:"route"`
	Fittings []Fitting `json:"upgrades"`
	Last     lastWord  `json:"lastWord"`

	Choice Choice `json:"choice,omitzero"`
	// Offered counts the choices of an upgrade. Those that are owed open in the next rest.
	Offered     int       `json:"offered"`
	OwesUpgrade bool      `json:"owesUpgrade,omitempty"`
	OwesRoute   bool      `json:"owesRoute,omitempty"`
	Offering    game.Rand `json:"offering"`
	// Sayings counts the Oracle's, so that none comes twice before all have.
	Sayings int `json:"sayings,omitempty"`

	// Locked upgrades are never offered. Unmet upgrades and places are offered first, and Met has those of this game.
	Locked []Upgrade `json:"locked,omitempty"`
	Unmet  []string  `json:"unmet,omitempty"`
	Met    []string  `json:"met"`
	// KnownRank is the player's best so far, and Announced the best of this game. Neither is announced again.
	KnownRank int    `json:"knownRank"`
	Announced int    `json:"announced,omitempty"`
	WeakKeys  string `json:"weakKeys,omitempty"`
	Tally     tally  `json:"tally"`

	alphabet alphabet
}

// tally counts the deeds that nothing else in a game does.
type tally struct {
	LongWords   int `json:"longWords"`
	WeakWords   int `json:"weakWords"`
	CloseShaves int `json:"closeShaves"`
	Blasted     int `json:"blasted"`
	Shielded    int `json:"shielded"`
	SafeWaves   int `json:"safeWaves"`
	CleanWaves  int `json:"cleanWaves"`
	CleanBosses int `json:"cleanBosses"`
}

// countWord notes the deeds in a word that has been answered.
func (t *tally) countWord(w *typing.Word) {
	const longWord = 7
	if w.Card.Length() >= longWord {
		t.LongWords++
	}
	if w.Along >= Red {
		t.CloseShaves++
	}
}

// countWave notes the deeds in a wave that has ended. A short one is too easily clean.
func (t *tally) countWave(wave *Wave) {
	const enoughAnswers = 8
	if wave.Misses > 0 {
		return
	}
	t.SafeWaves++
	if wave.Slips == 0 && wave.Answers >= enoughAnswers {
		t.CleanWaves++
	}
	if wave.Slips == 0 && wave.Theme == BossFight {
		t.CleanBosses++
	}
}

// embark begins the voyage. Without a career, everything is unlocked, so that a seed gives everybody the same game.
func (g *Game) embark(setup *game.Setup) {
	g.Offering, g.WeakKeys, g.Ship = game.NewRand(setup.Seed, 2), setup.WeakKeys, career.Ships()[0].Name
	g.alphabet = alphabetOf(g.Deck(), g.WeakKeys)
	outfit := setup.Outfit
	if deeds := setup.Career; deeds != nil {
		ship := deeds.Ship(setup.Ship)
		g.Ship, g.KnownRank, outfit.Upgrades = ship.Name, deeds[career.Rank], append([]string{ship.Upgrade}, outfit.Upgrades...)
		for _, b := range Blueprints {
			if name := string(b.Upgrade); !deeds.Unlocked(name) {
				g.Locked = append(g.Locked, b.Upgrade)
			} else if deeds[career.Met(name)] == 0 {
				g.Unmet = append(g.Unmet, name)
			}
		}
		for _, region := range Regions {
			if deeds[career.Met(string(region.Place))] == 0 {
				g.Unmet = append(g.Unmet, string(region.Place))
			}
		}
	}
	for _, name := range outfit.Upgrades {
		if Upgrade(name).Index() >= 0 {
			g.fit(Upgrade(name))
		}
	}
	g.arrive(Regions[max(Place(outfit.Place).Index(), 0)].Place)
	g.reserveVoyage()
}

// reserveVoyage makes room in the lists that a tick may append to.
func (v *Voyage) reserveVoyage() {
	const stops = 64
	v.Route, v.Fittings = slices.Grow(v.Route, stops), slices.Grow(v.Fittings, len(Blueprints))
	v.Met = slices.Grow(v.Met, len(Blueprints)+len(Regions))
}

// account returns the voyage as a summary tells it.
func (g *Game) account() *game.Voyage {
	// A game that is left to itself is not one more game played.
	const enoughWords = 20
	t := g.Tally
	deeds := career.Deeds{
		career.Games: min(g.Cleared/enoughWords, 1), career.Words: g.Cleared, career.LongWords: t.LongWords, career.WeakWords: t.WeakWords,
		career.CloseShaves: t.CloseShaves, career.Blasted: t.Blasted, career.Prizes: g.Prizes, career.Shielded: t.Shielded,
		career.SafeWaves: t.SafeWaves, career.CleanWaves: t.CleanWaves, career.CleanBosses: t.CleanBosses,
		career.Combo: g.BestStreak, career.Upgrades: len(g.Fittings), career.Rank: g.rank(),
	}
	v := &game.Voyage{Deeds: deeds}
	for _, name := range g.Met {
		deeds[career.Met(name)] = 1
	}
	for _, stop := range g.Route {
		v.Stops = append(v.Stops, game.Stop{Place: string(stop.Place), Misses: stop.Misses, Beaten: stop.Beaten})
		if stop.Beaten {
			deeds[career.Bosses]++
			deeds[career.Beat(string(stop.Place))]++
		}
	}
	for _, f := range g.Fittings {
		v.Upgrades = append(v.Upgrades, string(f.Upgrade))
	}
	return v
}

// launchOlderSave gives a voyage to a game that was saved before there were any. Its board and its wave stay, and it is in
// the place whose enemies it was facing.
func (g *Game) launchOlderSave() {
	// These were the themes of waves that are now a place's own.
	const swarm, convoy, splitters = 2, 3, 4
	place, wasNative := map[Theme]Place{swarm: Storm, convoy: Library, splitters: Belt}[g.Wave.Theme]
	if wasNative {
		g.Wave.Theme = Natives
	}
	g.embark(&game.Setup{Seed: g.Dealer.Seed, Outfit: game.Outfit{Place: string(place)}, Career: career.Deeds{career.Rank: g.rank()}})
	g.Unmet = nil
}
