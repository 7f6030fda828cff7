package typing

import (
	"slices"

	"typelane/board/deck"
	"typelane/board/game"
	"typelane/board/learn"
	"typelane/wordfiles/marking"
)

// maxWrappedWidth is the widest prompt of a mode that wraps them: four lines of the smallest screen, less ragged ends.
const maxWrappedWidth = 190

// maxQuestionWidth is the widest prompt of Quiz, which scrolls.
const maxQuestionWidth = 1000

func blankSession(setup *game.Setup) Session {
	return Session{
		Source: setup.Source, Match: marking.Match(setup.Match), Manual: setup.Submit == "enter",
		Sealed: setup.Once && setup.Together,
		Dealer: deck.Dealer{Seed: setup.Seed}, Meter: newMeter(), ShownAccuracy: 100,
	}
}

// NewSession builds a deck of the prompts that fit on a row of the board, and starts a session with it.
func NewSession(setup game.Setup) (Session, error) { return newSession(setup, Columns, game.Survival) }

// NewSprintSession is NewSession for a mode that wraps its prompts, and ends after some words or seconds.
func NewSprintSession(setup game.Setup) (Session, error) {
	return newSession(setup, maxWrappedWidth, game.Sprint)
}

// NewQuizSession starts a session that deals each entry once, and keeps a Sheet.
func NewQuizSession(setup game.Setup) (Session, error) {
	return newSession(setup, maxQuestionWidth, game.Quiz)
}

// NewCardsSession starts a session whose deck is the whole list, and returns the schedules of its cards and
// what they ask today.
func NewCardsSession(setup game.Setup) (Session, learn.Cards, learn.Agenda, error) {
	s, err := newSession(setup, maxWrappedWidth, game.Cards)
	if err != nil {
		return s, nil, learn.Agenda{}, err
	}
	schedules, agenda := s.recall(&setup)
	return s, schedules, agenda, nil
}

func newSession(setup game.Setup, width int, usual game.Format) (Session, error) {
	s := blankSession(&setup)
	s.setFormat(game.Mode{From: game.Wordfile, Format: usual}.FormatOf(&setup))
	var err error
	if setup.Drill != nil {
		setup.Options = game.Options{}
		s.Origin = setup.Drill.Origin
		s.Source = s.Origin.Topic
		s.deck, s.notes, err = deck.Build(slices.Values(setup.Drill.Missed), &setup, width)
	} else {
		s.Origin = game.Origin{Topic: setup.Source, Marking: setup.List.Marking, File: setup.Wordfile}
		s.deck, s.notes, err = deck.Build(setup.List.All(), &setup, width)
	}
	if err != nil {
		return s, err
	}
	s.hidden, s.Effort = s.deck.Survey()
	if setup.Drill == nil {
		s.Source = game.ListName(setup.Source, setup.Reverse && s.hidden > 0)
		s.Origin.Topic, s.Origin.Cards = s.Source, s.hidden
	}
	switch {
	case usual == game.Cards:
	case setup.Revise:
		schedules, _ := s.recall(&setup)
		s.deck, err = s.deck.Reviewed(schedules, &setup)
	case setup.Due:
		err = s.dealDue(&setup)
	case setup.Practice && !setup.Once:
		s.practise(&setup)
	}
	if err == nil && s.Graded() && game.Within(setup.Questions, 1, s.deck.Size()-1) {
		s.deck, s.Dealer.Ordered = s.deck.First(setup.Questions, s.Dealer), true
	}
	s.reserve()
	return s, err
}

// NewTextSession starts a session that deals the words of a text in order.
func NewTextSession(setup game.Setup, text deck.Text) (Session, error) {
	s := blankSession(&setup)
	s.setFormat(game.Text)
	s.Source = game.ListName(setup.Source, false)
	s.Origin.Topic, s.Dealer.Ordered = s.Source, true
	var err error
	s.deck, s.notes, err = text.Deck(setup.Source)
	if err != nil {
		return s, err
	}
	_, s.Effort = s.deck.Survey()
	s.reserve()
	return s, nil
}
