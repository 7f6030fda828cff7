// Package scene is the game's screens, and line mode for terminals that have none.
package scene

import (
	"errors"
	"fmt"
	"io"
	"slices"
	"time"

	"typelane/engine"
	"typelane/persist"
	"typelane/scene/config"
	"typelane/wordfiles"
)

// Launch is what the command line asks for.
type Launch struct {
	Dirs   persist.Dirs
	Config *config.Config
	// Seed fixes every game's order and track, if it is set.
	Seed *uint64
	// Reading overrides the guesses for the configured wordfile.
	Reading wordfiles.Options
	// Text is a file with a passage for Sprint, or "-" for In.
	Text string
	// Dropped are files for Menu to store among the player's own, and select.
	Dropped []File
	// In is where "-" is read from. Out is for line mode, and Err gets notices once the terminal is restored.
	In       io.Reader
	Out, Err io.Writer
}

// errUnsaved means that a game in progress could not be saved. The cause has been reported.
var errUnsaved = errors.New("a game in progress was not saved")

// Menu opens the main menu, on the mode of the newest saved game.
func Menu(launch Launch) error {
	a := newApp(launch, time.Now)
	if err := a.readInput(); err != nil {
		return err
	}
	return a.run(a.openMenu())
}

// Play goes straight to the ready screen. If no game can be made, that is the error.
func Play(launch Launch) error {
	a := newApp(launch, time.Now)
	if err := a.readInput(); err != nil {
		return err
	}
	first := newReady(a, nil)
	first.fatal = true
	if first.err != nil {
		return first.err
	}
	err := a.run(engine.NewStack(newMainMenu(a), first))
	if errors.Is(err, engine.ErrNoTerminal) {
		first.await(true) // a bad file matters more than a missing terminal
	}
	if first.err != nil {
		return first.err
	}
	return err
}

func (a *app) openMenu() *engine.Stack {
	if saved := a.store.Saved(); len(saved) > 0 && !a.Config.FromFlag("mode") {
		_ = a.Config.Override("mode", saved[0]) // the name of a mode is always valid
	}
	// Reading these files is what tells the player if one is damaged.
	player := a.Config.Player
	a.store.Later(func() {
		a.store.Memory(player)
		a.store.Ghosts(player)
	})
	menu := newMainMenu(a)
	if menu.said = a.adoptDropped(); menu.said.text != "" {
		menu.cursor = "Start" // not Continue, which would go back to the old words
	}
	return engine.NewStack(menu)
}

func (a *app) run(stack *engine.Stack) error {
	err := engine.Run(engine.Program{
		Stack: stack, Inbox: a.mailbox.ready, Save: a.saveAll,
		Theme: func() string { return a.Config.Theme },
	})
	if errors.Is(err, engine.ErrNoTerminal) {
		err = fmt.Errorf("%w. Line mode works anywhere: typelane play fall --plain", err)
	}
	return a.close(err)
}

// close tells the player once more what went wrong, where it can be read at leisure.
func (a *app) close(err error) error {
	a.store.Wait()
	if crash := a.collectNotices(); err == nil {
		err = crash
	}
	writeBriefly(a.Err, func(w io.Writer) {
		for _, notice := range slices.Compact(a.notices) {
			fmt.Fprintln(w, "typelane:", notice)
		}
	})
	if err == nil && len(a.unsavedGames()) > 0 {
		return errUnsaved
	}
	return err
}

// writeBriefly gives up on a terminal that has stopped reading, which would otherwise keep the process alive.
func writeBriefly(w io.Writer, write func(io.Writer)) {
	done := make(chan struct{})
	go func() {
		defer close(done)
		write(w)
	}()
	select {
	case <-done:
	case <-time.After(time.Second):
	}
}
