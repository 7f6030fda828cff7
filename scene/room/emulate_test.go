package room_test

import (
	"slices"
	"testing"
)

func TestTheHostEmulatesALayoutAndGuestsDoNot(t *testing.T) {
	withHost(t, false, nil, append(slices.Clone(shortSprint), "layout=dvorak", "emulate=true"), func(r *openRoom) {
		ann := r.join("ann")
		r.host.choose("You")
		r.host.press(right + "\r")
		ann.sees("badge badge badge")
		r.host.press("nahud nahud nahud")
		r.host.sees(`done \d+ WPM`)
		ann.press("badge badge badge")
		ann.sees("Podium")
		r.stop()
		if games := r.History(); len(games) != 2 || games[0].Accuracy != 100 || games[1].Accuracy != 100 {
			t.Errorf("want two games with no mistake: %+v", games)
		}
	})
}
