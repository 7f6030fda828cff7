package player

import "typelane/wordfiles"

// reading is how a wordfile is to be read: as the launch's flags say, and then as the player has chosen.
type reading struct {
	flags, chosen wordfiles.Options
	// remembered tells that the player has made a choice, if only to accept the guesses.
	remembered bool
}

func (r reading) options() wordfiles.Options { return r.flags.Over(r.chosen) }

// readingOf is for the background. A choice of this run holds even if it could not be stored.
func (l *Library) readingOf(nameOrPath string, source wordfiles.Source) reading {
	r, corrected := l.readingInMemory(nameOrPath)
	if !corrected {
		choices, err := l.wordfiles.Choices()
		if err != nil {
			l.damagedChoices.Do(func() { l.notices.report(err) })
		}
		r.chosen, r.remembered = choices.For(source, wordfiles.Options{})
	}
	return r
}

// readingInMemory is all that a write needs, since the wordfiles' library fills in what is stored.
func (l *Library) readingInMemory(nameOrPath string) (r reading, corrected bool) {
	known, _ := l.corrected.Load(nameOrPath)
	if r, corrected = known.(reading); !corrected && nameOrPath == l.launchWordfile {
		r.flags = l.launchReading
	}
	return r, corrected
}

func (l *Library) writingOptions(nameOrPath string) wordfiles.Options {
	r, _ := l.readingInMemory(nameOrPath)
	return r.options()
}

func (l *Library) remember(nameOrPath string, r reading) {
	r.remembered = true
	l.corrected.Store(nameOrPath, r)
	l.work.store.RememberColumns(nameOrPath, r.chosen)
}
