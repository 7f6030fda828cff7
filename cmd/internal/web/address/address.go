// Package address turns a page's address into a launch, and a game into an address.
package address

import (
	"cmp"
	"fmt"
	"maps"
	"net/url"
	"slices"
	"strconv"
	"strings"

	"typelane/input"
	"typelane/persist"
	"typelane/scene"
	"typelane/scene/config"
	"typelane/scene/player"
)

// Visit is how the player came to the page.
type Visit struct {
	// Query has options that are named like the command line's flags. Fragment is what follows the #.
	Query    map[string]string
	Fragment string
	// Chosen has the keys of the options that the player has stored since. They beat the address.
	Chosen []string
}

// LinkError is a fault of the address, and not of the stored options.
type LinkError struct{ error }

// A link that the game makes has opening first and closing last, so that it can tell when one has been cut short.
const opening, closing = "link", "end"

// cutShort reports whether the address begins as one of the game's own links, and lacks its end.
func (v Visit) cutShort() bool {
	_, opened := v.Query[opening]
	_, closed := v.Query[closing]
	parts, _ := url.ParseQuery(v.Fragment) // The parts that can be parsed will do.
	return opened && !closed && !parts.Has(closing)
}

// Launch works out what a visit asks for. With an error, the launch has no Config.
func (v Visit) Launch(dirs persist.Dirs) (scene.Launch, error) {
	launch := scene.Launch{Dirs: dirs, Page: &player.Page{}}
	link, err := unpack(v.Fragment)
	if err != nil || v.cutShort() {
		return launch, LinkError{errDamaged}
	}
	if text, given := v.Query["seed"]; given {
		seed, err := strconv.ParseInt(text, 10, 64)
		if err != nil {
			return launch, LinkError{fmt.Errorf("the seed must be a whole number, not %.60q", text)}
		}
		launch.Seed = new(uint64(seed))
	}
	flags, warnings := v.flags()
	if link.List != nil {
		flags["wordfile"] = link.List.Key()
	}
	if link.Track != nil {
		flags["trackName"] = link.Track.Key()
	}
	var ignored []string
	if launch.Seed != nil || slices.ContainsFunc(slices.Collect(maps.Keys(flags)), isGameOption) {
		launch.Page.Link, link.Options = &link, maps.Clone(flags)
		link.Options["wordfile"] = cmp.Or(flags["wordfile"], config.Defaults().Wordfile)
		for _, option := range config.Options() {
			if isGameOption(option.Key) && !slices.Contains(v.Chosen, option.Key) {
				ignored = append(ignored, option.Key)
			}
		}
	}
	for _, key := range v.Chosen {
		delete(flags, key)
	}
	if err := config.CheckFlags(flags); err != nil {
		return launch, LinkError{err}
	}
	options, err := config.LoadForPage(dirs.Configuration(), flags, ignored)
	if err == nil {
		launch.Config, options.Warnings = options, append(options.Warnings, warnings...)
	}
	return launch, err
}

func isGameOption(key string) bool { return !config.Personal(key) }

// flags returns the query's options by key.
func (v Visit) flags() (flags map[string]string, warnings []string) {
	flags, known := map[string]string{}, []string{"seed", opening, closing}
	for _, option := range config.Options() {
		known = append(known, option.Flag)
		value, given := v.Query[option.Flag]
		if option.Kind == config.Switch && value == "" {
			value = "true"
		}
		if given {
			flags[option.Key] = value
		}
	}
	// Other sites add names of their own to a link, so only one that looks like a typo is worth a warning.
	const minTypoLength = 4
	for _, name := range slices.Sorted(maps.Keys(v.Query)) {
		if !slices.Contains(known, name) && len(name) >= minTypoLength && len(input.Nearest(name, known)) > 0 {
			warnings = append(warnings, fmt.Sprintf("unknown option %q in the address; %s", name, input.Suggest(name, known)))
		}
	}
	return flags, warnings
}

// Of returns the query and the fragment that open a link's game.
func Of(link player.Link) (string, error) {
	query := []string{opening}
	for _, option := range config.Options() {
		if value, given := link.Options[option.Key]; given {
			query = append(query, option.Flag+"="+url.QueryEscape(value))
		}
	}
	if link.Seed != nil {
		query = append(query, fmt.Sprint("seed=", int64(*link.Seed)))
	}
	fragment, err := pack(link)
	if fragment != "" {
		fragment = "#" + fragment
	}
	return "?" + strings.Join(query, "&") + fragment + "&" + closing, err
}
