package match

import (
	"fmt"
	"slices"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"typelane/board"
	"typelane/board/game"
	"typelane/scene/config"
	"typelane/wordfiles"
	"typelane/wordfiles/load"
	"typelane/wordfiles/tracks"
)

const (
	allRight  = "zebra\rzebra\rzebra\rzebra\r"
	oneWord   = "Words\nbadge\n"
	questions = "Quiz\nqa,zebra\nqb,zebra\nqc,zebra\nqd,zebra\n"
)

// fakeBackend deals one list, and notes what it is asked to keep.
type fakeBackend struct {
	t    *testing.T
	list string
	// diskTime is how long Wait takes.
	diskTime time.Duration

	recording   sync.Mutex
	records     []string
	checkpoints map[string]int
}

func (b *fakeBackend) Prepare(Choice) (setup game.Setup, err error) {
	setup = game.Setup{Options: config.Defaults().Options, Seed: 7, Source: "list", TrackFile: "default"}
	setup.Once, setup.Words = b.list == questions, 25
	setup.Track, _ = tracks.Builtin("default")
	setup.List, err = load.List(strings.NewReader(b.list), "list", wordfiles.Options{})
	return setup, err
}

func (b *fakeBackend) Checkpoint(game *board.Game, player string, _ time.Time) {
	b.recording.Lock()
	defer b.recording.Unlock()
	b.checkpoints[player] = game.Standing().Right
}

func (b *fakeBackend) Record(game *board.Game, player string, _ time.Time, abandoned bool) {
	b.recording.Lock()
	defer b.recording.Unlock()
	record := fmt.Sprint(player, " ", game.Standing().Right)
	if abandoned {
		record += " abandoned"
	}
	b.records = append(b.records, record)
}

func (b *fakeBackend) Wait()            { <-time.After(b.diskTime) }
func (b *fakeBackend) Report(err error) { b.t.Error(err) }

func (b *fakeBackend) recorded() string {
	b.recording.Lock()
	defer b.recording.Unlock()
	return strings.Join(slices.Sorted(slices.Values(b.records)), ", ")
}

// testRoom is a match with no screens, on a fake clock.
type testRoom struct {
	*Match
	*fakeBackend
	close func()
}

const testPlaces = 4

func withRoom(t *testing.T, modeName, list string, test func(r *testRoom)) {
	withOffer(t, modeName, list, Offer{}, test)
}

func withOffer(t *testing.T, modeName, list string, offer Offer, test func(r *testRoom)) {
	synctest.Test(t, func(t *testing.T) {
		mode, err := board.FindMode(modeName)
		expect(t, err, nil)
		backend := &fakeBackend{t: t, list: list, checkpoints: map[string]int{}}
		offer.First, offer.HostName = Choice{Mode: mode, Once: list == questions}, "teacher"
		started := Start(backend, offer, testPlaces)
		r := &testRoom{started, backend, sync.OnceFunc(started.Close)}
		defer r.close()
		test(r)
	})
}

// inEveryMode runs a test on a game of each mode.
func inEveryMode(t *testing.T, test func(r *testRoom)) {
	for _, mode := range board.RoomModeNames() {
		t.Run(mode, func(t *testing.T) { withRoom(t, mode, oneWord, test) })
	}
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
	// Visit is nil if they were not let in.
	*Visit
	claim *Claim
	// refusal is why they were not let in, or have since been sent away.
	refusal error
}

// seatName is "" for a guest with no seat.
func (a *arrival) seatName() string {
	if a.Visit == nil || a.Seat() == nil {
		return ""
	}
	return a.Seat().Name
}

func (r *testRoom) arrive(name string, connection Connection) *arrival {
	a := &arrival{}
	connection.Wake, connection.Dismiss = func() {}, func(reason error) { a.refusal = reason }
	a.Visit, a.refusal = r.Enter(connection, name)
	if a.refusal != nil {
		return a
	}
	a.claim, a.refusal = a.TakeSeat(r.t.Context(), name)
	if a.refusal != nil {
		a.Leave(false)
	}
	return a
}

func (r *testRoom) join(name string) *arrival { return r.arrive(name, Connection{}) }

func (r *testRoom) seatHost() *Visit { return r.EnterAsHost(func() {}) }

// begin starts a round, and waits out its countdown.
func (r *testRoom) begin() {
	r.change(r.startRound)
	pass(countdown + PollInterval)
}

// end has the leader end the round, and returns its outcome.
func (r *testRoom) end() *Outcome {
	r.mutex.Lock()
	leader, round := r.leader.visit, r.round
	r.mutex.Unlock()
	leader.EndRound(round)
	pass(PollInterval)
	return r.published.Load().LastOutcome
}

func (r *testRoom) contestant(a *arrival) *Contestant {
	return r.published.Load().ContestantAt(a.Seat())
}

// press types keys, with a wait before each.
func (r *testRoom) press(a *arrival, keys string, wait time.Duration) {
	contestant := r.contestant(a)
	for _, key := range keys {
		pass(wait)
		command := game.Command{Char: key}
		if key == '\r' {
			command = game.Command{Action: game.Submit}
		}
		expect(r.t, contestant.Use(func(g *board.Game, _ bool) { g.Do(command) }), nil)
	}
}

// table words an outcome as "PLACE NAME +POINTS, …".
func table(o *Outcome) string {
	var rows []string
	for _, r := range o.Results {
		rows = append(rows, fmt.Sprintf("%d %s +%d", r.Place, r.Seat.Name, r.Points))
	}
	return strings.Join(rows, ", ")
}
