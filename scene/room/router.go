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
	// door is nil for the host.
	door  *door
	lobby *lobby
	// play is nil between rounds, and podium while none is shown.
	play   *play
	podium *podium
}

func newRouter(v *visitor, d *door) *router { return &router{visitor: v, door: d, lobby: newLobby(v)} }

// current follows the match into a round or out of one, and returns the screen to show.
func (r *router) current() (screen, *match.Snapshot) {
	v := r.visitor
	s := v.Snapshot()
	switch {
	case s.Viewer == nil:
		return r.door.screen(), s
	case s.Round != nil:
		if r.play == nil || r.play.round != s.Round {
			r.play, r.lobby, r.podium = newPlay(v, s.Round), newLobby(v), nil
			v.skipNotices()
		}
		r.play.findContestant(s)
		return r.play, s
	}
	r.play = nil
	if !v.ShowsPodium(s) {
		r.podium = nil
		return r.lobby, s
	}
	if r.podium == nil {
		r.podium = newPodium(v)
	}
	r.podium.Outcome = s.LastOutcome
	return r.podium, s
}

func (r *router) Handle(e engine.Event) engine.Transition {
	shown, s := r.current()
	if s.Viewer != nil && e.Key == "" {
		return engine.Transition{} // Only the forms take a paste.
	}
	return shown.handle(s, e)
}

// MinSize is that of a phone, unless the visitor's own game needs more.
func (r *router) MinSize() (width, height int) {
	if shown, _ := r.current(); shown == r.play && r.play.live && r.play.menu == nil && !r.play.round.Mode.Compact {
		return engine.MinWidth, engine.MinHeight
	}
	return cell.CompactWidth, cell.CompactHeight
}

func (*router) Unpausable() bool { return true }

func (r *router) Wait() int {
	if shown, s := r.current(); shown == r.play {
		return r.play.wait(s)
	}
	return 0
}

func (r *router) Draw(g *cell.Grid) {
	shown, s := r.current()
	shown.draw(g, s)
}
