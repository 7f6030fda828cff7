package player

import (
	"strings"

	"typelane/board/game"

	"typelane/board"
	"typelane/persist/history"
	"typelane/scene/config"
)

// The values of the option rules. A League of arcade games has the first as its Length.
const (
	arcade  = "arcade"
	classic = "classic"
)

// League is a kind of game whose scores can be compared.
type League = history.Kind

// LeagueOf returns the league of a game.
func LeagueOf(game *board.Game) League {
	summary := game.Summary()
	return League{Mode: game.Mode().Name, Source: summary.Source, Pace: summary.Pace, Length: summary.Length, Variant: summary.Variant}
}

// override is a value for an option that holds for this run only.
type override struct{ key, value string }

func applyOverrides(c *config.Config, overrides []override) {
	var refused []override
	for _, o := range overrides {
		if c.Override(o.key, o.value) != nil {
			refused = append(refused, o)
		}
	}
	// A lower limit may have had to wait for its upper one.
	for _, o := range refused {
		_ = c.Override(o.key, o.value) // a value that the option cannot have changes nothing
	}
}

// Again deals another game of a league. A game that was continued from an earlier launch may not be what the options
// now give. Its wordfile, track, pace, rules and options are then selected, as far as they can still be found.
func (d *Dealer) Again(played League) *Deal {
	repeats := func(dealt Dealt) bool { return dealt.Err == nil && LeagueOf(dealt.Game) == played }
	return d.start(func(o order) (Dealt, []override) {
		var overrides []override
		dealt := d.deal(o)
		if !repeats(dealt) {
			overrides = d.overridesFor(modeOf(o.config.Values), played, o.config.Wordfile)
			applyOverrides(&o.config, overrides)
			dealt = d.deal(o)
		}
		if rules, differ := otherRules(played, dealt); differ {
			overrides = append(overrides, override{"rules", rules})
			applyOverrides(&o.config, overrides)
			dealt = d.deal(o)
		}
		if options := otherOptions(played, dealt, o.config.Defaults()); options != nil {
			overrides = append(overrides, options...)
			applyOverrides(&o.config, overrides)
			dealt = d.deal(o)
		}
		dealt.Repeats = repeats(dealt) && played.Length != "once" // the next pupil may want to enter their name
		return dealt, overrides
	})
}

// otherRules returns the rules of a league, if they are what keeps a deal out of it. Any other game, such as a quiz,
// says nothing about the rules that the player wants.
func otherRules(played League, dealt Dealt) (rules string, differ bool) {
	if dealt.Err != nil {
		return "", false
	}
	if played.Length == arcade {
		return arcade, LeagueOf(dealt.Game).Length == ""
	}
	return classic, played.Length == "" && LeagueOf(dealt.Game).Length == arcade
}

// otherOptions returns the options of a league, if its variant is all that keeps a deal out of it.
func otherOptions(played League, dealt Dealt, defaults config.Values) []override {
	if dealt.Err != nil {
		return nil
	}
	league := LeagueOf(dealt.Game)
	variant := league.Variant
	if league.Variant = played.Variant; league != played {
		return nil
	}
	return overridesBetween(variant, played.Variant, defaults)
}

func (d *Dealer) overridesFor(mode game.Mode, played League, selectedWordfile string) []override {
	overrides := []override{{"pace", played.Pace}}
	wordfile, track := splitSource(mode, played.Source)
	if track != "" {
		if _, err := d.library.findTrack(track); err == nil {
			overrides = append(overrides, override{"trackName", track})
		}
	}
	if wordfile != "" && !d.library.isGiven(wordfile) {
		source, err := d.library.wordfiles.Find(wordfile)
		selected, _ := d.library.wordfiles.Find(selectedWordfile) // one that has gone is not the one that was played
		if err == nil && selected.Name != source.Name {
			overrides = append(overrides, override{"wordfile", wordfile})
		}
	}
	return overrides
}

// splitSource returns the names in a game's source. A mode that takes both gives them as "WORDFILE · TRACK".
func splitSource(mode game.Mode, source string) (wordfile, track string) {
	const separator = " · "
	at := strings.LastIndex(source, separator)
	switch {
	case !mode.Takes(game.Wordfile):
		return "", source
	case !mode.Takes(game.Track) || at < 0:
		return source, ""
	}
	return source[:at], source[at+len(separator):]
}
