package player

import "typelane/board/syllabus"

// Learner reads the player's progress in Learn in the background, and calls done with it.
func (r *Records) Learner(done func(syllabus.Learner)) {
	values := r.settings.Values()
	r.work.start(func() func() {
		r.store.Wait() // The last lesson may still be on its way to the disk.
		learner := syllabus.Learner{Layout: values.Layout, Emulated: values.Emulate, Progress: r.store.Progress(values.Player, values.Layout)}
		return func() { done(learner) }
	})
}
