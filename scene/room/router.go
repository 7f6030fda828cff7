package room

import (
	"typelane/engine"
	"typelane/engine/cell"
	"typelane/engine/ui"
	"typelane/scene/match"
)

// screen is one of the screens of a room. It is handed the latest snapshot with each event and for each frame.
type screen interface {
	handle(s *match.Snapshot, e engine.Event) engine.Transition
	draw(g *cell.Grid, s *match.Snapshot)
}

// router is a visitor's scene. The state of the match decides which screen it shows, so the screens form no stack.
// Its Advance does nothing, since games follow the match's clock.
type router struct {
	ui.Still
	visitor *visitor
	// nameForm is nil for the host.
	nameForm *nameForm
	lobby    *lobby
	// play is nil between rounds, and podium until a round has ended.
	play   *play
	podium *podium
	// lastPodium is the number of the last round whose podium was shown, or that ended before the visitor came.
	lastPodium int
}

func newRouter(v *visitor, form *nameForm) *router {
	r := &router{visitor: v, nameForm: form, lobby: newLobby(v)}
	if last := v.Snapshot().LastOutcome; last != nil {
		r.lastPodium = last.Round.Number
	}
	return r
}

// current follows the match into a round or out of one, and returns the screen to show.
func (r *router) current() (screen, *match.Snapshot) {
	v := r.visitor
	s := v.Snapshot()
	switch {
	case s.Viewer == nil && r.nameForm.claimForm != nil:
		return r.nameForm.claimForm, s
	case s.Viewer == nil:
		return r.nameForm, s
	case s.Round != nil:
		if r.play == nil || r.play.round != s.Round {
			r.play, r.lobby, r.podium = newPlay(v, s.Round), newLobby(v), nil
			v.skipNotices()
		}
		r.play.findContestant(s)
		return r.play, s
	}
	r.play = nil
	if last := s.LastOutcome; last != nil && last.Round.Number > r.lastPodium {
		r.podium, r.lastPodium = newPodium(v, last), last.Round.Number
	}
	if r.podium != nil && !r.podium.closed {
		return r.podium, s
	}
	return r.lobby, s
}

func (r *router) Handle(e engine.Event) engine.Transition {
	shown, s := r.current()
	if s.Viewer != nil && e.Key == "" {
		return engine.Transition{} // Only the forms take a paste.
	}
	return shown.handle(s, e)
}

func (r *router) Wait() int {
	if shown, _ := r.current(); shown == r.play {
		return r.play.wait()
	}
	return 0
}

func (r *router) Draw(g *cell.Grid) {
	shown, s := r.current()
	shown.draw(g, s)
}
