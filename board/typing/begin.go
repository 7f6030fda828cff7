package typing

import (
	"slices"

	"typelane/board/game"
	"typelane/wordfiles/marking"
)

// MaxWrappedWidth is the widest prompt of a mode that wraps them: four lines of the smallest screen, less ragged ends.
const MaxWrappedWidth = 190

func blankSession(setup *game.Setup) Session {
	return Session{
		Source: setup.Source, Match: marking.Match(setup.Match), Manual: setup.Submit == "enter",
		Sealed: setup.Once && setup.Together,
		Dealer: dealer{Seed: setup.Seed}, Meter: newMeter(), ShownAccuracy: 100,
	}
}

// NewSession builds a deck of the prompts that fit on a row of the board, and starts a session with it.
func NewSession(setup game.Setup) (Session, error) { return newSession(setup, Columns, game.Survival) }

// NewSprintSession is NewSession for a mode that wraps its prompts, and ends after some words or seconds.
func NewSprintSession(setup game.Setup) (Session, error) {
	return newSession(setup, MaxWrappedWidth, game.Sprint)
}

func newSession(setup game.Setup, width int, usual game.Format) (Session, error) {
	s := blankSession(&setup)
	s.setFormat(game.Mode{From: game.Wordfile, Format: usual}.FormatOf(&setup))
	var err error
	if setup.Drill != nil {
		setup.Options = game.Options{}
		s.Origin = setup.Drill.Origin
		s.Source = s.Origin.Topic
		s.deck, s.notes, err = buildDeck(slices.Values(setup.Drill.Missed), &setup, leftOut{width: width})
	} else {
		s.Origin = game.Origin{Topic: setup.Source, Marking: setup.List.Marking, File: setup.Wordfile}
		s.deck, s.notes, err = buildDeck(setup.List.All(), &setup, leftOut{width: width})
	}
	if err != nil {
		return s, err
	}
	s.hidden, s.Effort = s.deck.survey()
	if setup.Drill == nil {
		s.Source = game.ListName(setup.Source, setup.Reverse && s.hidden > 0)
		s.Origin.Topic, s.Origin.Cards = s.Source, s.hidden
	}
	if setup.Due {
		err = s.dealDue(&setup)
	} else if setup.Practice && !setup.Once {
		s.practise(&setup)
	}
	if err == nil && s.Graded() && setup.Questions > 0 {
		s.keepFirst(setup.Questions)
	}
	s.reserve()
	return s, err
}

// NewTextSession starts a session that deals the words of a text in order.
func NewTextSession(setup game.Setup, text Text) (Session, error) {
	s := blankSession(&setup)
	s.setFormat(game.Text)
	s.Source = game.ListName(setup.Source, false)
	s.Origin.Topic, s.Dealer.Ordered = s.Source, true
	setup.Options = game.Options{}
	var err error
	if s.deck, s.notes, err = buildDeck(text.entries(), &setup, leftOut{unseen: text.Unseen, keepsAll: true}); err != nil {
		return s, err
	}
	_, s.Effort = s.deck.survey()
	s.reserve()
	return s, nil
}

func (s *Session) practise(setup *game.Setup) {
	var note string
	s.Retry = true
	if s.hidden > 0 {
		s.deck, note = s.deck.byDueDate(s.recall(&setup.Memory), setup.Today, setup.Seed)
		s.Dealer.Ordered = true
	} else {
		s.deck, note = s.deck.byWeakKeys(setup.Memory.Keys, setup.Seed)
	}
	s.notes = append(s.notes, note)
}
