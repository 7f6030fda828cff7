package room

import (
	"context"
	"sync/atomic"
	"time"

	"typelane/board/game"
	"typelane/engine/ui"

	"typelane/engine"
	"typelane/engine/cell"
	"typelane/input"
	"typelane/scene/widget"
)

// visit is one stay of a guest or of the host, and the scene that they see. Other goroutines use only the first fields.
type visit struct {
	room    *Room
	guest   Guest
	isHost  bool
	wake    func()
	dismiss func(reason error)
	// seat is nil until they have one.
	seat atomic.Pointer[seat]

	ctx            context.Context
	keys           *input.Bindings
	theme, effects string
	// notices returns what only the host is told. The first oldNotices came before the latest round.
	notices    func() []string
	oldNotices int
	// left is called when the host leaves.
	left func()

	naming   naming
	claiming claiming
	menu     menu
	play     play
	// podium is the round whose results are showing, and quietAt when keys count there.
	podium     *outcome
	seenPodium int
	quietAt    time.Time
	// firstAnswer is the first line in view of the answers that the podium shows them.
	firstAnswer int
}

func (r *Room) newVisit(guest Guest, dismiss func(error), wake func()) *visit {
	keys := game.NewBindings()
	v := &visit{room: r, guest: guest, wake: wake, dismiss: dismiss, keys: keys, theme: "auto", effects: "calm"}
	if s := r.shown.Load(); s != nil && s.last != nil {
		v.seenPodium = s.last.number
	}
	return v
}

// Host is the host's own side of a visit.
type Host struct {
	Keys    *input.Bindings
	Effects string
	// Wake has their loop draw again. It is for any goroutine.
	Wake    func()
	Notices func() []string
	// Left is called when they stop hosting.
	Left func()
}

// SeatHost returns the screen of the host, who leads. In a quiz they watch, until they choose to play.
func (r *Room) SeatHost(host Host) engine.Scene {
	v := r.newVisit(Guest{}, func(error) {}, host.Wake)
	v.isHost, v.keys, v.effects, v.notices, v.left = true, host.Keys, host.Effects, host.Notices, host.Left
	r.change(func() {
		r.leader = &seat{name: r.offer.HostName, isHost: true, visit: v, watching: r.offer.Quiz}
		r.seats, r.visits = append([]*seat{r.leader}, r.seats...), append(r.visits, v)
		v.seat.Store(r.leader)
	})
	return v
}

// look returns what the visitor may see of the room, after following it into a round or out of one.
func (v *visit) look() *snapshot {
	me := v.seat.Load()
	s := v.room.shown.Load().seenBy(me)
	if s.round != v.play.round {
		v.play, v.menu, v.podium = play{round: s.round, wait: 1}, menu{}, nil
		if v.isHost && s.round != nil {
			v.oldNotices = len(v.notices())
		}
	}
	if v.play.entry == nil { // they may give their name, or join, after the round has begun
		v.play.entry = s.entryOf(me)
		v.play.live = v.play.entry != nil
	}
	if me != nil && s.round == nil && s.last != nil && s.last.number > v.seenPodium {
		v.podium, v.seenPodium, v.quietAt, v.firstAnswer = s.last, s.last.number, time.Now().Add(quietTime), 0
	}
	return s
}

func (v *visit) Handle(e engine.Event) engine.Transition {
	switch s := v.look(); {
	case v.seat.Load() == nil && v.claiming.claim != nil:
		v.handleClaim(s, e)
	case v.seat.Load() == nil:
		return v.handleName(e)
	case e.Key == "", s.saving:
	case s.round != nil && !v.play.inMenu:
		v.handleRound(s, e.Key)
	case v.podium != nil:
		v.handlePodium(e.Key)
	default:
		return v.handleMenu(s, e.Key)
	}
	return engine.Transition{}
}

// Advance does nothing, since games follow the room's clock.
func (v *visit) Advance(int) engine.Transition { return engine.Transition{} }

func (v *visit) Wait() int {
	if s := v.look(); s.round != nil && v.seat.Load() != nil {
		return v.roundWait()
	}
	return 0
}

func (v *visit) Draw(g *cell.Grid) {
	switch s := v.look(); {
	case v.seat.Load() == nil && v.claiming.claim != nil:
		v.drawClaim(g, s)
	case v.seat.Load() == nil:
		v.drawName(g)
	case s.saving:
		ui.Panel(v.stage(g).Middle(engine.MinWidth, 5), s.round.title).Center(1, "Saving the results…", cell.Plain)
	case s.round != nil:
		v.drawRound(g, s)
	case v.podium != nil:
		v.drawPodium(g, s)
	default:
		v.drawLobby(g, s)
	}
}

// hostNews returns what the host must hear of on any screen of the room, or "".
func (v *visit) hostNews(s *snapshot) string {
	switch {
	case !v.isHost:
	case len(s.requests) > 0:
		way := either(s.round != nil, "Press Esc, and choose ", either(v.podium != nil, "In the lobby, choose ", "Choose "))
		return "Somebody asks for the seat of " + s.requests[0].seat.name + ". " + way + giveSeatLabel + "."
	case len(v.notices()) > v.oldNotices:
		return v.notices()[len(v.notices())-1]
	}
	return ""
}

// stage draws the sky, and returns the space for a panel.
func (v *visit) stage(g *cell.Grid) ui.Area {
	if v.effects != "off" {
		widget.Sky(g)
	}
	return ui.Stage(g)
}

func (v *visit) quit() engine.Transition {
	if v.isHost {
		v.left()
	}
	return engine.Pop()
}
