package game

import "slices"

// Ghost is a run as progress over time, so it holds whatever the rules become: at Millis[i], Chars[i] were right.
type Ghost struct {
	Millis []int `json:"millis"`
	Chars  []int `json:"chars"`
	// Score ranks the run, in a mode where that is not its speed. Chars is then the mode's own measure of distance.
	Score int `json:"score,omitempty"`
}

// Beats reports whether the run is better than another on its course.
func (g Ghost) Beats(other Ghost) bool {
	if g.Score > 0 || other.Score > 0 {
		return g.Score > other.Score
	}
	return g.WPM() > other.WPM()
}

// Valid reports whether the ghost could have come from play.
func (g Ghost) Valid() bool {
	if len(g.Millis) != len(g.Chars) || !Counts(g.Score) {
		return false
	}
	millis, chars := 0, 0
	for i := range g.Millis {
		if !Within(g.Millis[i], millis, MaxCount) || !Within(g.Chars[i], chars, MaxCount) {
			return false
		}
		millis, chars = g.Millis[i], g.Chars[i]
	}
	return true
}

// WPM is the speed of the whole run, or 0 for no run.
func (g Ghost) WPM() float64 {
	last := len(g.Millis) - 1
	if last < 0 || g.Millis[last] == 0 {
		return 0
	}
	return float64(g.Chars[last]) / 5 / (float64(g.Millis[last]) / 60000)
}

// Traced returns a ghost with one more point, if that is progress.
func (g Ghost) Traced(millis, chars int) Ghost {
	if last := len(g.Chars) - 1; chars == 0 || last >= 0 && (chars <= g.Chars[last] || millis < g.Millis[last]) {
		return g
	}
	g.Millis, g.Chars = append(g.Millis, millis), append(g.Chars, chars)
	return g
}

// ProgressAt returns how far a ghost has come at a time. Past the end of its run it goes on at its average speed.
func (g Ghost) ProgressAt(millis int) int {
	if g.WPM() == 0 {
		return 0
	}
	next, _ := slices.BinarySearch(g.Millis, millis+1)
	fromTime, fromChars := 0, 0
	if next == len(g.Millis) {
		next--
	} else if next > 0 {
		fromTime, fromChars = g.Millis[next-1], g.Chars[next-1]
	}
	covered := int64(g.Chars[next]-fromChars) * int64(millis-fromTime) / int64(g.Millis[next]-fromTime)
	return int(min(int64(fromChars)+covered, MaxCount))
}

// GhostOn returns the player's best run on a course, or none.
func (s *Setup) GhostOn(course string) Ghost {
	if s.FindGhost == nil || course == "" {
		return Ghost{}
	}
	return s.FindGhost(course)
}
