// Package scene starts a launch: the menu, a game, line mode or a room. The screens are in the packages below it.
// Only Menu, Play, Plain and Host read anything from the process.
package scene

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"time"

	"typelane/board/deck"
	"typelane/engine"
	"typelane/persist"
	"typelane/scene/config"
	"typelane/scene/lists"
	"typelane/scene/menu"
	"typelane/scene/play"
	"typelane/scene/player"
	"typelane/scene/room"
	"typelane/scene/screen"
	"typelane/wordfiles"
)

// Launch is what the command line asks for.
type Launch struct {
	Dirs   persist.Dirs
	Config *config.Config
	// Seed fixes every game's order and track, if it is set.
	Seed *uint64
	// Reading overrides the guesses for the configured wordfile, or for Text.
	Reading wordfiles.Options
	// Text is a file with a passage, a book or quotations for Sprint, or "-" for In.
	Text string
	// Code is a file or a folder of source code. It takes the place of the wordfile, and of Text.
	Code string
	// Dropped are files for Menu to store among the player's own, and select.
	Dropped []File
	// Page is set in a browser, and is for Menu.
	Page *player.Page
	// Hosting is for Host, and for Host a Game in the menu.
	Hosting room.Hosting
	// In is where "-" is read from. Out is for line mode and the lines of a daily run, and Err gets notices once the terminal is restored.
	In       io.Reader
	Out, Err io.Writer
}

// File is a wordfile or a track that comes with no path, as one dropped on a web page does.
type File struct {
	Name string
	Data []byte
}

// Menu opens the main menu, which offers the newest saved game.
func Menu(launch Launch) error { return runMenu(launch, player.ProcessEnvironment(), engine.Run) }

// Play goes straight to the ready screen. If no game can be made, that is the error.
func Play(launch Launch) error { return runPlay(launch, player.ProcessEnvironment(), engine.Run) }

// Plain plays in line mode: it reads whole lines and writes no escape sequence. The end of the input or of ctx saves
// the game and leaves.
func Plain(ctx context.Context, launch Launch) error {
	return runPlain(ctx, launch, player.ProcessEnvironment())
}

// Host opens a room, and keeps it open until the host leaves. A headless one has no screen: it prints how to join, and
// lasts until ctx ends.
func Host(ctx context.Context, launch Launch) error {
	return runHost(ctx, launch, player.ProcessEnvironment(), engine.Run)
}

// Undo takes back the last change to a list, and returns a sentence that says what was undone. The player's records and
// options follow, as they do on a screen.
func Undo(launch Launch, nameOrPath string) (outcome string, err error) {
	p := newPlayer(launch, player.ProcessEnvironment())
	change, key, err := p.Editor.UndoNow(nameOrPath)
	if err == nil {
		outcome = lists.UndoneText(change, key)
	}
	return outcome, cmp.Or(err, closePlayer(p, launch.Err, p.Notices.All))
}

// runner runs a program on a player's terminal, as engine.Run does on the process's own.
type runner func(engine.Program) error

func newPlayer(launch Launch, environment player.Environment) *player.Player {
	return player.New(player.Setup{
		Environment: environment, Dirs: launch.Dirs, Config: launch.Config, Seed: launch.Seed, Reading: launch.Reading, Hosting: launch.Hosting,
		Page: launch.Page,
	})
}

// readSources takes in what the launch names to be typed.
func readSources(p *player.Player, launch Launch) error {
	if err := p.Library.ReadInput(launch.In, launch.Text); err != nil {
		return err
	}
	return p.Library.OpenCode(launch.Code)
}

// OpenMenu returns the player of a launch, and the program that opens on their main menu. The caller runs the program and
// then closes the player.
func OpenMenu(launch Launch, environment player.Environment) (*player.Player, engine.Program, error) {
	p := newPlayer(launch, environment)
	if err := readSources(p, launch); err != nil {
		return nil, engine.Program{}, err
	}
	first := firstMenu(p, launch.Page)
	return p, program(p, append([]engine.Scene{first}, takeFiles(p, first, launch)...)...), nil
}

func runMenu(launch Launch, environment player.Environment, run runner) error {
	p, screens, err := OpenMenu(launch, environment)
	if err != nil {
		return err
	}
	return runScreens(p, run, launch, screens)
}

// firstMenu returns the main menu as a launch finds it.
func firstMenu(p *player.Player, page *player.Page) *menu.Main {
	p.Saves.Survey()
	if page == nil || page.Link == nil {
		p.Saves.OfferNewest(page == nil) // Every drop and every reload of a page is a launch, and must leave the mode alone.
	}
	p.Records.Check()
	p.LastResults.Load()
	loadSave(context.Background(), p)
	first := menu.For(p).Main()
	if page != nil && page.Link != nil && page.Opened {
		first.PointAtStart() // Continue would go back to another game than the link's.
	}
	return first
}

// takeFiles deletes and stores what a page asks for. It returns a screen for each file that the player must be asked about.
func takeFiles(p *player.Player, first *menu.Main, launch Launch) (questions []engine.Scene) {
	if launch.Page != nil {
		for _, path := range launch.Page.Deleted {
			p.Drops.Discard(path, func(name string) { first.Announce(screen.Success("Deleted " + name + ".")) })
			p.Work.WaitWhileBusy(context.Background())
		}
	}
	selected := func(outcome string) {
		first.Announce(screen.Success(outcome))
		first.PointAtStart() // Continue would go back to the old words.
	}
	for _, file := range launch.Dropped {
		arrival := p.Drops.Inspect(file.Name, file.Data)
		if arrival == nil {
			continue
		}
		if question := lists.Screens(menu.For(p)).Arrival(arrival, selected); question != nil {
			questions = append(questions, question)
		}
		p.Work.WaitWhileBusy(context.Background())
	}
	return questions
}

// loadSave reads the selected mode's save before anything is shown, so that the first picture offers it.
func loadSave(ctx context.Context, p *player.Player) {
	p.Saves.Load()
	p.Work.WaitWhileBusy(ctx)
}

func runPlay(launch Launch, environment player.Environment, run runner) error {
	p := newPlayer(launch, environment)
	if err := readSources(p, launch); err != nil {
		return err
	}
	deal := p.Dealer.New()
	if deal.Err != nil && !leadsOn(deal) {
		return cmp.Or(deal.Err, closePlayer(p, launch.Err, p.Notices.All))
	}
	p.Saves.Survey()
	p.LastResults.Load()
	loadSave(context.Background(), p)
	ready := play.Screens(menu.For(p)).ReadyOrQuit(deal)
	err := runScreens(p, run, launch, program(p, menu.For(p).Main(), ready))
	if errors.Is(err, engine.ErrNoTerminal) {
		deal.Wait(context.Background()) // A bad file matters more than a missing terminal.
	} else if leadsOn(deal) {
		return err
	}
	return cmp.Or(deal.Err, err)
}

// leadsOn reports whether a deal that made no game has a screen for that: a question, the decks, the end of the day's
// cards, or a quiz that is in the way.
func leadsOn(deal *player.Deal) bool {
	return player.QuestionIn(deal.Err) != nil || deal.NeedsDeck || errors.Is(deal.Err, deck.ErrNothingDue) || errors.Is(deal.Err, player.ErrQuizSaved)
}

func runHost(ctx context.Context, launch Launch, environment player.Environment, run runner) error {
	p := newPlayer(launch, environment)
	err := readSources(p, launch)
	if err == nil {
		err = p.Party.OpenNow()
	}
	// The class list and the wordfile may each have a question. With no terminal or no answer, the error stands.
	for answered := !launch.Hosting.Headless; answered && player.QuestionIn(err) != nil; {
		answered = false
		failure := run(program(p, lists.Screens(menu.For(p)).AskThen(player.QuestionIn(err), func() { answered = true })))
		if failure != nil && !errors.Is(failure, engine.ErrNoTerminal) {
			err = failure
		} else if answered {
			err = p.Party.OpenNow()
		}
	}
	if err != nil {
		return cmp.Or(err, closePlayer(p, launch.Err, p.Notices.All))
	}
	if !launch.Hosting.Headless {
		err := run(program(p, menu.For(p).Lobby()))
		if errors.Is(err, engine.ErrNoTerminal) {
			err = errors.Join(err, errors.New("--headless hosts without one"))
		}
		return cmp.Or(err, closePlayer(p, launch.Err, p.Notices.All))
	}
	offer, rule := p.Party.Offer(), "The first guest leads."
	if offer.IsOpenQuiz() {
		rule = "Each guest takes the quiz once."
	}
	write(ctx, launch.Out, p.Party.Invitation().String()+rule+" Ctrl-C stops.\n")
	p.Party.Preview(offer.First, func(dealt player.Dealt) {
		if dealt.Err == nil {
			for _, note := range play.BriefingOf(dealt).Notes {
				p.Notices.Add(note)
			}
		}
	})
	for ctx.Err() == nil {
		select {
		case deliver := <-p.Work.Inbox():
			deliver()
		case <-ctx.Done():
		}
		for _, notice := range p.Notices.Unread() {
			write(ctx, launch.Err, "typelane: "+notice+"\n")
		}
		p.Notices.Dismiss()
	}
	return closePlayer(p, launch.Err, p.Notices.Unread)
}

func runScreens(p *player.Player, run runner, launch Launch, screens engine.Program) error {
	err := run(screens)
	if errors.Is(err, engine.ErrNoTerminal) {
		err = fmt.Errorf("%w. Line mode works anywhere: typelane play fall --plain", err)
	}
	err = cmp.Or(err, closePlayer(p, launch.Err, p.Notices.All))
	if launch.Page == nil {
		writeLast(launch.Out, p.Dailies.Parting())
	}
	return err
}

// program is a player's screens, the last on top, as the engine runs them.
func program(p *player.Player, scenes ...engine.Scene) engine.Program {
	return engine.Program{
		Stack: engine.NewStack(newTypeAhead(p.Work, scenes...)),
		Inbox: p.Work.Inbox(), Save: p.Saves.SaveAll, Theme: p.Settings.Theme, Clipboard: p.Clipboard.Take,
	}
}

// closePlayer closes a player and prints their notices, so that they can be read after the screen has gone.
func closePlayer(p *player.Player, errOut io.Writer, notices func() []string) error {
	err := p.Close()
	var text string
	for _, notice := range notices() {
		text += "typelane: " + notice + "\n"
	}
	writeLast(errOut, text)
	return err
}

// writeLast writes a text on the way out, where a terminal that has stopped reading must not keep the process alive.
func writeLast(out io.Writer, text string) {
	if text == "" {
		return
	}
	ctx, cancel := context.WithTimeout(context.Background(), time.Second)
	defer cancel()
	write(ctx, out, text)
}

// write writes a text, but gives up when ctx ends. It ignores errors, since there is nobody left to tell.
func write(ctx context.Context, out io.Writer, text string) {
	written := make(chan struct{})
	go func() {
		defer close(written)
		_, _ = io.WriteString(out, text)
	}()
	select {
	case <-written:
	case <-ctx.Done():
	}
}
