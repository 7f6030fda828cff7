package scene

import (
	"fmt"
	"math/rand/v2"
	"strings"

	"typelane/board"
	"typelane/engine"
	"typelane/scene/internal/store"
	"typelane/scene/tracks"
	"typelane/wordfiles"
)

// prepared is a new game that has not begun, with what to say about it.
type prepared struct {
	game        *board.Game
	title       string
	text, notes []string
}

// preparer notes the options in force, and returns a function that makes a game from them, on any goroutine.
func (a *app) preparer(drill *board.Typing, progress func(done, total int64)) func() (prepared, error) {
	values, mode := a.Config.Values, a.mode()
	setup := board.Setup{Options: values.Options, Seed: rand.Uint64(), ASCII: !engine.Unicode(), Today: store.Day(a.now())}
	if a.Seed != nil {
		setup.Seed = *a.Seed
	}
	passage := mode.UsesPassage && a.sources.passage != "" && values.Wordfile == a.sources.launched
	return func() (p prepared, err error) {
		switch {
		case mode.UsesTrack:
			var source tracks.Source
			if source, err = a.findTrack(values.TrackName); err == nil {
				err = source.Into(&setup)
			}
			p.title = setup.Source
		case drill != nil:
			setup.Drill = drill
			p.title = "drill of " + count(len(drill.Missed), "miss", "misses")
		case passage:
			setup.Passage, setup.Source = a.sources.passage, a.sources.passageName
			p.title = setup.Source
		default:
			if setup.List, setup.Source, err = a.sources.load(values.Wordfile, progress); err == nil {
				p.title = fmt.Sprintf("%s (%s)", setup.List.Title, count(setup.List.Len(), "entry", "entries"))
				p.notes = readingNotes(setup.List, values.Wordfile)
			}
		}
		if err != nil {
			return p, err
		}
		if values.Practice || mode.UsesPassage {
			a.store.Wait() // for what the last game has taught
		}
		if values.Practice {
			setup.Memory = a.store.Memory(values.Player)
		}
		if mode.UsesPassage {
			setup.Ghosts = a.store.Ghosts(values.Player)
		}
		if p.game, err = board.Start(mode.Name, setup); err != nil {
			return p, err
		}
		text, notes := p.game.Briefing()
		p.text, p.notes = text, append(notes, p.notes...)
		return p, nil
	}
}

func readingNotes(list *wordfiles.List, nameOrPath string) []string {
	if len(list.Notes) == 0 {
		return nil
	}
	// A remedy in brackets is for whoever keeps the file, not for everyone who plays it.
	first := list.Notes[0]
	brief, _, _ := strings.Cut(first.Message, " (--")
	text := fmt.Sprintf("Read with %s. Line %d: %s", count(len(list.Notes), "note", "notes"), first.Line, sentence(brief))
	if len(list.Notes) > 1 && nameOrPath != standardInput {
		text += " See them all with typelane words check."
	}
	return []string{text}
}
