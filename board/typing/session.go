// Package typing has the rules that the typing modes share: the typed line, what it answers, and the meter that measures it.
package typing

import (
	"math"
	"slices"

	"typelane/board/deck"
	"typelane/board/game"
	"typelane/board/learn"
	"typelane/input"
	"typelane/wordfiles/marking"
)

const (
	// StreakStep is how many words in a row raise the multiplier by one.
	StreakStep = 5
	// MaxMultiplier is the highest multiplier.
	MaxMultiplier = 5
	// spareRoom is kept in lists that a tick may append to, so that it need not allocate.
	spareRoom = 256
)

// Session is the state that every typing game has. Its exported fields are stored in the save.
type Session struct {
	Source string        `json:"source"`
	Origin game.Origin   `json:"origin"`
	Match  marking.Match `json:"match"`
	// Manual tells that nothing clears without a submission.
	Manual bool `json:"manual"`
	// Retry brings missed entries back.
	Retry  bool        `json:"retry"`
	Format game.Format `json:"format"`
	// Ungraded marks a quiz that was begun before quizzes kept a Sheet.
	Ungraded bool `json:"ungraded,omitempty"`
	formatFlags
	// Sealed marks a quiz that others are still taking, so that no answer may be shown.
	Sealed bool `json:"sealed,omitempty"`
	// Effort is the work of an average entry, in percent of a common English word.
	Effort int `json:"effort"`

	Dealer     deck.Dealer `json:"dealer"`
	Meter      meter       `json:"meter"`
	Line       input.Line  `json:"line"`
	Ticks      int         `json:"ticks"`
	Score      int         `json:"score"`
	Cleared    int         `json:"cleared"`
	Streak     int         `json:"streak"`
	BestStreak int         `json:"bestStreak"`
	// Hinted counts the cleared words that took a hint, and Revealed their letters that it showed.
	Hinted     int `json:"hinted"`
	Revealed   int `json:"revealed"`
	WrongTries int `json:"wrongTries"`
	// Missed lists an entry each time that it is missed.
	Missed  []int          `json:"missed"`
	Reviews []learn.Review `json:"reviews"`
	Sheet   []graded       `json:"sheet,omitempty"`
	// Disputed is the wrong verdict that can be overruled, and Accepted those that were.
	Disputed graded   `json:"disputed,omitzero"`
	Accepted []graded `json:"accepted,omitempty"`
	// The status line's figures change only with a key or with the clock, which spares frames.
	ShownWPM      int `json:"shownWpm"`
	ShownAccuracy int `json:"shownAccuracy"`

	game.Events `json:"-"`

	deck   deck.Deck
	extras []string
	notes  []string
	hidden int
	// adopted goes into the first evidence. It is found again by the next game if it is lost, so it is not saved.
	adopted []learn.Review
}

// Resume checks a session that was read from a save, and gives it its deck.
func (s *Session) Resume(material string) (err error) {
	s.deck, err = deck.Open(material)
	if err != nil {
		return err
	}
	s.migrateFormat()
	size := s.deck.Size()
	if !slices.Contains(game.Formats(), s.Format) || s.Format.Finite() != s.Dealer.Finite ||
		!game.Counts(s.Ticks, s.Score, s.Cleared, s.Streak, s.BestStreak, s.ShownWPM, s.Origin.Cards, s.WrongTries) ||
		!game.Within(s.Hinted, 0, s.Cleared) || !game.Within(s.Revealed, 0, s.Meter.Chars) ||
		!game.Within(s.Effort, deck.MinEffort, deck.MaxEffort) || !game.Within(s.ShownAccuracy, 0, 100) ||
		!slices.Contains(marking.Matches(), string(s.Match)) || len(s.Line) > input.MaxLine ||
		!s.Dealer.Valid(size) || !s.verdictsValid() || !s.Meter.valid() || s.Meter.Active > s.Ticks ||
		slices.ContainsFunc(s.Missed, func(entry int) bool { return !s.Holds(entry) }) {
		return game.ErrImpossible
	}
	s.reserve()
	return nil
}

// reserve makes room in the lists that a tick may append to.
func (s *Session) reserve() {
	s.Missed = slices.Grow(s.Missed, spareRoom)
	s.Reviews = slices.Grow(s.Reviews, spareRoom)
	if s.Graded() {
		s.Sheet = slices.Grow(s.Sheet, spareRoom)
	}
	s.Dealer.Reserve()
}

// Deck returns the cards that the session deals.
func (s *Session) Deck() deck.Deck { return s.deck }

// Material is the deck, to be stored beside the save.
func (s *Session) Material() string { return s.deck.Text() }

// HasHidden reports whether a new session's deck has any hidden answers.
func (s *Session) HasHidden() bool { return s.hidden > 0 }

// UseExtras gives the session some words to copy that are never dealt. They are the entries from -1 downwards.
func (s *Session) UseExtras(words []string) { s.extras = words }

// Holds reports whether there is such an entry.
func (s *Session) Holds(entry int) bool { return game.Within(entry, -len(s.extras), s.deck.Size()-1) }

// Card returns an entry of the deck, or an extra.
func (s *Session) Card(entry int) deck.Card {
	if entry < 0 {
		return deck.Card{Prompt: s.extras[-1-entry]}
	}
	return s.deck.Card(entry)
}

// Deal returns the next entry, if there is one left.
func (s *Session) Deal() (entry int, ok bool) { return s.Dealer.Deal(s.deck.Size()) }

// Undealt is the number of prompts still to come, or -1 if they never end.
func (s *Session) Undealt() int {
	if !s.Format.Finite() {
		return -1
	}
	return s.deck.Size() - s.Dealer.Dealt + len(s.Dealer.Retries)
}

// Multiplier is what the streak makes a character worth.
func (s *Session) Multiplier() int { return min(1+s.Streak/StreakStep, MaxMultiplier) }

// tick advances the clock. Only ticks with something to type count towards speed.
func (s *Session) tick(active bool, progress int) {
	s.Ticks++
	if active {
		s.Meter.Active++
	}
	if s.Ticks%game.TicksPerSecond == 0 {
		s.showSpeed(progress)
	}
}

// Speed is the WPM that this many correct characters make.
func (s *Session) Speed(chars int) float64 { return s.Meter.wpm(chars) }

func (s *Session) showSpeed(chars int) { s.ShownWPM = int(min(math.Round(s.Meter.wpm(chars)), 9999)) }

func (s *Session) showAccuracy() {
	if s.Meter.Right+s.Meter.Wrong > 0 {
		s.ShownAccuracy = int(s.Meter.accuracy())
	}
}

// erases reports whether a command shortens the line.
func erases(c game.Command) bool {
	return c.Backspace || c.Action == input.DeleteWord || c.Action == input.ClearLine
}

// Edit applies a command that erases, and ignores any other.
func (s *Session) Edit(c game.Command) {
	switch {
	case c.Backspace:
		s.Line = s.Line.Backspace()
	case c.Action == input.DeleteWord:
		s.Line = s.Line.DeleteWord()
	case c.Action == input.ClearLine:
		s.Line = ""
	default:
		return
	}
	s.Meter.LastKey = -1
}

// Award adds points to the score.
func (s *Session) Award(points int) { s.Score = min(s.Score+points, game.MaxCount) }

// Graded reports whether the session keeps a Sheet.
func (s *Session) Graded() bool { return s.Format == game.Quiz && !s.Ungraded }

// setFormat also tells the dealer whether to stop at the end of the deck.
func (s *Session) setFormat(format game.Format) {
	s.Format, s.Dealer.Finite, s.Retry = format, format.Finite(), format.UntilAnswered()
}

// hit counts a correct word of this length.
func (s *Session) hit(length, points int) {
	s.Award(points)
	s.Cleared++
	s.Streak++
	s.BestStreak = max(s.BestStreak, s.Streak)
	s.Meter.word(length)
}

func (s *Session) review(c deck.Card, right bool) {
	if c.Hidden() {
		review := c.Review(right)
		review.Introduced = s.Format == game.Cards
		s.Reviews = append(s.Reviews, review)
	}
}
