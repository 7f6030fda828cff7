package typing

import (
	"math"
	"slices"
	"strings"

	"typelane/board/internal/rules"
	"typelane/board/learn"
	"typelane/input"
	"typelane/wordfiles"
)

const (
	streakStep     = 5
	mostMultiplier = 5
	// spareRoom is kept in lists that a tick may append to, so that it need not allocate.
	spareRoom = 256
)

// Session is the state that every typing game has. Its exported fields are stored in the save.
type Session struct {
	Source string       `json:"source"`
	Origin rules.Origin `json:"origin"`
	Match  string       `json:"match"`
	// Manual tells that nothing clears without a submission.
	Manual bool `json:"manual"`
	// Retry brings missed entries back.
	Retry bool `json:"retry"`
	// Quiz deals each entry once, and no miss ends it.
	Quiz bool `json:"quiz"`
	// Effort is the work that an average entry is, in percent of a common English word.
	Effort int `json:"effort"`

	Dealer     dealer     `json:"dealer"`
	Meter      meter      `json:"meter"`
	Line       input.Line `json:"line"`
	Ticks      int        `json:"ticks"`
	Score      int        `json:"score"`
	Cleared    int        `json:"cleared"`
	Streak     int        `json:"streak"`
	BestStreak int        `json:"bestStreak"`
	// Missed lists an entry each time that it is missed.
	Missed  []int          `json:"missed"`
	Reviews []learn.Review `json:"reviews"`
	// The status line's figures change only with a key or with the clock, which spares frames.
	ShownWPM      int `json:"shownWpm"`
	ShownAccuracy int `json:"shownAccuracy"`

	deck   deck
	notes  []string
	hidden int
}

// NewSession builds the deck and starts a session with it.
func NewSession(setup rules.Setup) (Session, error) {
	s := Session{
		Source: setup.Source, Match: setup.Match, Manual: setup.Submit == "enter", Quiz: setup.Once,
		Dealer: dealer{Seed: setup.Seed, Finite: setup.Once}, Meter: newMeter(), ShownAccuracy: 100,
	}
	var err error
	switch {
	case setup.Drill != nil:
		setup.Options = rules.Options{}
		s.Origin, s.Retry, s.Quiz, s.Dealer.Finite = setup.Drill.Origin, true, false, true
		s.deck, s.notes, err = buildDeck(slices.Values(setup.Drill.Missed), &setup)
	case setup.Passage != "":
		setup.Options = rules.Options{}
		s.Quiz, s.Dealer.Ordered, s.Dealer.Finite = true, true, true
		s.deck, s.notes, err = buildDeck(func(yield func(wordfiles.Entry) bool) {
			for word := range strings.FieldsSeq(setup.Passage) {
				if !yield(wordfiles.Entry{Prompt: word}) {
					return
				}
			}
		}, &setup)
	default:
		s.Origin = rules.Origin{Topic: setup.Source, Glosses: setup.List.Glosses}
		s.deck, s.notes, err = buildDeck(setup.List.All(), &setup)
	}
	if err != nil {
		return s, err
	}
	s.hidden, s.Effort = s.deck.survey()
	if setup.Drill == nil {
		s.Origin.Cards = s.hidden
	}
	if setup.Reverse && s.hidden > 0 {
		s.Source += " (reversed)"
		s.Origin.Topic = s.Source
	}
	if setup.Practice && !setup.Once {
		s.practise(&setup)
	}
	s.reserve()
	return s, nil
}

func (s *Session) practise(setup *rules.Setup) {
	var note string
	if s.Retry = true; s.hidden > 0 {
		s.deck, note = s.deck.byDueDate(setup.Memory.Topics[s.Origin.Topic].Cards, s.hidden, setup.Today, setup.Seed)
		s.Dealer.Ordered = true
	} else {
		s.deck, note = s.deck.byWeakKeys(setup.Memory.Keys, setup.Seed)
	}
	s.notes = append(s.notes, note)
}

// Resume checks a session that was read from a save, and gives it its deck.
func (s *Session) Resume(material string) (err error) {
	if s.deck, err = openDeck(material); err != nil {
		return err
	}
	size := s.deck.size()
	if !rules.Counts(s.Ticks, s.Score, s.Cleared, s.Streak, s.BestStreak, s.ShownWPM, s.Origin.Cards) ||
		!rules.Within(s.Effort, leastEffort, mostEffort) || !rules.Within(s.ShownAccuracy, 0, 100) ||
		!slices.Contains(Matches(), s.Match) || len(s.Line) > input.MaxLine ||
		!s.Dealer.valid(size) || !s.Meter.valid() || s.Meter.Active > s.Ticks ||
		slices.ContainsFunc(s.Missed, func(entry int) bool { return !s.Holds(entry) }) {
		return rules.ErrImpossible
	}
	s.reserve()
	return nil
}

func (s *Session) reserve() {
	s.Missed = slices.Grow(s.Missed, spareRoom)
	s.Reviews = slices.Grow(s.Reviews, spareRoom)
	s.Dealer.Retries = slices.Grow(s.Dealer.Retries, mostRetries-len(s.Dealer.Retries))
}

// Material is the deck, to be stored beside the save.
func (s *Session) Material() string { return s.deck.text }

// HasHidden reports whether a new session's deck has any hidden answers.
func (s *Session) HasHidden() bool { return s.hidden > 0 }

// Holds reports whether the deck has such an entry.
func (s *Session) Holds(entry int) bool { return rules.Within(entry, 0, s.deck.size()-1) }

// Card returns an entry of the deck.
func (s *Session) Card(entry int) Card { return s.deck.card(entry) }

// Peek returns the card that Deal would, if there is one left.
func (s *Session) Peek() (Card, bool) {
	entry, _, ok := s.Dealer.peek(s.deck.size())
	return s.deck.card(entry), ok
}

// Deal returns the next entry, if there is one left.
func (s *Session) Deal() (entry int, ok bool) { return s.Dealer.deal(s.deck.size()) }

// Undealt is the number of prompts still to come, or -1 if they never end.
func (s *Session) Undealt() int {
	if !s.Dealer.Finite {
		return -1
	}
	return s.deck.size() - s.Dealer.Dealt + len(s.Dealer.Retries)
}

// Multiplier is what the streak makes a character worth.
func (s *Session) Multiplier() int { return min(1+s.Streak/streakStep, mostMultiplier) }

// tick advances the clock. Only ticks with something to type count towards speed.
func (s *Session) tick(active bool, progress int) {
	s.Ticks++
	if active {
		s.Meter.Active++
	}
	if s.Ticks%rules.TicksPerSecond == 0 {
		s.showSpeed(progress)
	}
}

// Speed is the WPM that this many correct characters make.
func (s *Session) Speed(chars int) float64 { return s.Meter.wpm(chars) }

func (s *Session) showSpeed(chars int) { s.ShownWPM = int(min(math.Round(s.Meter.wpm(chars)), 9999)) }

func (s *Session) showAccuracy() { s.ShownAccuracy = int(s.Meter.accuracy()) }

// edit applies a command that shortens the line, and reports whether it was one.
func (s *Session) edit(c rules.Command) bool {
	switch {
	case c.Backspace:
		s.Line = s.Line.Backspace()
	case c.Action == input.DeleteWord:
		s.Line = s.Line.DeleteWord()
	case c.Action == input.ClearLine:
		s.Line = ""
	default:
		return false
	}
	s.Meter.LastKey = -1
	return true
}

// hit counts a correct word of this length, worth this many characters, and returns its points.
func (s *Session) hit(length, worth int) int {
	points := worth * s.Multiplier()
	s.Score = min(s.Score+points, rules.MostCount)
	s.Cleared++
	s.Streak++
	s.BestStreak = max(s.BestStreak, s.Streak)
	s.Meter.word(length)
	return points
}

func (s *Session) review(c Card, right bool) {
	if c.Hidden() {
		s.Reviews = append(s.Reviews, learn.Review{Prompt: c.Prompt, Right: right})
	}
}

// matchFor resolves the match option for one card.
func (s *Session) matchFor(c Card) string {
	switch {
	case s.Match != matchAuto:
		return s.Match
	case c.Hidden():
		return matchIgnoreCase
	}
	return matchExact
}

// TakeLesson returns what play has shown since the last call.
func (s *Session) TakeLesson() learn.Lesson {
	lesson := learn.Lesson{Topic: s.Origin.Topic, Entries: s.Origin.Cards, Keys: s.Meter.Untaught, Reviews: s.Reviews}
	s.Meter.Untaught, s.Reviews = learn.Keys{}, nil
	s.reserve()
	return lesson
}

// Notes tells what is special about a new session's deck.
func (s *Session) Notes() []string { return s.notes }

// Summary fills in what all typing modes report.
func (s *Session) Summary() rules.Summary {
	figures := s.Meter.figures()
	figures.Origin = s.Origin
	listed := map[int]bool{}
	for _, entry := range s.Missed {
		if !listed[entry] {
			listed[entry] = true
			figures.Missed = append(figures.Missed, s.Card(entry).entry())
		}
	}
	summary := rules.Summary{Source: s.Source, Score: s.Score, Ticks: s.Ticks, Typing: &figures}
	switch {
	case s.Quiz:
		summary.Length = "once"
	case s.Dealer.Finite:
		summary.Length = "drill"
	}
	return summary
}
