package engine

import (
	"context"
	"time"

	"typelane/engine/cell"
	"typelane/engine/driver"
	"typelane/engine/theme"
	"typelane/input"
)

const tick = time.Second / TicksPerSecond

// maxLateTicks is how late the loop may wake and still play the time in between. Any later means a stalled terminal or
// a sleeping laptop, and the player could not have seen what that time would bring.
const maxLateTicks = 30

// A terminal that takes longer than slowWrite over a frame has a full buffer, or a hiccup. If that happens again within
// hiccupTime, it counts as strained for strainTime.
const (
	slowWrite  = 100 * time.Millisecond
	hiccupTime = 5 * time.Second
	strainTime = 20 * time.Second
)

// loop passes time and events to the scenes, draws them, and sleeps in between.
type loop struct {
	Program
	driver  Driver
	signals signals
	// events is nil while the driver is closed, and sending while no frame is on its way.
	events  <-chan []driver.Event
	sending <-chan struct{}

	grid      cell.Grid
	theme     theme.Theme
	themeName string
	// stale tells that the picture may differ from the one last shown.
	stale bool

	lastTick time.Time
	// planned is the ticks from lastTick to the next change in the picture, or 0 if there is none.
	planned int

	lastShown, lastSlow, strainedUntil time.Time
}

func (l *loop) open() (err error) {
	l.events, err = l.driver.Open()
	return err
}

func (l *loop) close() error {
	if l.events == nil {
		return nil
	}
	l.events, l.sending = nil, nil
	return l.driver.Close()
}

func (l *loop) run(ctx context.Context) error {
	timer := time.NewTimer(0)
	defer timer.Stop()
	l.measure()
	l.lastTick, l.stale = time.Now(), true
	for l.events != nil && !l.Stack.Done() {
		l.planned = l.Stack.Wait()
		if l.stale && l.sending == nil {
			l.draw()
		}
		l.plan(timer)
		var events []driver.Event
		var err error
		select {
		case <-l.sending:
			l.noteSent()
			continue
		case events = <-l.events:
			if events == nil {
				return nil
			}
		case <-timer.C:
		case work, open := <-l.Inbox:
			if open {
				work()
			} else {
				l.Inbox = nil
			}
		case <-l.signals.continued:
			// The process was stopped from outside, and the shell has had the terminal in the meantime.
			err = l.suspend(func() {})
		case <-l.signals.end:
			return nil
		case <-ctx.Done():
			return nil
		}
		if err == nil {
			err = l.update(events)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// plan sets the timer for the next frame. It plans none while the last is still being sent, so a terminal that stops
// reading stops the game.
func (l *loop) plan(timer *time.Timer) {
	if l.planned == 0 || l.sending != nil {
		timer.Stop()
		return
	}
	timer.Reset(time.Until(l.lastTick.Add(time.Duration(l.planned) * tick)))
}

func (l *loop) measure() {
	size := l.driver.Measure()
	l.Stack.Resize(size.Width, size.Height)
}

func (l *loop) draw() {
	display := l.driver.Display()
	if name := l.Theme(); name != l.themeName || l.lastShown.IsZero() {
		l.theme, l.themeName = theme.Find(name, display.Colors), name
	}
	l.lastShown, l.stale = time.Now(), false
	l.grid.ASCII, l.grid.Palette, l.grid.Strained = !display.Unicode, l.theme.Palette, l.lastShown.Before(l.strainedUntil)
	l.grid.Touch = display.Touch
	l.Stack.Draw(&l.grid)
	if to, ok := l.driver.(copier); ok && l.Clipboard != nil {
		if text := l.Clipboard(); text != "" {
			to.Copy(text)
		}
	}
	l.sending = l.driver.Show(&l.grid, &l.theme)
}

func (l *loop) noteSent() {
	l.sending = nil
	now := time.Now()
	if now.Sub(l.lastShown) <= slowWrite {
		return
	}
	if l.lastShown.Sub(l.lastSlow) < hiccupTime {
		l.strainedUntil = now.Add(strainTime)
	}
	l.lastSlow = now
}

// update runs the ticks that are due and then the events, so a key never waits for the next tick.
func (l *loop) update(events []driver.Event) (err error) {
	l.stale = true
	l.catchUp()
	for _, event := range events {
		switch {
		case err != nil || l.events == nil:
		case event.Resized:
			l.measure()
		case event.Pointer.Gesture != 0:
			l.Stack.Point(event.Pointer)
		case event.Key == input.CtrlZ:
			err = l.suspend(l.signals.stop)
		default:
			l.Stack.Handle(Event{Key: event.Key, Paste: event.Paste})
		}
	}
	return err
}

// catchUp runs the ticks that are due.
func (l *loop) catchUp() {
	now := time.Now()
	due := int(now.Sub(l.lastTick) / tick)
	if l.planned == 0 || due > l.planned+maxLateTicks {
		due, l.lastTick = l.planned, now
	} else {
		l.lastTick = l.lastTick.Add(time.Duration(due) * tick)
	}
	l.Stack.Advance(due)
}

// suspend tells the scene that the player is away. Unless stop is nil, it then saves and gives the screen back for as
// long as stop runs. If the process is told to end in the meantime, the driver stays closed.
func (l *loop) suspend(stop func()) error {
	l.Stack.Handle(Event{Away: true})
	if stop == nil || l.Stack.Done() {
		return nil
	}
	l.Save(false)
	if err := l.close(); err != nil {
		return err
	}
	stop()
	if len(l.signals.end) > 0 {
		return nil
	}
	if err := l.open(); err != nil {
		return err
	}
	l.measure()
	l.planned = 0
	return nil
}
