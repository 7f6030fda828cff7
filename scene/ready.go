package scene

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"typelane/board"
	"typelane/engine"
	"typelane/engine/cell"
	"typelane/input"
	"typelane/scene/internal/widget"
)

// loadingPatience is how long a load may hold up the screen. Most end sooner, and never show their progress.
const loadingPatience = 40 * time.Millisecond

const continueKey input.Key = "c"

type ready struct {
	still
	prepared
	err     error
	loaded  chan func()
	loading bool
	percent int
	// eager begins the game as soon as it is loaded. fatal ends the program if it cannot be.
	eager, fatal bool
}

// newReady makes a game in the background: a drill of some misses, if they are given.
func newReady(a *app, drill *board.Typing) *ready {
	s := &ready{still: still{a}, loading: true, loaded: make(chan func(), 1)}
	prepare := a.preparer(drill, func(done, total int64) {
		a.mailbox.post(func() { s.percent = int(100 * done / total) })
	})
	a.background(func() func() {
		game, err := prepare()
		s.loaded <- func() { s.prepared, s.err, s.loading = game, err, false }
		return func() { s.await(true) }
	})
	s.await(false)
	return s
}

// await waits for the load, briefly or to its end.
func (s *ready) await(toTheEnd bool) {
	if !s.loading {
		return
	}
	var impatience <-chan time.Time
	if !toTheEnd {
		impatience = time.After(loadingPatience)
	}
	select {
	case finish := <-s.loaded:
		finish()
	case <-impatience:
	}
}

func (s *ready) Advance(int) engine.Transition {
	switch {
	case s.loading:
	case s.err != nil && s.fatal:
		return engine.Quit()
	case s.err == nil && s.eager:
		return engine.Restart(newPlay(s.app, s.begin(s.game)))
	}
	return engine.Transition{}
}

func (s *ready) Handle(e engine.Event) engine.Transition {
	action := s.menuAction(e)
	switch {
	case e.Key == continueKey && s.saved() != nil:
		return engine.Restart(resumePlay(s.app, s.saved()))
	case action == input.Select && s.err != nil:
		return engine.Pop()
	case action == input.Select:
		s.eager = true
		return s.Advance(0)
	}
	return leave(action)
}

func (s *ready) Draw(g *cell.Grid) {
	area := s.page(g, s.mode().Title)
	width := min(area.W, 72)
	var lines []message
	add := func(style cell.Style, texts ...string) {
		for _, text := range texts {
			for _, line := range cell.Wrap(text, width) {
				lines = append(lines, message{line, style})
			}
		}
	}
	hints := []widget.Hint{s.hint(input.Select, "begin")}
	switch {
	case s.loading:
		const bar = 30
		filled := s.percent * bar / 100
		add(cell.Bold, fmt.Sprintf("Loading… %d%%", s.percent), "")
		add(cell.Accent, strings.Repeat("█", filled)+strings.Repeat("·", bar-filled))
	case s.err != nil:
		add(cell.Bold, "This game cannot start.", "")
		add(cell.Bad, sentence(s.err.Error()))
		hints = nil
	default:
		add(cell.Good|cell.Bold, "Ready?")
		title := s.title
		if s.Config.FromFlag("player") {
			title = s.Config.Player + " · " + title
		}
		add(cell.Muted, cell.Clip(title, width), "")
		add(cell.Plain, s.text...)
		add(cell.Accent, "")
		add(cell.Accent, joined(s.keyNames(), width))
	}
	if s.saved() != nil {
		add(cell.Warn|cell.Bold, "")
		add(cell.Warn|cell.Bold, s.savedGame(s.saved()))
		add(cell.Warn|cell.Bold, s.savedChoices())
		hints = append(hints, widget.Hint{Key: string(continueKey), Does: "continue"})
	}
	if len(s.notes) > 0 {
		add(cell.Warn, "")
		add(cell.Warn, s.notes...)
	}
	// Where it does not all fit, the spacing goes first, and then the keys, which the game shows again.
	for _, spare := range []func(message) bool{
		func(line message) bool { return line.text == "" },
		func(line message) bool { return line.style == cell.Accent },
	} {
		if len(lines) > area.H {
			lines = slices.DeleteFunc(lines, spare)
		}
	}
	for i, line := range lines {
		area.Center(max(area.H-len(lines), 0)/2+i, line.text, line.style)
	}
	widget.Hints(g, append(hints, s.hint(input.Back, "back"), s.hint(input.Quit, "quit"))...)
}

func (s *ready) savedChoices() string {
	if s.err != nil {
		return "c continues it."
	}
	return "Enter replaces it; c continues it."
}

func (s *ready) keyNames() []string {
	var names []string
	for _, hint := range s.gameHints(s.game.Actions()) {
		if hint.Key != "" {
			names = append(names, hint.Key+" "+hint.Does)
		}
	}
	return names
}
