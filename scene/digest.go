package scene

import (
	"slices"
	"strings"

	"typelane/persist/history"
)

const (
	bestsKept = 10
	// shortestTimed is the seconds below which a speed is chance.
	shortestTimed = 2
)

// digest is what the Statistics screen needs of the history, gathered in one pass.
type digest struct {
	games int
	// leagues has the most recently played first.
	leagues []*league
	// speeds has the WPM of each of the player's typing games, oldest first.
	speeds []float64
}

type league struct {
	history.League
	games, latest int
	bests         []history.Record
}

func readDigest(path, player string) (d digest, warning string, err error) {
	leagues := map[history.League]*league{}
	warning, err = history.Scan(path, func(r history.Record) {
		l := leagues[r.League()]
		if l == nil {
			l = &league{League: r.League()}
			leagues[l.League], d.leagues = l, append(d.leagues, l)
		}
		d.games++
		l.add(r, d.games)
		if r.WPM > 0 && r.Player == player && r.Seconds >= shortestTimed && r.Length != "drill" {
			d.speeds = append(d.speeds, r.WPM)
		}
	})
	slices.SortFunc(d.leagues, func(a, b *league) int { return b.latest - a.latest })
	return d, warning, err
}

func (l *league) add(r history.Record, serial int) {
	l.games, l.latest = l.games+1, serial
	at := len(l.bests)
	for at > 0 && l.bests[at-1].Score < r.Score {
		at--
	}
	if at < bestsKept {
		l.bests = slices.Insert(l.bests[:min(len(l.bests), bestsKept-1)], at, r)
	}
}

func leagueName(l history.League) string {
	return strings.Join(slices.DeleteFunc([]string{l.Mode, l.Source, l.Pace, l.Length}, func(part string) bool { return part == "" }), " · ")
}
