package room

import (
	"context"
	"errors"
	"net/netip"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/rivo/uniseg"
	"golang.org/x/text/unicode/norm"

	"typelane/engine/cell"
)

const (
	maxNameWidth = 16
	maxNameBytes = 64
	maxBarred    = 1000
)

var errNoName = errors.New("a name needs a letter or a digit")

// seat is somebody's place for the evening. It outlives their connection.
type seat struct {
	name   string
	isHost bool

	// The room's lock guards these. visit is nil while they are away.
	visit    *visit
	ticket   string
	address  netip.Addr
	points   int
	watching bool
}

// cleanName leaves only what can be seen, on one line.
func cleanName(given string) string {
	visible := strings.Map(func(r rune) rune {
		if unicode.IsGraphic(r) && !unicode.Is(unicode.Other_Default_Ignorable_Code_Point, r) {
			return r
		}
		return -1
	}, cell.Clean(strings.ToValidUTF8(given[:min(len(given), 4*maxNameBytes)], "")))
	name := shortened(strings.Join(strings.Fields(norm.NFC.String(visible)), " "), maxNameWidth)
	if !strings.ContainsFunc(name, func(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) || unicode.Is(unicode.So, r) }) {
		return ""
	}
	return name
}

func shortened(name string, width int) string {
	kept := ""
	for rest := name; rest != ""; {
		var cluster string
		cluster, rest, _, _ = uniseg.FirstGraphemeClusterInString(rest, -1)
		if cell.Width(kept+cluster) > width || len(kept+cluster) > maxNameBytes {
			break
		}
		kept += cluster
	}
	return strings.TrimSpace(kept)
}

func sameName(a, b string) bool { return strings.EqualFold(norm.NFKC.String(a), norm.NFKC.String(b)) }

// enter counts a guest in, unless there is no room.
func (r *Room) enter(v *visit) error {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	guests := len(r.visits)
	if slices.ContainsFunc(r.visits, func(v *visit) bool { return v.isHost }) {
		guests--
	}
	// Whoever comes back may still be counted under their old connection.
	known := r.seatOf(v, cleanName(v.guest.Name))
	switch {
	case r.closed:
		return closed
	case v.guest.Ticket != "" && slices.Contains(r.barred, v.guest.Ticket):
		return removed
	case guests > r.maxGuests, guests == r.maxGuests && (known == nil || known.visit == nil):
		return full
	case r.locked && known == nil && !slices.ContainsFunc(r.seats, func(s *seat) bool { return s.visit == nil }):
		return locked
	}
	r.visits = append(r.visits, v)
	return nil
}

// seatOf finds a guest's seat by their ticket, or else by a name.
func (r *Room) seatOf(v *visit, name string) *seat {
	at := slices.IndexFunc(r.seats, func(s *seat) bool { return s.ticket != "" && s.ticket == v.guest.Ticket })
	if at < 0 {
		at = slices.IndexFunc(r.seats, func(s *seat) bool { return sameName(s.name, name) && r.goesByName(s, v) })
	}
	if at < 0 {
		return nil
	}
	return r.seats[at]
}

// goesByName reports whether a seat's name is enough to claim it. Classmates know each other's names, so a seat with a
// quiz under way is only for the address that it was taken from.
func (r *Room) goesByName(s *seat, v *visit) bool {
	inQuiz := r.round != nil && r.round.quiz && r.round.entries[s] != nil
	return !s.isHost && (!inQuiz || s.address == v.guest.Address)
}

// sit gives a guest their old seat, or else a new one under a name that nobody has.
func (r *Room) sit(ctx context.Context, v *visit, given string) (err error) {
	name := cleanName(given)
	var holder *visit
	r.mutex.Lock()
	if old := r.seatOf(v, name); old != nil {
		holder = old.visit
	}
	r.mutex.Unlock()
	// A connection that has died looks alive until it is asked.
	gone := holder != nil && (v.guest.Ticket != "" && holder.guest.Ticket == v.guest.Ticket || holder.guest.Answers != nil && !holder.guest.Answers(ctx))
	err = closed
	r.change(func() {
		s := r.seatOf(v, name)
		if s == nil || s.visit != nil && (s.visit != holder || !gone) {
			if s, err = r.newSeat(name); err != nil {
				return
			}
		} else if s.visit != nil {
			s.visit.dismiss(replaced)
		}
		s.visit, s.ticket, s.address, err = v, v.guest.Ticket, v.guest.Address, nil
		v.seat.Store(s)
		r.chooseLeader()
	})
	return err
}

func (r *Room) newSeat(name string) (*seat, error) {
	present := 0
	for _, s := range r.seats {
		if s.visit != nil && !s.isHost {
			present++
		}
	}
	switch {
	case name == "":
		return nil, errNoName
	case slices.ContainsFunc(r.barred, func(barred string) bool { return sameName(barred, name) }):
		return nil, removed
	case r.locked:
		return nil, locked
	case present >= r.maxGuests:
		return nil, full
	}
	taken := func(name string) bool {
		return sameName(name, r.offer.HostName) || slices.ContainsFunc(r.seats, func(s *seat) bool { return sameName(s.name, name) })
	}
	s := &seat{name: name}
	for n := 2; taken(s.name); n++ {
		suffix := " " + strconv.Itoa(n)
		s.name = shortened(name, maxNameWidth-len(suffix)) + suffix
	}
	r.seats = append(r.seats, s)
	return s, nil
}

// chooseLeader passes the lead to whoever has been there the longest, if the leader has gone.
func (r *Room) chooseLeader() {
	if r.leader != nil && r.leader.visit != nil {
		return
	}
	r.leader = nil
	if at := slices.IndexFunc(r.seats, func(s *seat) bool { return s.visit != nil }); at >= 0 {
		r.leader = r.seats[at]
	} else if r.round == nil {
		r.locked = false // nobody is left to open it
	}
}

func (r *Room) leave(v *visit) {
	r.change(func() {
		r.visits = slices.DeleteFunc(r.visits, func(other *visit) bool { return other == v })
		if s := v.seat.Load(); s != nil && s.visit == v {
			s.visit = nil
		}
		r.clearSeats()
		r.chooseLeader()
	})
}

// clearSeats forgets those who have gone with nothing to come back to. Of the others it keeps as many as the room holds.
func (r *Room) clearSeats() {
	spare := r.maxGuests
	for i, s := range slices.Backward(r.seats) {
		switch {
		case s.visit != nil, r.round != nil && r.round.entries[s] != nil:
		case (s.points > 0 || r.locked) && spare > 0:
			spare--
		default:
			r.seats = slices.Delete(r.seats, i, i+1)
		}
	}
}

// remove sends a guest away, and keeps them from coming back as themselves.
func (r *Room) remove(s *seat) {
	if s.isHost || !slices.Contains(r.seats, s) {
		return
	}
	r.barred = append(r.barred[max(len(r.barred)-maxBarred, 0):], s.name, s.ticket)
	r.seats = slices.DeleteFunc(r.seats, func(other *seat) bool { return other == s })
	if s.visit != nil {
		s.visit.dismiss(removed)
		s.visit = nil
	}
	if r.round != nil && r.round.entries[s] != nil {
		r.round.entries[s].giveUp()
	}
	r.chooseLeader()
}
