package player

import (
	"strconv"
	"testing"
	"time"

	"typelane/board/game"
	"typelane/board/sprint"
	"typelane/persist"
	"typelane/persist/history"
	"typelane/scene/config"
)

func TestThePaceCarTakesTheMedianOfTheRecentSpeeds(t *testing.T) {
	for name, c := range map[string]struct {
		source string
		// speeds has the oldest first.
		speeds []float64
		want   int
	}{
		"an odd number":         {"english", []float64{30, 120, 45}, 45},
		"an even number":        {"english", []float64{50, 120, 20, 60}, 55},
		"only the last ten":     {"english", []float64{200, 200, 200, 10, 20, 30, 40, 50, 60, 70, 80, 90, 150}, 55},
		"games of another list": {"rust", []float64{90, 20, 35}, 35},
	} {
		dirs := persist.Dirs{State: t.TempDir()}
		options, err := config.Load("", false, nil)
		if err != nil {
			t.Fatal(err)
		}
		for i, speed := range c.speeds {
			record := history.Record{ID: strconv.Itoa(i), Time: time.Unix(int64(1e9+i), 0), Mode: "sprint", Source: c.source,
				Player: options.Player, Seconds: 30, WPM: speed}
			if err := history.Add(t.Context(), dirs, history.Game{Record: record}); err != nil {
				t.Fatal(err)
			}
		}
		p := New(Setup{Environment: Environment{Now: time.Now, Random: func() uint64 { return 1 }}, Dirs: dirs, Config: options})
		setup := game.Setup{Source: "english"}
		p.Records.recall(sprint.Mode, p.Settings.config, &setup)
		if setup.PaceWPM != c.want {
			t.Errorf("%s: the pace car does %d WPM, want %d", name, setup.PaceWPM, c.want)
		}
	}
}
