package player

import (
	"context"
	"errors"
	"time"

	"typelane/board"
	"typelane/board/career"
	"typelane/board/daily"
	"typelane/board/deck"
	"typelane/board/game"
	"typelane/persist/store"
	"typelane/scene/config"
	"typelane/scene/keeper"
	"typelane/wordfiles"
)

// Dealer makes new games from the options in force, in the background.
type Dealer struct {
	work     *Work
	settings *Settings
	library  *Library
	readings *Readings
	saves    *Saves
	records  *Records
	store    *keeper.Keeper
	now      func() time.Time
	seed     *uint64
	random   func() uint64
	ascii    bool
}

// Deal is a new game that is being made, or has been made and has not begun.
type Deal struct {
	// Percent is how much of a long wordfile has been read.
	Percent int
	// Dealt is set once the deal is Done.
	Dealt

	work      *Work
	job       *job
	abandoned bool
}

// Dealt is a new game and what it was made from, or the reason why there is none.
type Dealt struct {
	Game *board.Game
	Err  error
	// Repeats tells that it is the game that Again or Drill was asked for.
	Repeats bool
	// NeedsDeck tells that nobody has chosen a list with answers for Cards or Quiz yet.
	NeedsDeck bool

	// At most one of List, Drill and Passage is set. Wordfile is what the options call the list, and Passage and Track
	// are names.
	List                     *wordfiles.List
	Drill                    *game.Typing
	Wordfile, Passage, Track string
	// placeInProse converts a place in the setup's FlatPassage, if it has one.
	placeInProse func(int) int
	// Notes are the reader's, on a passage.
	Notes []wordfiles.Note
	// Answered is the question about a passage's encoding, if there was one, so that it can be asked again.
	Answered *EncodingQuestion
	// Preview is set for a wordfile, even one that could not be read.
	Preview *Preview
	// StoredOptions names those in the configuration file that change the game, if it is a quiz.
	StoredOptions []string
	// Career is nil unless the game depends on it.
	Career career.Deeds

	loaded wordfile
}

// Done reports whether the game has been made, or has failed to be.
func (d *Deal) Done() bool { return d.job.done }

// HoldKeys makes keys wait until the deal is Done, so that they reach the game however long it takes to make.
func (d *Deal) HoldKeys() { d.work.awaited = append(d.work.awaited, d.job) }

// Wait returns when the deal is Done, or ctx ends. No screen may call it.
func (d *Deal) Wait(ctx context.Context) { d.job.wait(ctx) }

// Abandon drops the result of a deal that is not Done, so that it changes no option and reports no error.
func (d *Deal) Abandon() { d.abandoned = true }

// order is what a deal takes from the loop at its start.
type order struct {
	// config is a copy, which the background may override.
	config config.Config
	seed   uint64
	today  int
	date   int
	drill  *game.Typing
	// startOver ignores the bookmark of a book, or the progress in Learn.
	startOver bool
	// revise deals only the cards that were reviewed today.
	revise   bool
	progress func(done, total int64)
	secrecy  func() Secrecy
}

// modeFor returns the mode whose game some options give, which may be another than the one that they select.
func (d *Dealer) modeFor(values config.Values) game.Mode {
	if !d.library.givenFor(modeOf(values), values.Wordfile) {
		values.Mode = board.ModeFor(values.Mode, values.Options)
	}
	return modeOf(values)
}

func (d *Dealer) settleMode() { d.settings.Visit(d.modeFor(d.settings.Values()).Name) }

// New deals a game of the selected mode.
func (d *Dealer) New() *Deal {
	d.settleMode()
	return d.start(func(o order) (Dealt, []override) { return d.deal(o), nil })
}

// StartOver is New from the beginning of a book, or of Learn. What is stored changes only if that game is played.
func (d *Dealer) StartOver() *Deal {
	return d.start(func(o order) (Dealt, []override) {
		o.startOver = true
		return d.deal(o), nil
	})
}

// Drill deals a game of the entries that another game missed.
func (d *Dealer) Drill(missed *game.Typing) *Deal {
	switch d.settings.Mode().Name {
	case daily.Name:
		d.settings.Visit(board.RevisionMode) // Daily deals nothing but its run.
	case board.QuizMode:
		d.settings.Visit(board.DrillMode)
	}
	return d.start(func(o order) (Dealt, []override) {
		o.drill = missed
		dealt := d.deal(o)
		dealt.Repeats = dealt.Err == nil
		return dealt, nil
	})
}

func (d *Dealer) newSeed() uint64 {
	if d.seed != nil {
		return *d.seed
	}
	return d.random()
}

func (d *Dealer) start(work func(order) (Dealt, []override)) *Deal {
	deal := &Deal{work: d.work}
	o := order{config: *d.settings.config, seed: d.newSeed(), today: keeper.Day(d.now()), date: keeper.Date(d.now()), secrecy: d.saves.secrecy()}
	o.progress = func(done, total int64) { d.work.post(func() { deal.Percent = int(100 * done / total) }) }
	deal.job = d.work.start(func() func() {
		dealt, overrides := work(o)
		return func() {
			if !deal.abandoned {
				deal.Dealt = dealt
				applyOverrides(d.settings.config, overrides)
			}
		}
	})
	deal.job.skippable = true
	deal.job.waitBriefly()
	return deal
}

// deal makes a game. It runs in the background.
func (d *Dealer) deal(o order) Dealt {
	mode := modeOf(o.config.Values)
	setup, dealt := d.gather(mode, o)
	if dealt.Err == nil {
		d.describe(mode, &setup, dealt, o.config.Values)
		d.records.recall(mode, &o.config, &setup)
		if d.seed != nil {
			setup.BestWave = nil // A seed promises everybody the same game.
		}
		rank := d.addCareer(mode, &setup, o.config.Player)
		dealt.Career = setup.Career
		dealt.Game, dealt.Err = board.Start(mode.Name, setup)
		if dealt.Err == nil {
			dealt.Game.KnowRank(rank)
		}
		lacksCards := errors.Is(dealt.Err, deck.ErrNoCards) && mode.Name == board.CardsMode ||
			mode.Name == board.QuizMode && !o.config.Once && dealt.List != nil && deck.AllCopied(dealt.List)
		dealt.NeedsDeck = lacksCards && !o.config.FromFlag("wordfile")
	}
	d.addPreview(&dealt, o)
	// A new quiz in the saved one's mode gives that up, and so may be played.
	if p := dealt.Preview; dealt.Err == nil && p != nil && p.Secrecy.isSavedBeside(mode) && !deck.AllCopied(dealt.List) {
		dealt.Game, dealt.Err = nil, ErrQuizSaved
	}
	return dealt
}

// gather reads everything that a mode takes.
func (d *Dealer) gather(mode game.Mode, o order) (setup game.Setup, dealt Dealt) {
	values, library := o.config.Values, d.library
	setup = game.Setup{Options: values.Options, Seed: o.seed, ASCII: d.ascii, Today: o.today, Date: o.date, Revise: o.revise}
	if o.revise {
		setup.Due, setup.Once, setup.Practice = false, false, false
	}
	if mode.Takes(game.Track) {
		loaded, err := library.loadTrack(values.TrackName, forGame)
		if err != nil {
			return setup, Dealt{Err: err}
		}
		setup.Source, setup.TrackFile, setup.Track, dealt.Track = loaded.Name, loaded.File, loaded.Text, loaded.Name
		setup.TrackName = loaded.Name
	}
	// Where there are words too, they name the source, because practice keeps its cards under that name.
	switch {
	case o.drill != nil:
		setup.Source, setup.Drill, dealt.Drill = "", o.drill, o.drill
	case library.givenFor(mode, values.Wordfile):
		if err := library.given.deal(mode, &o.config, &setup, &dealt); err != nil {
			return setup, Dealt{Err: err}
		}
	case mode.Takes(game.Wordfile):
		loaded, err := d.readings.load(values.Wordfile, forGame, o.progress)
		dealt.loaded = loaded
		if err != nil {
			return setup, Dealt{Err: err, Wordfile: values.Wordfile, loaded: loaded}
		}
		setup.Source, setup.List, dealt.List, dealt.Wordfile = loaded.name, loaded.list, loaded.list, values.Wordfile
		setup.Wordfile = d.lastingName(values.Wordfile)
	}
	if followsCourse(mode, o) && setup.List != nil {
		dealt.Err = d.addCourse(&setup, &dealt, o)
	}
	if values.Practice || values.Due || o.revise || mode.Format == game.Cards {
		d.store.Wait() // The last game's evidence may still be on its way to the disk.
		setup.Memory = d.store.Memory(values.Player)
	}
	if !o.startOver {
		setup.Bookmark = func(fingerprint string) int {
			d.store.Wait()
			book := store.Book{Fingerprint: fingerprint, Name: setup.Source, Text: setup.Passage}
			if dealt.placeInProse != nil {
				book.FlatFingerprint, book.PlaceInText = game.BookFingerprint(setup.FlatPassage), dealt.placeInProse
			}
			return d.store.Bookmark(values.Player, book)
		}
	}
	return setup, dealt
}
