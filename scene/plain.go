package scene

import (
	"bufio"
	"cmp"
	"context"
	"io"
	"math"
	"slices"
	"strings"
	"time"

	"typelane/board/game"
	"typelane/engine"
	"typelane/engine/cell"
	"typelane/engine/crash"
	"typelane/input"
	"typelane/scene/keeper"
	"typelane/scene/lists"
	"typelane/scene/play"
	"typelane/scene/player"
	"typelane/scene/screen"
)

// plain is line mode. It has no loop to keep free, so it waits for the disk itself.
type plain struct {
	settings *player.Settings
	saves    *player.Saves
	notices  *player.Notices
	editor   *player.Editor
	dealer   *player.Dealer
	work     *player.Work

	now func() time.Time
	// ctx ends when the player interrupts the game.
	ctx   context.Context
	out   io.Writer
	lines chan string
}

func runPlain(ctx context.Context, launch Launch, environment player.Environment) error {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	parts := newPlayer(launch, environment)
	if err := parts.Library.OpenCode(launch.Code); err != nil {
		return err
	}
	p := &plain{
		settings: parts.Settings, saves: parts.Saves, notices: parts.Notices, editor: parts.Editor, dealer: parts.Dealer,
		work: parts.Work, now: environment.Now, ctx: ctx, out: launch.Out, lines: make(chan string),
	}
	go p.read(launch.In)
	var err error
	panicked := crash.Guard(func() {
		if p.saves.ClassicOnly() {
			p.print("Your saved arcade game needs the full screen. It is kept, and Continue offers it there after this one.")
		}
		loadSave(ctx, parts)
		err = p.play()
	})
	p.saves.SaveAll(panicked != nil)
	// The notices that were dismissed have been printed already.
	return cmp.Or(panicked, err, closePlayer(parts, launch.Err, p.notices.Unread))
}

// read sends each line of the input to p.lines, and drops the rest of a line that is too long.
func (p *plain) read(in io.Reader) {
	defer close(p.lines)
	reader := bufio.NewReader(in)
	for {
		text, more, err := reader.ReadLine()
		line := cell.Clean(string(input.Line("").Insert(string(text))))
		for more && err == nil {
			_, more, err = reader.ReadLine()
		}
		if err != nil {
			return
		}
		select {
		case p.lines <- strings.TrimSpace(line):
		case <-p.ctx.Done():
			return
		}
	}
}

// print writes lines, after any notices. It stays interruptible when nobody reads the output.
func (p *plain) print(lines ...string) {
	p.work.Deliver()
	if notices := screen.Sentences(p.notices.Unread()); notices != "" {
		lines = append(strings.Split(notices, "\n"), lines...)
		p.notices.Dismiss()
	}
	var text strings.Builder
	for _, line := range lines {
		text.WriteString(cell.Clean(line) + "\n")
	}
	write(p.ctx, p.out, text.String())
}

// ask prints some lines and waits for an answer. None comes if the input has ended or the player has interrupted.
func (p *plain) ask(lines ...string) (answer string, ok bool) {
	p.print(lines...)
	select {
	case answer, ok = <-p.lines:
	case <-p.ctx.Done():
	}
	return answer, ok
}

// play asks Ready? until the player leaves or has played a game.
func (p *plain) play() error {
	for {
		p.saves.Refresh()
		p.work.WaitWhileBusy(p.ctx)
		deal := p.dealer.New()
		deal.Wait(p.ctx)
		if !deal.Done() {
			return nil
		}
		err := deal.Err
		if err != nil && p.saves.Current() == nil {
			return err
		}
		answer, ok := p.ask(p.readyLines(deal.Dealt)...)
		answer = strings.ToLower(answer)
		switch {
		case !ok, answer == "n", answer == "no":
			return nil
		case answer == "c" && p.saves.Current() != nil:
			p.run(p.saves.Current())
			return nil
		case answer == "a":
			p.addWords()
		case answer != "" && answer != "y" && answer != "yes":
		case err != nil:
			return err
		default:
			p.run(p.saves.Begin(deal.Game))
			return nil
		}
	}
}

// readyLines returns the text of Ready? for a new game.
func (p *plain) readyLines(dealt player.Dealt) []string {
	var lines []string
	if dealt.Err != nil {
		lines = []string{"No new game can start: " + screen.Sentence(dealt.Err.Error())}
	} else {
		brief := play.BriefingOf(dealt)
		lines = slices.Concat([]string{p.settings.Mode().Title + ": " + brief.Title}, brief.Text, []string{"Press Enter after each word."}, brief.Notes)
		if brief.Columns != "" {
			lines = append(lines, brief.Columns)
		}
		if slices.Contains(dealt.Game.Actions(), game.Hint) {
			lines = append(lines, "A line with just ? gives a hint.")
		}
	}
	if saved := p.saves.Current(); saved != nil {
		lines = append(lines, screen.SavedGame(saved, p.settings.Values().Player)+" Enter replaces it; c continues it.")
	}
	return append(lines, "Ready? Enter or y starts, a adds words first, n leaves.")
}

func (p *plain) addWords() {
	adder := lists.NewAdder(p.editor)
	p.work.WaitWhileBusy(p.ctx)
	lines := []string{"Type a word, or a prompt and its answers with commas between. An empty line ends."}
	for {
		line, _ := p.ask(lines...)
		if line == "" {
			return
		}
		adder.AddLine(p.settings.Values().Wordfile, line)
		p.saves.Flush()
		p.work.Deliver()
		lines = nil
		for _, outcome := range adder.Log {
			lines = append(lines, outcome.Text)
		}
		adder.Log = nil
	}
}

func (p *plain) run(g *keeper.Game) {
	const tick = time.Second / engine.TicksPerSecond
	p.saves.Play(g)
	g.Do(game.Command{Action: input.ClearLine})
	grid := cell.Grid{ASCII: true}
	var verdict []string
	for since := p.now(); !g.Over(); {
		p.saves.Save()
		p.saves.Flush()
		p.saves.MarkChanged()
		grid.Reset(engine.MinWidth, engine.MinHeight)
		g.Draw(&grid)
		line, ok := p.ask(append(strings.Split(grid.String(), "\n")[:engine.MinHeight-2], verdict...)...)
		if !ok {
			p.saves.Pause()
			p.saves.Flush()
			if p.saves.Failure() == nil {
				p.print("Saved. The next start offers this game.")
			}
			return
		}
		if line == "?" && slices.Contains(g.Actions(), game.Hint) {
			g.Do(game.Command{Action: game.Hint})
			verdict = nil
		} else {
			verdict = submitLine(g, game.Command{Line: line, Took: int(p.now().Sub(since) / tick)})
		}
		ticks := p.now().Sub(since) / tick
		g.CatchUp(int(ticks))
		since = since.Add(ticks * tick)
	}
	p.printResults(verdict, p.saves.Finish())
}

// submitLine enters a line, and returns what to print about it. An empty line gets no verdict.
func submitLine(g *keeper.Game, c game.Command) (verdict []string) {
	before := g.Summary().Typing.WrongTries
	g.Do(c)
	switch {
	case c.Line == "":
		return nil
	case g.Summary().Typing.WrongTries > before:
		return []string{"Wrong: " + c.Line}
	}
	return []string{"Cleared: " + c.Line}
}

func (p *plain) printResults(lines []string, result *player.Result) {
	summary := result.Summary
	p.saves.Flush()
	p.work.Deliver()
	lines = append(lines, "Results", summary.Verdict)
	for _, figure := range play.FigureRows(summary)[0] {
		lines = append(lines, figure.Label+" "+figure.Value)
	}
	lines = append(lines, play.Placing(result.Placement, result.Summary).Text)
	for _, miss := range play.MissLines(summary.Typing, math.MaxInt) {
		lines = append(lines, "Missed: "+miss.Text())
	}
	p.print(lines...)
}
