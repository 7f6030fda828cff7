package play

import (
	"typelane/board/game"
	"typelane/board/keyboard"
	"typelane/engine"
	"typelane/engine/cell"
	"typelane/engine/ui"
	"typelane/input"
	"typelane/scene/keeper"
	"typelane/scene/player"
	"typelane/scene/screen"
)

const (
	holdTicks     = engine.TicksPerSecond
	autosaveTicks = 4 * engine.TicksPerSecond
)

// play is a game on the screen.
type play struct {
	keys   *input.Bindings
	saves  *player.Saves
	dealer *player.Dealer
	open   Screens

	game      *keeper.Game
	hints     *ui.HintBar
	overruler overruler
	emulator  keyboard.Emulator
	// hold is the number of ticks for which a game that has just been resumed has yet to stand still.
	hold int
	// away tells that the player could not see the game, which then waits for a key.
	away          bool
	sinceSave     int
	width, height int
}

func (open Screens) play(game *keeper.Game) *play {
	s := &play{
		keys: open.Player.Keys, saves: open.Player.Saves, dealer: open.Player.Dealer, open: open,
		overruler: open.overruler(), emulator: open.Player.Settings.Emulator(),
		game: game, hints: ui.NewHintBar(screen.GameHints(open.Keys(), game.Actions())...), width: engine.MinWidth, height: engine.MinHeight,
	}
	game.SetEffects(open.Player.Settings.Values().Effects)
	s.saves.Play(game)
	s.saves.Save()
	return s
}

// Resume returns the screen of a saved game, which stands still for a moment so that the player can find their place.
func (open Screens) Resume(game *keeper.Game) engine.Scene {
	s := open.play(game)
	s.hold = holdTicks
	return s
}

// another leads from one game to the next. Ready? comes between them only if it has something to ask or to tell. With
// accepted, a saved game is replaced without a question.
func (open Screens) another(deal *player.Deal, accepted bool) engine.Transition {
	deal.HoldKeys()
	ready := open.ready(deal)
	ready.accepted = accepted && ready.daily == nil
	// Keys that came in the same read as this one must not reach Ready?, where q would quit.
	if deal.Err == nil && !ready.mustAsk() {
		if begun := ready.Advance(0); begun != (engine.Transition{}) {
			return begun
		}
	}
	return engine.Push(ready)
}

func (s *play) Advance(ticks int) engine.Transition {
	held := min(ticks, s.hold)
	s.hold -= held
	if !s.away && ticks > held {
		s.saves.MarkChanged()
		s.sinceSave += ticks - held
		for range ticks - held {
			s.game.Step()
		}
	}
	return s.finishOrSave()
}

// finishOrSave records a game that is over, and otherwise saves it if that is due.
func (s *play) finishOrSave() engine.Transition {
	if s.game.Over() {
		return engine.Restart(s.open.ending(s.game.Game, s.saves.Finish(), s.overruler.overruled))
	}
	if s.sinceSave >= autosaveTicks {
		s.sinceSave = 0
		s.saves.Save()
	}
	return engine.Transition{}
}

func (s *play) MinSize() (width, height int) { return screen.MinSize(s.game.Mode()) }

func (s *play) Wait() int {
	switch {
	case s.away:
		return 0
	case s.hold > 0:
		return s.hold
	}
	return min(s.game.Wait(s.width, s.height), autosaveTicks-s.sinceSave)
}

func (s *play) Handle(e engine.Event) engine.Transition {
	if e.Away && !s.away {
		s.away = true
		s.saves.Pause()
	}
	if e.Key == "" {
		return engine.Transition{} // Pasted text is not typing.
	}
	context := s.game.Mode().Keys
	command := game.Command{Action: gameAction(s.keys, context, e.Key, s.game.TabRestarts())}
	dispute, _ := s.game.Dispute()
	s.overruler.handle(command.Action, dispute)
	switch command.Action {
	case game.Restart:
		return s.restart()
	case game.Pause:
		s.saves.Pause()
		return engine.Restart(s.open.MainMenu())
	case input.Quit:
		return engine.Quit()
	}
	if context == game.TypingKeys {
		e.Key = s.emulator.Press(e.Key)
	}
	// Whoever sees a game stand still presses these keys to make it go on, and often more than once.
	command.Cautious = (s.away || s.hold > 0) && (e.Key == input.Enter || e.Key == input.Space)
	if s.away {
		s.away, s.hold = false, holdTicks
		if command.Cautious && context != game.TypingKeys {
			return engine.Transition{}
		}
	}
	if context == game.TypingKeys && command.Action == nil {
		command.Backspace = e.Key == input.Backspace
		// Typing starts the clock at once, or the held second would be free.
		if r, printable := e.Key.Char(); printable {
			command.Char = r
		}
		if command.Char != 0 && !command.Cautious {
			s.hold = 0
		}
	}
	s.saves.MarkChanged()
	s.game.Do(command)
	if format := s.game.Mode().Format; (format == game.Cards || format == game.Quiz) && (command.Action == game.Submit || command.Action == game.Overrule) && !s.game.Over() {
		s.saves.Checkpoint()
	}
	return s.finishOrSave()
}

// gameAction returns what a key does in a game. In a game that Tab restarts, Tab still keeps any binding but the hint.
func gameAction(keys *input.Bindings, context *input.Context, key input.Key, tabRestarts bool) *input.Action {
	action := keys.Action(context, key)
	if key == input.Tab && tabRestarts && (action == nil || action == game.Hint) {
		return game.Restart
	}
	return action
}

// restart gives up the game for another of its kind. If that cannot be dealt, this one goes on.
func (s *play) restart() engine.Transition {
	s.saves.Pause()
	return s.open.another(s.dealer.Again(s.game.Summary()), true)
}

func (s *play) Draw(g *cell.Grid) {
	s.width, s.height = g.Size()
	s.game.Draw(g)
	if g.Buttons() != nil {
		g.SetButtons(game.RaceButtons(s.keys))
	}
	stage := g.Stage()
	s.drawLastLine(&stage)
}

func (s *play) drawLastLine(g *cell.Grid) {
	width, height := g.Size()
	switch saveErr := s.saves.Failure(); {
	case s.away:
		g.IgnorePointer()
		g.OnClick(0, 0, width, height, string(input.Enter))
		g.Center(height-1, " Paused. Press Enter to go on. ", cell.Warn|cell.Bold|cell.Reverse)
	case s.hold > 0:
		g.Center(height-1, " Get ready… ", cell.Warn|cell.Bold|cell.Reverse)
	case saveErr != nil:
		g.Center(height-1, "Cannot save: "+cell.ClipStart(player.Shown(saveErr.Error()), width-14), cell.Bad|cell.Bold)
	default:
		if dispute, ok := s.game.Dispute(); !s.overruler.draw(g, dispute, ok) {
			s.hints.Draw(g)
		}
	}
}
