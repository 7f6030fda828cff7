// Package cards is Cards, the daily review of a list's flashcards. It teaches a new card before it asks it, and keeps a
// missed one on the screen until its answer has been typed.
package cards

import (
	"encoding/json"
	"slices"
	"strings"

	"typelane/board/deck"
	"typelane/board/game"
	"typelane/board/learn"
	"typelane/board/typing"
	"typelane/input"
	"typelane/wordfiles/marking"
)

// Name is the mode's.
const Name = "cards"

// Mode describes Cards.
var Mode = game.Mode{
	Name: Name, Title: "Cards", About: "Flashcards: learn some new ones, and review those that are due.",
	Keys: game.TypingKeys, From: game.Wordfile, Format: game.Cards, Solo: true, Compact: true,
	Options: []game.Option{game.MatchOption},
	Group:   game.Study,
	Start:   start,
	Restore: restore,
	Still:   still,
	Variant: func(*game.Setup) game.Traits { return nil },
}

// patienceTicks is how long the clock runs after a key, so that a break is not counted as study.
const patienceTicks = 30 * game.TicksPerSecond

// glanceTicks is the least time in which a card can be read. An Enter that comes sooner was meant for the one before.
const glanceTicks = game.TicksPerSecond / 2

// A sitting is one game of Cards. Its deck is the whole list, so that any card's answer is recognised. Its exported
// fields are stored in the save.
type sitting struct {
	typing.Session
	// Queue has one turn for each card that is left. The first is on the screen.
	Queue queue `json:"queue"`
	// Mistake is what went wrong in this turn. The answer is then in view, and must be typed.
	Mistake mistake `json:"mistake,omitzero"`
	Hints   int     `json:"hints,omitempty"`
	// Last tells what came of the turn before.
	Last outcome `json:"last,omitzero"`
	// Learnt has the new cards that are done, and Almost counts the reviews that were nearly right.
	Learnt []int `json:"learnt"`
	Almost int   `json:"almost"`
	// Turns counts those that are over, and Waited the ticks since the last key.
	Turns  int `json:"turns"`
	Waited int `json:"waited"`

	// turnedAt is the tick at which the card came on the screen.
	turnedAt int
	agenda   learn.Agenda
	key      *marking.Key
	answers  answerIndex
}

// An outcome is what came of a turn. Days, unless it is 0, is how long it will be until the card is due again.
type outcome struct {
	Entry   int     `json:"entry"`
	Verdict verdict `json:"verdict"`
	Days    int     `json:"days,omitempty"`
}

func start(setup game.Setup) (game.Game, string, error) {
	session, schedules, agenda, err := typing.NewCardsSession(setup)
	if err != nil {
		return nil, "", err
	}
	entries, err := session.Deck().Due(schedules, agenda, &setup)
	if err != nil {
		return nil, "", err
	}
	s := &sitting{Session: session, agenda: agenda}
	for _, entry := range entries {
		schedule, met := schedules[s.Card(entry).Key()]
		s.Queue = append(s.Queue, firstTurn(entry, schedule.Box, met))
	}
	return s, s.Material(), nil
}

func restore(state []byte, material string) (game.Game, error) {
	s := &sitting{}
	if err := json.Unmarshal(state, s); err != nil {
		return nil, err
	}
	if err := s.Resume(material); err != nil {
		return nil, err
	}
	isCard := func(entry int) bool { return game.Within(entry, 0, s.Deck().Size()-1) }
	if s.Format != game.Cards || !game.Counts(s.Hints, s.Almost, s.Turns, s.Last.Days) || !game.Within(s.Waited, 0, patienceTicks) ||
		!isCard(s.Last.Entry) || !s.Last.Verdict.valid() || !s.Mistake.Verdict.valid() || !isCard(s.Mistake.Other) ||
		max(len(s.Mistake.Typed), len(s.Mistake.Retyped)) > input.MaxLine ||
		slices.ContainsFunc(s.Learnt, func(entry int) bool { return !isCard(entry) }) ||
		slices.ContainsFunc(s.Queue, func(t turn) bool { return !isCard(t.Entry) || !t.valid() }) {
		return nil, game.ErrImpossible
	}
	return s, nil
}

func (s *sitting) Save() ([]byte, error) { return json.Marshal(s) }

func (s *sitting) Over() bool { return len(s.Queue) == 0 }

func (s *sitting) Step() {
	if s.Waited < patienceTicks {
		s.Waited, s.Ticks = s.Waited+1, s.Ticks+1
	}
}

func (s *sitting) card() deck.Card { return s.Card(s.Queue[0].Entry) }

// copying reports whether the answer is in view.
func (s *sitting) copying() bool { return s.Queue[0].Stage == meeting || s.Mistake.Verdict != "" }

func (s *sitting) answerKey() *marking.Key {
	if s.key == nil {
		s.key = new(s.keyOf(s.card(), s.Match))
	}
	return s.key
}

func (s *sitting) keyOf(card deck.Card, match marking.Match) marking.Key {
	return marking.AnswerKey(card.Prompt, card.Entry().Answers, s.Origin.Marking, match)
}

// Do takes an answer only at Enter. One that cleared by itself would send the habitual Enter on to the next card.
func (s *sitting) Do(c game.Command) {
	if s.Over() {
		return
	}
	s.Waited = 0
	switch {
	case c.Action == game.Submit && s.Line == "" && (c.Cautious || s.Ticks-s.turnedAt < glanceTicks):
		// The player has not given up on a card that they have not seen.
	case c.Action == game.Submit:
		s.submit(strings.TrimSpace(string(s.Line)))
	case c.Action == game.Overrule:
		s.overrule()
	case c.Action == game.Hint && !s.copying():
		s.Hints = s.HintOn(s.card(), s.Hints+1).Letters
	case c.Char != 0 && (c.Char != ' ' || s.Line != ""):
		s.Line = s.Line.Insert(string(c.Char))
	default:
		s.Edit(c)
	}
}

func (s *sitting) submit(typed string) {
	isRight, _ := s.answerKey().Fit(typed)
	s.Line = ""
	switch {
	case s.copying() && isRight:
		s.endTurn(s.Mistake.Verdict)
	case s.copying():
		s.Mistake.Retyped = typed
	case isRight && s.Hints == 0:
		s.record(right)
		s.endTurn(right)
	case isRight:
		s.record(hinted)
		s.endTurn(hinted)
	default:
		s.Mistake = s.judge(typed)
		s.record(s.Mistake.Verdict)
	}
}

// record notes the verdict on the first try of a turn. Only the turns that change a card's schedule are reviews.
func (s *sitting) record(v verdict) {
	t, review := s.Queue[0], s.card().Review(v == right)
	review.Almost = v == almost
	if t.Stage == reviewing || v == right && t.Stage != learning {
		s.Reviews = append(s.Reviews, review)
	}
	switch {
	case v == almost:
		s.Almost++
	case v != right && t.Stage == reviewing:
		s.Missed = append(s.Missed, t.Entry)
	}
}

func (s *sitting) endTurn(v verdict) {
	t := s.Queue[0]
	if t.Stage == meeting {
		// From here on the card is due, and counts among the day's new ones, whatever becomes of this sitting.
		review := s.card().Review(false)
		review.Introduced, v = true, taught
		s.Reviews = append(s.Reviews, review)
	}
	s.Last, s.Mistake, s.Hints, s.key = outcome{Entry: t.Entry, Verdict: v}, mistake{}, 0, nil
	s.Turns, s.turnedAt = s.Turns+1, s.Ticks
	done := s.Queue.advance(v, s.Dealer.Seed+uint64(s.Turns))
	if !done {
		return
	}
	s.Cleared++
	s.Last.Days = learn.DaysAfter(t.Box, v == right)
	if t.Stage == confirming {
		s.Learnt = append(s.Learnt, t.Entry)
	}
}

// Dispute offers "I was right" for as long as a correction is in view. That is also the way past a card which the
// player's keyboard cannot type.
func (s *sitting) Dispute() (game.Dispute, bool) {
	if s.Over() || s.Mistake == (mistake{}) {
		return game.Dispute{}, false
	}
	return s.DisputeOf(s.Queue[0].Entry, s.Mistake.Typed), true
}

func (s *sitting) overrule() {
	if _, disputed := s.Dispute(); !disputed {
		return
	}
	switch t := s.Queue[0]; t.Stage {
	case reviewing:
		review := s.card().Review(true)
		review.Overruled = true
		s.Reviews = append(s.Reviews, review)
		s.Missed = slices.DeleteFunc(s.Missed, func(entry int) bool { return entry == t.Entry })
	case confirming, relearning:
		s.record(right)
	}
	if s.Mistake.Verdict == almost {
		s.Almost = max(s.Almost-1, 0)
	}
	s.Line = ""
	s.endTurn(right)
}

func (s *sitting) Actions() []*input.Action {
	return []*input.Action{game.Pause, game.Hint, input.DeleteWord, input.ClearLine}
}
