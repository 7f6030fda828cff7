package player

import (
	"typelane/board/game"
	"typelane/board/keyboard"
	"typelane/board/syllabus"
	"typelane/wordfiles"
	"typelane/wordfiles/library"
)

// followsCourse reports whether a game depends on the player's progress in Learn.
func followsCourse(mode game.Mode, o order) bool {
	return mode.Format == game.Lesson || o.config.Learned && mode.Takes(game.Wordfile)
}

// addCourse gives a setup the player's progress, and the common words of their layout's language. Those take the place
// of the default wordfile, which nobody has chosen.
func (d *Dealer) addCourse(setup *game.Setup, dealt *Dealt, o order) (err error) {
	layout := keyboard.Named(o.config.Layout)
	d.store.Wait() // The last lesson may still be on its way to the disk.
	setup.Progress = d.store.Progress(o.config.Player, layout.Name)
	if o.startOver && modeOf(o.config.Values).Format == game.Lesson {
		setup.Progress = setup.Progress.Restarted()
	}
	setup.Common, err = library.Source{Name: layout.Language, Origin: library.OriginBuiltin}.Load(wordfiles.Options{})
	if err == nil && dealt.Wordfile == o.config.Defaults().Wordfile && !o.config.FromFlag("wordfile") && dealt.Wordfile != layout.Language {
		setup.Source, setup.List, setup.Wordfile, dealt.List, dealt.loaded = layout.Language, setup.Common, "", setup.Common, wordfile{}
	}
	return err
}

// Learner reads the player's progress in Learn in the background, and calls done with it.
func (r *Records) Learner(done func(syllabus.Learner)) {
	values := r.settings.Values()
	r.work.start(func() func() {
		r.store.Wait() // The last lesson may still be on its way to the disk.
		learner := syllabus.Learner{Layout: values.Layout, Emulated: values.Emulate, Progress: r.store.Progress(values.Player, values.Layout)}
		return func() { done(learner) }
	})
}
