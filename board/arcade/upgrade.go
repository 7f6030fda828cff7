package arcade

import (
	"slices"
	"strings"
)

// An Upgrade changes the ship for the rest of a game. The values are stored, and are typed to choose one.
type Upgrade string

// The upgrades.
const (
	Bolt   Upgrade = "bolt"
	Mortar Upgrade = "mortar"
	Aegis  Upgrade = "aegis"
	Frost  Upgrade = "frost"
	Ember  Upgrade = "ember"
	Drone  Upgrade = "drone"
	Sniper Upgrade = "sniper"
	Brink  Upgrade = "brink"
	Flurry Upgrade = "flurry"
	Pierce Upgrade = "pierce"
	Turbo  Upgrade = "turbo"
	Magnet Upgrade = "magnet"
	Anchor Upgrade = "anchor"
	Fuse   Upgrade = "fuse"
	Chain  Upgrade = "chain"
	Grace  Upgrade = "grace"
	Echo   Upgrade = "echo"
	Gold   Upgrade = "gold"
	Double Upgrade = "double"
	Mend   Upgrade = "mend"
	Nova   Upgrade = "nova"
	Rammer Upgrade = "ram"
	Twins  Upgrade = "twins"
)

// A Family is what an upgrade gives.
type Family int

// The families. A Weapon blasts words, a Brake stops them for a moment, a Guard forgives, and a Booster scores or
// strengthens the others.
const (
	Weapon Family = iota
	Brake
	Guard
	Booster
)

// A Blueprint describes an upgrade.
type Blueprint struct {
	Upgrade Upgrade
	Family  Family
	// Need is the charges that it takes to fire. It is 0 for one that is always at work, and for one that fires on a
	// letter, whose need depends on how common that is.
	Need int
	// about has # where its letter goes.
	about string
}

// Blueprints describes every upgrade.
var Blueprints = [...]Blueprint{
	{Bolt, Weapon, 4, "When charged, jumps to words with the same first letter"},
	{Mortar, Weapon, 6, "Six long words blast the two most urgent"},
	{Aegis, Guard, 12, "Twelve words with no typo make a shield"},
	{Frost, Brake, 0, "Words with # charge a freeze"},
	{Ember, Weapon, 0, "Words with # charge a blast"},
	{Drone, Weapon, 8, "Shoots the most urgent word, once in eight"},
	{Sniper, Weapon, 6, "When charged, a word behind three others blasts one"},
	{Brink, Brake, 3, "Every third word past half way stops them all"},
	{Flurry, Brake, 3, "Every third short word stops them all"},
	{Pierce, Weapon, 5, "When charged, runs through a word in line with yours"},
	{Turbo, Booster, 0, "The combo climbs every three words, not four"},
	{Magnet, Booster, 0, "Prizes come more often"},
	{Anchor, Brake, 0, "All slow down while a word is in the red"},
	{Fuse, Booster, 3, "Every third blast sets off another"},
	{Chain, Weapon, 9, "When charged, begin as the last word ended to blast two"},
	{Grace, Guard, 9, "Now and then, a typo keeps your combo"},
	{Echo, Booster, 0, "Blasts raise the combo, as answers do"},
	{Gold, Booster, 0, "Words with # charge a fourfold score"},
	{Double, Weapon, 3, "Three words with a double letter blast two"},
	{Mend, Guard, 0, "A shield now, and after each wave with no miss"},
	{Nova, Guard, 0, "A shield now, and every second miss blasts a word"},
	{Rammer, Booster, 0, "Bosses fly further back, and score double"},
	{Twins, Weapon, 6, "When charged, two words of one length in a row blast one"},
}

// Index returns the upgrade's index in Blueprints, or -1 if there is no such upgrade.
func (u Upgrade) Index() int {
	return slices.IndexFunc(Blueprints[:], func(b Blueprint) bool { return b.Upgrade == u })
}

// Blueprint describes the upgrade.
func (u Upgrade) Blueprint() *Blueprint { return &Blueprints[u.Index()] }

// Effect says what an upgrade does, before a game has given it a letter.
func (u Upgrade) Effect() string { return strings.ReplaceAll(u.Blueprint().about, "#", "a weak key") }

// letterUpgrades fire on a letter. The first takes the player's weakest.
var letterUpgrades = [...]Upgrade{Ember, Frost, Gold}

// A Fitting is an upgrade that the ship has. It is ready to fire when its Charge is at its Need.
type Fitting struct {
	Upgrade Upgrade `json:"name"`
	Charge  int     `json:"charge,omitempty"`
	Need    int     `json:"need,omitempty"`
	Letter  rune    `json:"letter,omitempty"`
}

// About says what an upgrade does in this game.
func (v *Voyage) About(u Upgrade) string {
	return strings.Replace(u.Blueprint().about, "#", `"`+string(v.newFitting(u).Letter)+`"`, 1)
}

func (v *Voyage) newFitting(u Upgrade) Fitting {
	f := Fitting{Upgrade: u, Need: u.Blueprint().Need}
	if at := slices.Index(letterUpgrades[:], u); at >= 0 {
		f.Letter, f.Need = v.alphabet.weak[at].letter, v.alphabet.weak[at].need(u)
	}
	return f
}

// fit gives the ship an upgrade, one word short of ready, so that it shows at once what it does.
func (g *Game) fit(u Upgrade) {
	if g.Has(u) {
		return
	}
	f := g.newFitting(u)
	f.Charge = max(f.Need-1, 0)
	g.Fittings = append(g.Fittings, f)
	if u == Mend || u == Nova {
		g.addShield()
	}
}

func (v *Voyage) fitting(u Upgrade) *Fitting {
	for i := range v.Fittings {
		if v.Fittings[i].Upgrade == u {
			return &v.Fittings[i]
		}
	}
	return nil
}

// Has reports whether the ship has an upgrade.
func (v *Voyage) Has(u Upgrade) bool { return v.fitting(u) != nil }

// suits reports whether an upgrade could ever be of use to this ship.
func (v *Voyage) suits(u Upgrade) bool {
	switch u {
	case Fuse, Echo:
		return slices.ContainsFunc(v.Fittings, func(f Fitting) bool { return f.Upgrade.Blueprint().Family == Weapon })
	case Mortar, Flurry:
		return v.alphabet.long > v.alphabet.short
	case Double:
		return v.alphabet.hasDoubles
	}
	return true
}
