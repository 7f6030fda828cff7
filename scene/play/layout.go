package play

import (
	"slices"

	"typelane/board/keyboard"
	"typelane/engine"
	"typelane/engine/ui"
	"typelane/input"
	"typelane/scene/player"
	"typelane/scene/screen"
)

// A layoutStep is what the screen that recognises a layout is waiting for.
type layoutStep int

const (
	awaitingRow layoutStep = iota
	awaitingProbe
	awaitingAgreement
)

const (
	// The row counts as finished once the finger has rested. It may rest for longer while there are keys left.
	restInRow, restAfterRow = 5 * engine.TicksPerSecond / 2, engine.TicksPerSecond
	// longestRow ends a row that goes on and on.
	longestRow = 16
)

// layoutQuestion recognises the player's keyboard. Its keys are all fixed, since any letter may be part of a home row.
type layoutQuestion struct {
	screen.Base
	settings *player.Settings
	notices  *player.Notices
	done     func() engine.Transition

	step layoutStep
	row  []rune
	// rest is the ticks until the row counts as finished, or 0 while it is too short.
	rest        int
	recognition keyboard.Recognition
	// shown is the layout in the picture, which until the last step gives only its shape.
	shown *keyboard.Layout
	// puzzled tells that the last answer fitted no layout.
	puzzled bool
}

// askLayout returns the screen that recognises and stores the layout. It calls done unless the player backs out.
func (open Screens) askLayout(done func() engine.Transition) engine.Scene {
	s := &layoutQuestion{
		Base: open.Base(), settings: open.Player.Settings, notices: open.Player.Notices, done: done, shown: open.Player.Settings.Layout(),
	}
	if s.settings.Values().Emulate {
		s.step = awaitingAgreement // The keyboard is QWERTY, and says nothing about the layout that is wanted.
	}
	return s
}

func (s *layoutQuestion) Wait() int { return s.rest }

func (s *layoutQuestion) Advance(ticks int) engine.Transition {
	if s.rest > 0 && ticks >= s.rest {
		s.finishRow()
	}
	s.rest = max(s.rest-ticks, 0)
	return engine.Transition{}
}

func (s *layoutQuestion) Handle(e engine.Event) engine.Transition {
	s.notices.Dismiss()
	switch r, printable := e.Key.Char(); {
	case e.Key == input.Esc:
		return engine.Pop()
	case ui.Sideways(e.Key) != 0:
		s.pick(ui.Sideways(e.Key))
	case s.step == awaitingAgreement && e.Key == input.Enter:
		return s.agree()
	case s.step == awaitingProbe && printable:
		s.puzzled = !s.recognition.Answer(r)
		s.followRecognition()
	case s.step != awaitingRow:
	case printable:
		s.setRow(slices.Compact(append(s.row, r)))
	case e.Key == input.Backspace && len(s.row) > 0:
		s.setRow(s.row[:len(s.row)-1])
	case e.Key == input.Enter && len(s.row) > 0:
		s.finishRow() // Enter is where the row ends, so many a finger runs on to it.
	}
	return engine.Transition{}
}

func (s *layoutQuestion) setRow(row []rune) {
	s.row, s.rest, s.puzzled = row, 0, false
	switch {
	case len(row) >= longestRow:
		s.finishRow()
	case len(row) >= len(s.shown.Rows[keyboard.HomeRow]):
		s.rest = restAfterRow
	case len(row) >= keyboard.MinHomeRow:
		s.rest = restInRow
	}
}

func (s *layoutQuestion) finishRow() {
	s.recognition = keyboard.Recognise(string(s.row))
	s.row, s.rest, s.puzzled = nil, 0, len(s.recognition.Candidates) == 0
	if !s.puzzled {
		s.followRecognition()
	}
}

func (s *layoutQuestion) followRecognition() {
	s.step, s.shown = awaitingAgreement, s.recognition.Candidates[0]
	if _, open := s.recognition.Probe(); open {
		s.step = awaitingProbe
	}
}

// pick shows the layout before or after the one that is shown. The first press only leaves the recognition.
func (s *layoutQuestion) pick(direction int) {
	if s.step == awaitingAgreement {
		s.shown = keyboard.Named(screen.Next(keyboard.Names(), s.shown.Name, direction))
	}
	s.step, s.rest, s.puzzled = awaitingAgreement, 0, false
}

func (s *layoutQuestion) agree() engine.Transition {
	if err := s.settings.Set("layout", s.shown.Name); err != nil {
		s.notices.Add(err.Error())
		return engine.Transition{}
	}
	return s.done()
}
