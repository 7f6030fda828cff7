// Package player holds one player's state, as named parts that screens are handed. All disk work that a screen asks for
// starts here, and runs in the background.
//
// Only the goroutine that runs the player's screens, called the loop, may use a part, unless a method says otherwise.
// Callbacks run on the loop too. Players share nothing, so any number can run in one process.
package player

import (
	"cmp"
	"math/rand/v2"
	"os"
	"slices"
	"time"

	"typelane/board/game"
	"typelane/engine"
	"typelane/input"
	"typelane/persist"
	"typelane/scene/config"
	"typelane/scene/keeper"
	"typelane/scene/room"
	"typelane/wordfiles"
)

// Environment is what a player needs to know about the place where they sit.
type Environment struct {
	Now func() time.Time
	// Random gives the seed of a game that was given none. Any goroutine may call it.
	Random func() uint64
	// Unicode tells that the terminal can show more than ASCII.
	Unicode bool
	// Home is the folder that ~/ stands for in a typed path.
	Home string
}

// ProcessEnvironment is the environment of whoever started this process.
func ProcessEnvironment() Environment {
	home, _ := os.UserHomeDir() // Without one, a path under ~/ is simply not found.
	return Environment{Now: time.Now, Random: rand.Uint64, Unicode: engine.Unicode(), Home: home}
}

// Setup is everything that a player is made from.
type Setup struct {
	Environment
	Dirs   persist.Dirs
	Config *config.Config
	// Seed fixes every game's order and track, if it is set.
	Seed *uint64
	// Reading overrides the guesses for the wordfile that Config names.
	Reading wordfiles.Options
	Hosting room.Hosting
	// Page is set in a browser.
	Page *Page
}

// Player is the parts of one player. A screen is given those that it uses, never the whole.
type Player struct {
	Work     *Work
	Notices  *Notices
	Settings *Settings
	Keys     *input.Bindings
	Library  *Library
	Readings *Readings
	Catalogs *Catalogs
	Editor   *Editor
	Drops    *Drops
	Links    *Links
	Dealer   *Dealer
	Saves    *Saves
	Records  *Records
	Party    *Party

	LastResults *LastResults
	Clipboard   *Clipboard
	Dailies     *Dailies
}

// New makes a player, and reads their key bindings.
func New(setup Setup) *Player {
	work := newWork()
	notices := &Notices{work: work, all: slices.Clone(setup.Config.Warnings)}
	files := keeper.New(setup.Dirs, notices.report)
	work.store, work.report = files, notices.report

	settings := &Settings{config: setup.Config, store: files, chose: func(string, bool) {}}
	saves := &Saves{work: work, settings: settings, store: files, now: setup.Now, games: map[string]*keeper.Game{}}
	lastResults := &LastResults{work: work, settings: settings, saves: saves, store: files, byPlayer: map[string]*Result{}}
	saves.finished, settings.playerChanged = lastResults.keep, lastResults.Load
	settings.modeChanged = saves.followMode
	library := &Library{
		settings: settings, dirs: setup.Dirs, home: setup.Home, onPage: setup.Page != nil, wordfiles: files.Library(),
		launchWordfile: setup.Config.Wordfile, launchReading: setup.Reading,
	}
	readings := &Readings{work: work, saves: saves, library: library}
	decks := &decks{settings: settings, library: library, readings: readings, store: files, now: setup.Now, ascii: !setup.Unicode}
	records := &Records{work: work, settings: settings, store: files, decks: decks, saves: saves, now: setup.Now}
	p := &Player{
		Work: work, Notices: notices, Settings: settings, Library: library, Readings: readings, Saves: saves, Records: records,
		Keys: game.NewBindings(), LastResults: lastResults,
		Dealer: &Dealer{
			work: work, settings: settings, library: library, records: records, store: files, now: setup.Now, seed: setup.Seed,
			random: setup.Random, ascii: !setup.Unicode, readings: readings, saves: saves,
		},
	}
	p.Catalogs = &Catalogs{work: work, settings: settings, saves: saves, library: library, readings: readings, decks: decks}
	p.Editor = &Editor{work: work, settings: settings, notices: notices, saves: saves, library: library, readings: readings}
	p.Drops = &Drops{work: work, settings: settings, notices: notices, saves: saves, library: library, catalogs: p.Catalogs, editor: p.Editor}
	p.Links = &Links{work: work, settings: settings, notices: notices, library: library, readings: readings, dealer: p.Dealer, page: setup.Page}
	p.Clipboard = &Clipboard{work: work, page: setup.Page}
	p.Dailies = &Dailies{work: work, settings: settings, store: files, clipboard: p.Clipboard, now: setup.Now, ascii: !setup.Unicode}
	files.KeepBindings(p.Keys)
	p.Party = &Party{hosting: setup.Hosting, dealer: p.Dealer, keys: p.Keys, notices: notices}
	if setup.Page != nil {
		setup.Page.join(p)
	}
	return p
}

// Close closes any room, waits for what is being written, tries once more what has failed, and stops reading. It returns an error if
// background work has panicked or something could not be stored.
func (p *Player) Close() error {
	p.Party.close()
	unsaved := p.Work.close()
	return cmp.Or(p.Notices.collect(), unsaved)
}
