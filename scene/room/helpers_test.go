package room

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"typelane/board/game"
	"typelane/wordfiles/tracks"

	"typelane/board"
	"typelane/scene/config"
	"typelane/wordfiles"
)

const (
	oneWord   = "Words\nbadge\n"
	questions = "Quiz\nqa,zebra\nqb,zebra\nqc,zebra\nqd,zebra\n"
)

// testHouse deals one list, and notes what it is asked to keep.
type testHouse struct {
	t    *testing.T
	list string
	// diskTime is how long Wait takes.
	diskTime time.Duration

	mutex       sync.Mutex
	records     []string
	checkpoints map[string]int
}

func (h *testHouse) Prepare(Choice) (setup game.Setup, err error) {
	setup = game.Setup{Options: config.Defaults().Options, Seed: 7, Source: "list", TrackFile: "default"}
	setup.Once, setup.Words = h.list == questions, 25
	setup.Track, _ = tracks.Builtin("default")
	setup.List, err = wordfiles.Read(strings.NewReader(h.list), "list", wordfiles.Options{})
	return setup, err
}

func (h *testHouse) Checkpoint(game *board.Game, player string) {
	h.mutex.Lock()
	defer h.mutex.Unlock()
	h.checkpoints[player] = game.Standing().Right
}

func (h *testHouse) Record(game *board.Game, player string, abandoned bool) {
	h.mutex.Lock()
	defer h.mutex.Unlock()
	h.records = append(h.records, fmt.Sprint(player, " ", game.Standing().Right, either(abandoned, " abandoned", "")))
}

func (h *testHouse) Wait()            { <-time.After(h.diskTime) }
func (h *testHouse) Report(err error) { h.t.Error(err) }

func (h *testHouse) recorded() string {
	h.mutex.Lock()
	defer h.mutex.Unlock()
	return strings.Join(slices.Sorted(slices.Values(h.records)), ", ")
}

// testRoom is a room with no screens, on a fake clock.
type testRoom struct {
	*Room
	*testHouse
	close func()
}

const testPlaces = 4

func withRoom(t *testing.T, modeName, list string, test func(r *testRoom)) {
	synctest.Test(t, func(t *testing.T) {
		mode, err := board.FindMode(modeName)
		expect(t, err, nil)
		house := &testHouse{t: t, list: list, checkpoints: map[string]int{}}
		listen := func(Admit) (Invitation, func(), error) { return Invitation{}, func() {}, nil }
		opened, err := Open(Hosting{Listen: listen, MaxPlayers: testPlaces}, house,
			Offer{Words: []string{"list"}, Tracks: []string{"default"}, First: Choice{Mode: mode}, Quiz: list == questions, HostName: "teacher"})
		expect(t, err, nil)
		r := &testRoom{opened, house, sync.OnceFunc(opened.Close)}
		defer r.close()
		test(r)
	})
}

// inEveryMode runs a test on a game of each mode, and on a quiz.
func inEveryMode(t *testing.T, test func(r *testRoom)) {
	for _, mode := range board.ModeNames() {
		t.Run(mode, func(t *testing.T) { withRoom(t, mode, oneWord, test) })
	}
	t.Run("quiz", func(t *testing.T) { withRoom(t, "sprint", questions, test) })
}

func expect[T comparable](t *testing.T, got, want T) {
	t.Helper()
	if got != want {
		t.Fatalf("got %v, want %v", got, want)
	}
}

func pass(d time.Duration) {
	<-time.After(d)
	synctest.Wait()
}

// arrival is what has become of a guest at the door.
type arrival struct {
	*visit
	claim *claim
	// refusal is why they were not let in, or have since been sent away.
	refusal error
}

// seatName is "" for a guest with no seat.
func (a *arrival) seatName() string {
	if s := a.seat.Load(); s != nil {
		return s.name
	}
	return ""
}

func (a *arrival) word() string { return a.seat.Load().word.text }

func (r *testRoom) arrive(guest Guest) *arrival {
	a := &arrival{}
	a.visit = r.newVisit(guest, func(reason error) { a.refusal = reason }, func() {})
	a.refusal = r.enter(a.visit)
	if a.refusal == nil {
		a.claim, a.refusal = r.sit(context.Background(), a.visit, guest.Name)
	}
	if a.refusal != nil {
		r.leave(a.visit)
	}
	return a
}

func (r *testRoom) join(name string) *arrival { return r.arrive(Guest{Name: name}) }

func (r *testRoom) drop(a *arrival) { r.leave(a.visit) }

func (r *testRoom) seatHost() *seat { return r.SeatHost(Host{Wake: func() {}}).(*visit).seat.Load() }

func (r *testRoom) lock() { r.change(func() { r.locked = true }) }

// begin starts a round, and waits out its countdown.
func (r *testRoom) begin() {
	r.change(r.startRound)
	pass(countdown + beat)
}

// end has the leader end the round, and returns its outcome.
func (r *testRoom) end() *outcome {
	r.change(func() { r.endEarly(r.round) })
	pass(beat)
	return r.shown.Load().last
}

func (r *testRoom) entryOf(a *arrival) *entry { return r.shown.Load().entryOf(a.seat.Load()) }

// press types keys, with a wait before each.
func (r *testRoom) press(a *arrival, keys string, wait time.Duration) {
	e, start := r.entryOf(a), r.shown.Load().round.start
	for _, key := range keys {
		pass(wait)
		command := either(key == '\r', game.Command{Action: game.Submit}, game.Command{Char: key})
		expect(r.t, e.use(start, func(g *board.Game, _ bool) { g.Do(command) }), nil)
	}
}

// table words an outcome as "PLACE NAME +POINTS, …".
func table(o *outcome) string {
	var rows []string
	for _, r := range o.results {
		rows = append(rows, fmt.Sprintf("%d %s +%d", r.place, r.seat.name, r.won))
	}
	return strings.Join(rows, ", ")
}
