package typing

import (
	"slices"
	"strings"

	"typelane/board/internal/rules"
	"typelane/wordfiles"
)

// ReversedSuffix ends the name of a source that is played in reverse. It is part of the keys of stored bests, ghosts and cards.
const ReversedSuffix = " (reversed)"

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
		s.Origin, s.Retry, s.Quiz, s.Dealer.Finite = rules.OriginOf(setup.Drill), true, false, true
		s.Source = s.Origin.Topic
		s.deck, s.notes, err = buildDeck(slices.Values(setup.Drill.Missed), &setup)
	case setup.Passage != "":
		setup.Options = rules.Options{}
		s.Origin.Topic, s.Quiz, s.Dealer.Ordered, s.Dealer.Finite = s.Source, true, true, true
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
		s.Source += ReversedSuffix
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
	s.Retry = true
	if s.hidden > 0 {
		s.deck, note = s.deck.byDueDate(setup.Memory.Topics[s.Origin.Topic].Cards, setup.Today, setup.Seed)
		s.Dealer.Ordered = true
	} else {
		s.deck, note = s.deck.byWeakKeys(setup.Memory.Keys, setup.Seed)
	}
	s.notes = append(s.notes, note)
}
