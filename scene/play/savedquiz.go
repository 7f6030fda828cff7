package play

import (
	"typelane/engine"
	"typelane/engine/cell"
	"typelane/engine/ui"
	"typelane/input"
	"typelane/scene/player"
	"typelane/scene/screen"
)

// savedQuiz stands in the way of a game that would show the answers of a quiz in progress.
type savedQuiz struct {
	screen.Base
	saves  *player.Saves
	dealer *player.Dealer
	open   Screens

	// list is the name of the quiz's list, and mode that of its mode.
	list, mode string
	// asking tells that the player is asked whether to give up.
	asking bool
}

func (open Screens) savedQuiz(preview *player.Preview) *savedQuiz {
	p := open.Player
	return &savedQuiz{
		Base: open.Base(), saves: p.Saves, dealer: p.Dealer, open: open,
		list: preview.List, mode: preview.Secrecy.SavedMode(),
	}
}

func (s *savedQuiz) Handle(e engine.Event) engine.Transition {
	switch action := s.Keys.MenuAction(e); {
	case e.Key == "":
	case s.asking:
		s.asking = false
		if screen.YesKey.Has(e.Key) {
			s.saves.GiveUpQuizzes(s.list, func() { s.Then(s.dealAnew) })
		}
	case action == input.Select, screen.ContinueKey.Has(e.Key):
		s.saves.Return(s.mode)
		s.Then(s.resume)
	case screen.GiveUpKey.Has(e.Key):
		s.asking = true
	default:
		return ui.Leave(action)
	}
	return s.Advance(0)
}

func (s *savedQuiz) dealAnew() engine.Transition { return engine.Replace(s.open.ready(s.dealer.New())) }

func (s *savedQuiz) resume() engine.Transition {
	if s.saves.Current() == nil {
		return engine.Pop() // Another window has ended it.
	}
	return engine.Restart(s.open.Resume(s.saves.Current()))
}

func (s *savedQuiz) Draw(g *cell.Grid) {
	const maxWidth = 56
	text, style := "A quiz on "+s.list+" is not finished, and this game would show its answers.", cell.Plain
	hints := []ui.Hint{s.Keys.Hint(input.Select, "go on with it"), screen.GiveUpKey.Hint(), s.Keys.Hint(input.Back, "back")}
	if s.asking {
		text, style = screen.GiveUpQuestion, cell.Warn|cell.Bold
		hints = []ui.Hint{{Key: screen.YesKey.Hint().Key, Does: "give it up"}, {Key: "Esc", Does: "keep it"}}
	}
	stage, width, fixed := s.Frame.Column(g, maxWidth)
	lines := append(append([]ui.Line{nil}, ui.Wrap(text, style, width)...), nil)
	s.Frame.Panel(stage.Middle(stage.W, fixed+len(lines)), "A quiz is saved").CenterLines(lines)
	ui.PanelHints(g, hints...)
}
