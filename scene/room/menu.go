package room

import (
	"fmt"
	"slices"

	"typelane/board/game"
	"typelane/engine/ui"

	"typelane/board"
	"typelane/engine"
	"typelane/engine/cell"
	"typelane/input"
)

const giveSeatLabel = "Give a Seat Back"

// menu is what somebody can do in the lobby, or during a round.
type menu struct {
	list ui.List
	// cursor is the label under the cursor, which stays put when the lead changes hands.
	cursor string
	// picking is a longer list that an item has opened, or nil.
	picking *picker
}

type item struct {
	label, value string
	// turn moves the value on or back. An item has that, or pick, or do.
	turn func(step int)
	pick func() *picker
	do   func() engine.Transition
}

type picker struct {
	title string
	// advice stands under the title.
	advice string
	names  []string
	list   ui.List
	take   func(at int)
}

func newPicker(title string, names []string, at int, take func(int)) *picker {
	p := &picker{title: title, names: names, take: take, list: ui.List{Count: len(names), Text: func(i int) string { return names[i] }}}
	p.list.MoveTo(at)
	return p
}

func either[T any](condition bool, ifSo, otherwise T) T {
	if condition {
		return ifSo
	}
	return otherwise
}

func around(at, step, count int) int { return (at + step + count) % count }

func next(names []string, name string, step int) string {
	return names[around(slices.Index(names, name), step, len(names))]
}

// lead changes the room, if the visitor still leads it.
func (v *visit) lead(edit func(r *Room)) {
	v.room.change(func() {
		if v.room.leader == v.seat.Load() {
			edit(v.room)
		}
	})
}

func stay(work func()) func() engine.Transition {
	return func() engine.Transition {
		work()
		return engine.Transition{}
	}
}

func (v *visit) items(s *snapshot) []item {
	me := v.seat.Load()
	var items []item
	if s.round != nil {
		items = v.roundItems(s)
	} else if s.leader == me {
		items = append(v.choiceItems(s), v.requestItems(s)...)
	}
	if s.leader == me {
		items = append(items,
			item{label: "Room", value: either(s.locked, "locked", "open"), turn: func(int) { v.lead(func(r *Room) { r.locked = !r.locked }) }},
			item{label: "Remove a Guest", pick: func() *picker { return v.guestPicker(s) }})
	}
	if at := slices.IndexFunc(s.people, func(p person) bool { return p.seat == me }); at >= 0 && s.round == nil {
		items = append(items, item{label: "You", value: either(s.people[at].watching, "watch", "play"),
			turn: func(int) { v.room.change(func() { me.watching = !me.watching }) }})
	}
	if v.isHost {
		return append(items, item{label: "Stop Hosting", do: v.quit})
	}
	return append(items,
		item{label: "Theme", value: v.theme, turn: func(step int) {
			v.theme = next([]string{"auto", "day", "terminal", "colorblind", "mono"}, v.theme, step)
		}},
		item{label: "Effects", value: v.effects, turn: func(step int) { v.effects = next(board.Effects(), v.effects, step) }},
		item{label: "Leave", do: v.quit})
}

func (v *visit) choiceItems(s *snapshot) []item {
	offer, modes := &v.room.offer, board.Modes()
	items := []item{
		{label: "Start", do: stay(func() { v.lead((*Room).startRound) })},
		{label: "Mode", value: s.choice.Mode.Title, turn: func(step int) {
			v.lead(func(r *Room) {
				r.choice.Mode = modes[around(slices.Index(board.ModeNames(), r.choice.Mode.Name), step, len(modes))]
			})
		}},
	}
	if s.choice.Mode.Takes(game.Wordfile) {
		items = append(items, item{label: "Words", value: offer.Words[s.choice.Words], pick: func() *picker {
			return newPicker("Words", offer.Words, s.choice.Words, func(at int) { v.lead(func(r *Room) { r.choice.Words = at }) })
		}})
	}
	if s.choice.Mode.Takes(game.Track) {
		items = append(items, item{label: "Track", value: offer.Tracks[s.choice.Track], turn: func(step int) {
			v.lead(func(r *Room) { r.choice.Track = around(r.choice.Track, step, len(offer.Tracks)) })
		}})
	}
	return items
}

func (v *visit) roundItems(s *snapshot) []item {
	items := []item{{label: "Back", do: stay(func() { v.play.inMenu = false })}}
	items = append(items, v.requestItems(s)...)
	if v.play.live {
		items = append(items, item{label: "Give Up", do: stay(func() {
			v.play.entry.stop()
			v.play.inMenu = false
		})})
	}
	if s.leader == v.seat.Load() {
		items = append(items, item{label: "End the Round", do: stay(func() { v.lead(func(r *Room) { r.endEarly(s.round) }) })})
	}
	return items
}

func (v *visit) guestPicker(s *snapshot) *picker {
	guests := slices.DeleteFunc(slices.Clone(s.people), func(p person) bool { return p.isHost || p.seat == v.seat.Load() })
	var names []string
	for _, p := range guests {
		names = append(names, p.name)
	}
	if names == nil {
		return nil
	}
	p := newPicker("Remove whom?", names, 0, func(at int) { v.lead(func(r *Room) { r.remove(guests[at].seat) }) })
	if !s.locked {
		p.advice = "Only a lock keeps them out"
	}
	return p
}

func (v *visit) requestItems(s *snapshot) []item {
	if len(s.requests) == 0 {
		return nil
	}
	return []item{{label: giveSeatLabel, pick: func() *picker { return v.requestPicker(s) }}}
}

func (v *visit) requestPicker(s *snapshot) *picker {
	var names []string
	for _, q := range s.requests {
		names = append(names, fmt.Sprintf("%d: %s", q.claim.number, q.seat.name))
	}
	p := newPicker("Grant which request?", names, 0, func(at int) {
		v.room.grant(v.seat.Load(), s.requests[at])
		v.play.inMenu = false
	})
	p.advice = "Ask them for its number"
	return p
}

// currentItems also brings the list's cursor up to date.
func (v *visit) currentItems(s *snapshot) []item {
	items := v.items(s)
	v.menu.list.Fill(len(items), max(slices.IndexFunc(items, func(i item) bool { return i.label == v.menu.cursor }), 0))
	return items
}

func (v *visit) handleMenu(s *snapshot, key input.Key) engine.Transition {
	m, bound := &v.menu, v.keys.Action(input.Menu, key)
	if p := m.picking; p != nil {
		action := p.list.Handle(key, bound)
		if at, ok := p.list.Item(); ok && action == input.Select {
			p.take(at)
			m.cursor = ""
		}
		if action == input.Select || action == input.Back {
			m.picking = nil
		}
		return engine.Transition{}
	}
	items := v.currentItems(s)
	action := m.list.Handle(key, bound)
	at, _ := m.list.Item()
	chosen := items[at]
	if action == nil {
		m.cursor = chosen.label
	}
	switch {
	case action == input.Back && s.round != nil:
		v.play.inMenu = false
	case action == input.Back, action == input.Quit:
		m.cursor = items[len(items)-1].label // leaving takes Enter too, since others may depend on it
	case chosen.turn != nil && ui.Sideways(key) != 0:
		chosen.turn(ui.Sideways(key))
	case action != input.Select && (chosen.pick == nil || key != input.Right):
	case chosen.pick != nil:
		m.picking = chosen.pick()
	case chosen.do != nil:
		return chosen.do()
	case s.round == nil && s.leader == v.seat.Load():
		v.lead((*Room).startRound) // Enter starts from any value, since the arrows change those
	}
	return engine.Transition{}
}

func (v *visit) drawRoundMenu(g *cell.Grid, s *snapshot) {
	const border, pickerRows = 2, 10
	rows := len(v.items(s))
	if v.menu.picking != nil {
		rows = pickerRows
	}
	v.drawMenu(ui.Panel(ui.Stage(g).Middle(menuWidth+12, rows+border), "The clock runs on"), s)
}

// drawMenu returns the rows that it took.
func (v *visit) drawMenu(area ui.Area, s *snapshot) int {
	const valueColumn = 9
	if p := v.menu.picking; p != nil {
		title, list := area.Cut(2)
		title.Put(0, 0, p.title, cell.Bold)
		title.Put(0, 1, p.advice, cell.Muted)
		p.list.Draw(list, func(row ui.Area, i int, style cell.Style) { row.Put(0, 0, p.names[i], style) })
		return area.H
	}
	items := v.currentItems(s)
	at, _ := v.menu.list.Item()
	v.menu.list.Draw(area.Top(len(items)), func(row ui.Area, i int, style cell.Style) {
		row.Put(0, 0, items[i].label, style)
		value := items[i].value
		if i == at && items[i].turn != nil {
			value = "← " + value + " →"
		}
		row.Put(valueColumn, 0, value, cell.Good)
	})
	return len(items)
}
