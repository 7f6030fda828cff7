package daily

import (
	"slices"
	"strings"
	"testing"
	"time"

	"typelane/board/arcade"
	"typelane/board/career"
	"typelane/board/game"
	"typelane/board/typing"
	"typelane/board/typing/typisttest"
)

// march is 2026-03-01.
const march = 20513

func begin(t *testing.T, setup game.Setup) (r *run, state string) {
	t.Helper()
	g, material, err := Mode.Start(setup)
	if err != nil {
		t.Fatal(err)
	}
	saved, err := g.Save()
	if err != nil {
		t.Fatal(err)
	}
	return g.(*run), string(saved) + material
}

// play has a typist play a run to its end, most urgent word first, and returns its events.
func play(r *run, wpm float64) (events []game.Event) {
	g, typist := r.Game.(*arcade.Game), typisttest.New(wpm, 0.03, 1)
	for !r.Over() {
		r.Step()
		if g.Choosing() && !g.Choice.Made && !typist.Busy() {
			typist.Say(g.Choice.Offers[0], 2*game.TicksPerSecond)
		}
		typist.Tick(r, &g.Field, func() *typing.Word {
			for i := range g.Words {
				if w := &g.Words[i]; !g.Choosing() && !w.Guarded && !g.Faded(w) {
					return w
				}
			}
			return nil
		})
		events = append(events, r.TakeEvents()...)
	}
	return events
}

func TestOnlyTheDateDecidesARun(t *testing.T) {
	seen := map[string]bool{}
	for date := march; date < march+2*len(twists); date++ {
		_, plain := begin(t, game.Setup{Date: date})
		_, other := begin(t, game.Setup{
			Date: date, Seed: 7, Today: 3, ASCII: true, Career: career.Deeds{career.Rank: 3}, WeakKeys: "qz", BestWave: func(_, _, _ string) int { return 40 },
			Options: game.Options{Rules: game.Classic, Pace: "fast", Misses: 99, Wave: 9, Once: true, MinWordLength: 9},
		})
		if plain != other || seen[plain] || TwistOn(date).Name == TwistOn(date+1).Name {
			t.Errorf("%s depends on the player, or repeats another day", DateText(date))
		}
		if strings.ContainsFunc(plain, func(r rune) bool { return r > '~' }) {
			t.Errorf("%s cannot be shown in an ASCII locale", DateText(date))
		}
		seen[plain] = true
	}
}

func TestARunBeginsAsItsTwistSays(t *testing.T) {
	for date := range len(twists) {
		r, _ := begin(t, game.Setup{Date: date})
		twist, g := TwistOn(date), r.Game.(*arcade.Game)
		if twist.place != "" && g.Place() != twist.place || len(g.Fittings) != len(twist.upgrades) || twist.misses > 0 && g.Limit != twist.misses ||
			twist.falls != (g.Limit == 1) {
			t.Errorf("%s begins in %s with %v and %d misses", twist.Name, g.Place(), g.Fittings, g.Limit)
		}
		for entry := range g.Deck().Size() {
			if card := g.Deck().Card(entry); card.Length() < twist.minLength || twist.maxLength > 0 && card.Length() > twist.maxLength {
				t.Fatalf("%s has %q", twist.Name, card.Prompt)
			}
		}
	}
}

func TestEachTwistIsPlayableAt30WPM(t *testing.T) {
	for date := march; date < march+3*len(twists); date++ {
		r, _ := begin(t, game.Setup{Date: date})
		play(r, 30)
		s := r.Summary()
		t.Logf("%-15s %s, wave %d, %d places", TwistOn(date).Name, game.Clock(s.Ticks), s.LastWave, len(s.Voyage.Stops))
		if s.Ticks < 90*game.TicksPerSecond || s.Typing.Right < 25 {
			t.Errorf("%s on %s ends after %s and %d words", TwistOn(date).Name, DateText(date), game.Clock(s.Ticks), s.Typing.Right)
		}
	}
}

func TestARunHasDeedsAndNoPromotion(t *testing.T) {
	r, _ := begin(t, game.Setup{Date: march})
	events := play(r, 60)
	v := r.Summary().Voyage
	if r.Game.Summary().Voyage.Deeds[career.Rank] == 0 {
		t.Fatal("the same game would be no promotion outside Daily")
	}
	if v.Deeds[career.Rank] > 0 || v.Deeds[career.Words] == 0 || slices.ContainsFunc(events, func(e game.Event) bool { return e.Kind == game.Promoted }) {
		t.Errorf("the voyage is %+v", v)
	}
}

func TestStreak(t *testing.T) {
	log := Log{First: map[int]Try{1: {}, 3: {}, 4: {}}, Paused: map[int]bool{5: true}}
	for date, want := range []int{0, 1, 1, 1, 2, 3, 3, 0} {
		if got := log.Streak(date); got != want {
			t.Errorf("the streak on day %d is %d, want %d", date, got, want)
		}
	}
}

func TestLines(t *testing.T) {
	log := Log{First: map[int]Try{
		march - 1: {Wave: 1, Misses: []int{0}, Abandoned: true, Pasted: true},
		march:     {Wave: 19, Score: 31240, Misses: []int{0, 1, 3, 1}, Upgrades: []string{"chain", "bolt"}},
	}}
	for _, c := range []struct {
		date  int
		ascii bool
		want  string
	}{
		{march, false, "typelane daily 2026-03-01: Chain Reaction|Wave 19, 31240 points|🟩🟨🟧🟥|Upgrades: chain, bolt|Streak: 2"},
		{march, true, "typelane daily 2026-03-01: Chain Reaction|Wave 19, 31240 points|[0][1][3][x]|Upgrades: chain, bolt|Streak: 2"},
		{march - 1, false, "typelane daily 2026-02-28: Snake Pit|Wave 1, 0 points, given up, pasted|⬜|Streak: 1"},
		{march + 1, false, ""},
	} {
		if got := strings.Join(log.Lines(c.date, c.ascii), "|"); got != c.want {
			t.Errorf("got  %s\nwant %s", got, c.want)
		}
	}
}

func TestDateTextAgreesWithTheCalendar(t *testing.T) {
	for date := -400; date < 50000; date += 13 {
		if got, want := DateText(date), time.Unix(0, 0).UTC().AddDate(0, 0, date).Format(time.DateOnly); got != want {
			t.Fatalf("day %d is %s, want %s", date, got, want)
		}
	}
}
