package keeper

import (
	"slices"
	"time"

	"typelane/board"
	"typelane/board/game"
	"typelane/board/keyboard"
	"typelane/board/syllabus"
	"typelane/persist"
	"typelane/persist/history"
	"typelane/persist/store"
	"typelane/persist/threeway"
	"typelane/wordfiles"
)

// These bound results.json, which is read at every launch.
const (
	maxKeptMisses = 100
	maxKeptSpeeds = 200
)

// LastResult is what results.json keeps of a player's last game: enough to show its results, and to play it again.
type LastResult struct {
	Time     time.Time    `json:"time"`
	Spec     game.Spec    `json:"spec"`
	Source   string       `json:"source"`
	Pace     string       `json:"pace,omitempty"`
	Length   string       `json:"length,omitempty"`
	Variant  string       `json:"variant,omitempty"`
	Edition  int          `json:"edition,omitempty"`
	Verdict  string       `json:"verdict"`
	Won      bool         `json:"won,omitempty"`
	Score    int          `json:"score"`
	Ticks    int          `json:"ticks"`
	Figures  [][2]string  `json:"figures,omitempty"`
	Wave     int          `json:"wave,omitempty"`
	LastWave int          `json:"lastWave,omitempty"`
	Rank     string       `json:"rank,omitempty"`
	NextRank string       `json:"nextRank,omitempty"`
	Speed    bool         `json:"scoresSpeed,omitempty"`
	Away     bool         `json:"walkedAway,omitempty"`
	Place    int          `json:"place,omitempty"`
	Games    int          `json:"games,omitempty"`
	Best     int          `json:"best,omitempty"`
	Typing   *keptTyping  `json:"typing,omitempty"`
	Lesson   *keptOutcome `json:"lesson,omitempty"`
	Recap    *keptRecap   `json:"recap,omitempty"`
	Voyage   *keptVoyage  `json:"voyage,omitempty"`
	Gains    Gains        `json:"gains,omitzero"`
	// Unlisted counts the misses that are left out. Those of a quiz all are, since they have its answers.
	Unlisted int `json:"unlisted,omitempty"`
}

type keptTyping struct {
	WPM         float64           `json:"wpm"`
	RawWPM      float64           `json:"rawWpm"`
	Accuracy    float64           `json:"accuracy"`
	Consistency float64           `json:"consistency"`
	Speeds      []int             `json:"speeds,omitempty"`
	Errors      []int             `json:"errors,omitempty"`
	Missed      []wordfiles.Entry `json:"missed,omitempty"`
	Asked       int               `json:"asked"`
	Right       int               `json:"right"`
	Questions   int               `json:"questions,omitempty"`
	Pasted      bool              `json:"pasted,omitempty"`
	Origin      game.Origin       `json:"origin"`
}

type keptOutcome struct {
	Activity syllabus.Activity `json:"activity"`
	Learner  syllabus.Learner  `json:"learner"`
	Gained   string            `json:"gained,omitempty"`
	Stars    int               `json:"stars"`
}

type keptVoyage struct {
	Route    []string `json:"route"`
	Upgrades []string `json:"upgrades,omitempty"`
}

type keptRecap struct {
	Learnt []wordfiles.Entry `json:"learnt,omitempty"`
	Almost int               `json:"almost,omitempty"`
}

// NewLastResult picks what is kept of a game that ended at a time.
func NewLastResult(s game.Summary, placement history.Placement, gains Gains, ended time.Time) LastResult {
	r := LastResult{
		Time: ended.Truncate(time.Second), Spec: s.Spec, Source: s.Source, Pace: s.Pace, Length: s.Length, Variant: s.Variant,
		Verdict: s.Verdict, Won: s.Won, Score: s.Score, Ticks: s.Ticks, Wave: s.Wave, LastWave: s.LastWave, Rank: s.Rank, NextRank: s.NextRank,
		Speed: s.ScoresSpeed, Away: s.WalkedAway, Place: placement.Place, Games: placement.Games, Best: placement.Best,
		Lesson: (*keptOutcome)(s.Outcome), Edition: s.Edition, Gains: gains,
	}
	if s.Voyage != nil {
		r.Voyage = &keptVoyage{Upgrades: s.Voyage.Upgrades}
		for _, stop := range s.Voyage.Stops {
			r.Voyage.Route = append(r.Voyage.Route, stop.Place)
		}
	}
	for _, figure := range s.Figures {
		r.Figures = append(r.Figures, [2]string{figure.Label, figure.Value})
	}
	if s.Recap != nil {
		r.Recap = &keptRecap{s.Recap.Learnt, s.Recap.Almost}
	}
	if t := s.Typing; t != nil {
		listed := min(len(t.Missed), maxKeptMisses)
		if s.Spec.Format == game.Quiz {
			listed = 0
		}
		r.Unlisted = len(t.Missed) - listed
		r.Typing = &keptTyping{
			WPM: t.WPM, RawWPM: t.RawWPM, Accuracy: t.Accuracy, Consistency: t.Consistency, Missed: t.Missed[:listed],
			Asked: t.Asked, Right: t.Right, Questions: t.Questions, Pasted: t.Pasted, Origin: t.Origin,
		}
		seconds := len(t.Speeds)/maxKeptSpeeds + 1
		for speeds := range slices.Chunk(t.Speeds, seconds) {
			r.Typing.Speeds = append(r.Typing.Speeds, sum(speeds)/len(speeds))
		}
		for errors := range slices.Chunk(t.Errors, seconds) {
			r.Typing.Errors = append(r.Typing.Errors, sum(errors))
		}
	}
	return r
}

func sum(numbers []int) (total int) {
	for _, n := range numbers {
		total += n
	}
	return total
}

// Summary returns the game's figures, as far as they were kept.
func (r LastResult) Summary() game.Summary {
	s := game.Summary{
		Spec: r.Spec, Source: r.Source, Pace: r.Pace, Length: r.Length, Variant: r.Variant,
		Verdict: r.Verdict, Won: r.Won, Score: r.Score, Ticks: r.Ticks, Wave: r.Wave, LastWave: r.LastWave, Rank: r.Rank, NextRank: r.NextRank,
		ScoresSpeed: r.Speed, WalkedAway: r.Away, Outcome: (*syllabus.Outcome)(r.Lesson), Edition: r.Edition,
	}
	if r.Voyage != nil {
		s.Voyage = &game.Voyage{Upgrades: r.Voyage.Upgrades}
		for _, place := range r.Voyage.Route {
			s.Voyage.Stops = append(s.Voyage.Stops, game.Stop{Place: place})
		}
	}
	for _, figure := range r.Figures {
		s.Figures = append(s.Figures, game.Figure{Label: figure[0], Value: figure[1]})
	}
	if r.Recap != nil {
		s.Recap = &game.Recap{Learnt: r.Recap.Learnt, Almost: r.Recap.Almost}
	}
	if t := r.Typing; t != nil {
		s.Typing = &game.Typing{
			WPM: t.WPM, RawWPM: t.RawWPM, Accuracy: t.Accuracy, Consistency: t.Consistency, Speeds: t.Speeds, Errors: t.Errors, Missed: t.Missed,
			Asked: t.Asked, Right: t.Right, Questions: t.Questions, Pasted: t.Pasted, Origin: t.Origin,
		}
	}
	return s
}

// Placement returns the place that the game had when it ended.
func (r LastResult) Placement() history.Placement {
	return history.Placement{Place: r.Place, Games: r.Games, Best: r.Best}
}

func (r LastResult) valid() bool {
	t, lesson := r.Typing, r.Lesson
	switch {
	case !slices.Contains(board.ModeNames(), r.Spec.Mode), !game.Counts(r.Ticks, r.Wave, r.LastWave, r.Place, r.Games, r.Unlisted):
		return false
	case r.Voyage != nil && len(r.Voyage.Route) == 0:
		return false
	case t == nil:
		return lesson == nil && r.Recap == nil
	case r.Recap != nil && !haveAnswers(r.Recap.Learnt):
		return false
	case lesson != nil && !lesson.valid():
		return false
	}
	return haveAnswers(t.Missed) && game.Counts(slices.Concat(t.Speeds, t.Errors, []int{t.Asked, t.Right, t.Questions})...)
}

func (o *keptOutcome) valid() bool {
	return game.Within(o.Stars, 0, syllabus.MaxStars) && o.Learner.Progress.Valid() && slices.Contains(keyboard.Names(), o.Learner.Layout)
}

func haveAnswers(entries []wordfiles.Entry) bool {
	return !slices.ContainsFunc(entries, func(e wordfiles.Entry) bool { return len(e.Answers) == 0 })
}

var lastResults = store.PerPlayer[LastResult]{Path: persist.Dirs.Results, Valid: LastResult.valid}

// LastResult returns what is kept of a player's last game.
func (k *Keeper) LastResult(player string) (result LastResult, found bool) {
	result = lastResults.Of(k.Store, player)
	return result, result.Spec.Mode != ""
}

// KeepLastResult is for a job. A write that fails is not tried again: the game itself is in the history or waits for it,
// and the player hears of that.
func (k *Keeper) KeepLastResult(player string, result LastResult) {
	_ = lastResults.Update(k.Store, func(players map[string]LastResult) bool {
		players[player] = result
		return result.valid()
	})
}

// MergeLastResults merges two versions of results.json. Each player keeps their later game.
func MergeLastResults(files threeway.Versions[[]byte]) ([]byte, error) {
	return lastResults.Merge(files, func(results threeway.Versions[LastResult]) LastResult {
		if results.Theirs.Time.After(results.Mine.Time) {
			return results.Theirs
		}
		return results.Mine
	})
}
