package scene

import (
	"bufio"
	"context"
	"io"
	"slices"
	"strings"
	"time"

	"typelane/board"
	"typelane/engine"
	"typelane/engine/cell"
	"typelane/engine/crash"
	"typelane/input"
	"typelane/scene/internal/store"
)

// Plain plays in line mode: it reads whole lines and writes no escape sequence. The end of the input or of ctx saves
// the game and leaves.
func Plain(ctx context.Context, launch Launch) error { return playPlain(ctx, newApp(launch, time.Now)) }

type plain struct {
	*app
	done  <-chan struct{}
	lines chan string
}

func playPlain(ctx context.Context, a *app) error {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	p := &plain{app: a, done: ctx.Done(), lines: make(chan string)}
	go p.read()
	var err error
	panicked := crash.Guard(func() { err = p.play() })
	a.saveAll(panicked != nil)
	if panicked != nil {
		err = panicked
	}
	a.notices = a.notices[a.seen:] // the others are on the screen already
	return a.close(err)
}

func (p *plain) read() {
	defer close(p.lines)
	reader := bufio.NewReader(p.In)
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
		case <-p.done:
			return
		}
	}
}

// say prints lines, after any notices. It stays interruptible when nobody reads the output.
func (p *plain) say(lines ...string) {
	p.mailbox.empty()
	if news := p.news(); news != "" {
		lines, p.seen = append(strings.Split(news, "\n"), lines...), len(p.notices)
	}
	var text strings.Builder
	for _, line := range lines {
		text.WriteString(cell.Clean(line) + "\n")
	}
	written := make(chan struct{})
	go func() {
		defer close(written)
		_, _ = io.WriteString(p.Out, text.String()) // with nobody to read, the input soon ends too
	}()
	select {
	case <-written:
	case <-p.done:
	}
}

func (p *plain) ask(lines ...string) (answer string, ok bool) {
	p.say(lines...)
	select {
	case answer, ok = <-p.lines:
	case <-p.done:
	}
	return answer, ok
}

func (p *plain) play() error {
	for {
		next, err := p.preparer(nil, nil)()
		if err != nil && p.saved() == nil {
			return err
		}
		answer, ok := p.ask(p.invitation(next, err)...)
		switch answer = strings.ToLower(answer); {
		case !ok, answer == "n", answer == "no":
			return nil
		case answer == "c" && p.saved() != nil:
			p.run(p.saved())
			return nil
		case answer == "a":
			p.addWords()
		case answer != "" && answer != "y" && answer != "yes":
		case err != nil:
			return err
		default:
			p.run(p.begin(next.game))
			return nil
		}
	}
}

func (p *plain) invitation(next prepared, err error) []string {
	var lines []string
	if err != nil {
		lines = []string{"No new game can start: " + sentence(err.Error())}
	} else {
		lines = slices.Concat([]string{p.mode().Title + ": " + next.title}, next.text, []string{"Press Enter after each word."}, next.notes)
		if slices.Contains(next.game.Actions(), input.Hint) {
			lines = append(lines, "A line with just ? gives a hint.")
		}
	}
	if saved := p.saved(); saved != nil {
		lines = append(lines, p.savedGame(saved)+" Enter replaces it; c continues it.")
	}
	return append(lines, "Ready? Enter or y starts, a adds words first, n leaves.")
}

func (p *plain) addWords() {
	prompt := "Type a word, or a prompt and its answers with commas between. An empty line ends."
	for {
		line, _ := p.ask(prompt)
		entry, ok := entryOf(strings.Split(line, ","))
		if !ok {
			return
		}
		said, err := p.addEntry(p.Config.Wordfile, entry)
		if prompt = said.text; err != nil {
			prompt += ". " + sentence(err.Error())
		}
	}
}

func (p *plain) run(game *store.Game) {
	const tick = time.Second / engine.TicksPerSecond
	p.playing = game
	game.Do(board.Command{Action: input.ClearLine})
	grid := cell.Grid{ASCII: true}
	for since := p.now(); !game.Over(); {
		p.save()
		p.store.Wait()
		p.moved = true
		grid.Reset(engine.MinWidth, engine.MinHeight)
		game.Draw(&grid)
		line, ok := p.ask(strings.Split(grid.String(), "\n")[:engine.MinHeight-2]...)
		if !ok {
			p.rest()
			if p.store.Wait(); p.store.Unsaved(game.Mode().Name) == nil {
				p.say("Saved. The next start offers this game.")
			}
			return
		}
		if line == "?" && slices.Contains(game.Actions(), input.Hint) {
			game.Do(board.Command{Action: input.Hint})
		} else {
			game.Do(board.Command{Line: line, Took: int(p.now().Sub(since) / tick)})
		}
		for now := p.now(); now.Sub(since) >= tick && !game.Over(); since = since.Add(tick) {
			game.Step()
		}
	}
	p.sayResults()
}

func (p *plain) sayResults() {
	summary := p.playing.Summary()
	var placed standing
	p.finish(func(s standing) { placed = s })
	p.store.Wait()
	p.mailbox.empty()
	lines := []string{"Results", summary.Verdict}
	for _, figure := range figureRows(summary)[0] {
		lines = append(lines, figure.Label+" "+figure.Value)
	}
	lines = append(lines, placing(placed).text)
	for _, miss := range missTexts(summary.Typing) {
		lines = append(lines, "Missed: "+miss)
	}
	p.say(lines...)
}
