package engine

import (
	"context"
	"errors"
	"runtime"
	"time"

	"typelane/engine/cell"
	"typelane/engine/crash"
	"typelane/engine/internal/local"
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
	device  *device
	process local.Process
	decoder *decoder
	grid    cell.Grid

	lastTick time.Time
	planned  int       // the ticks from lastTick to the next change in the picture, or 0
	keysDue  time.Time // when to stop waiting for the rest of a key's sequence
	stale    bool      // the picture may differ from the one last shown

	lastShown, lastSlow, strainedUntil time.Time
}

func (l *loop) run(ctx context.Context) error {
	resized := l.device.tty.Resized()
	l.Stack.Resize(l.device.measure())
	l.lastTick, l.stale = time.Now(), true
	for !l.Stack.Done() {
		l.planned = l.Stack.Wait()
		if l.stale && !l.device.busy {
			l.draw()
		}
		var events []Event
		var err error
		select {
		case err := <-l.device.written:
			l.device.busy = false
			l.noteWritten()
			if err != nil {
				return onlyPanic(err)
			}
			continue
		case data, open := <-l.device.input:
			if !open {
				return onlyPanic(l.device.readErr)
			}
			events = l.decode(data)
		case <-l.alarm():
			events = l.overdueKeys()
		case _, open := <-resized:
			if !open {
				resized = nil
			}
			l.catchUp()
			l.Stack.Resize(l.device.measure())
		case work, open := <-l.Inbox:
			if open {
				work()
			} else {
				l.Inbox = nil
			}
		case <-l.process.Continued:
			// The process was stopped from outside, and the shell has had the terminal in the meantime.
			err = l.suspend(func() {})
		case <-l.process.End:
			return nil
		case <-ctx.Done():
			return nil
		}
		if err == nil {
			err = l.update(events)
		}
		if errors.Is(err, errInterrupted) {
			return nil
		} else if err != nil {
			return err
		}
	}
	return nil
}

func (l *loop) draw() {
	theme := findTheme(l.Theme(), l.device.renderer.colors())
	l.lastShown, l.stale = time.Now(), false
	l.grid.Palette, l.grid.Strained = theme.palette, l.lastShown.Before(l.strainedUntil)
	l.Stack.Draw(&l.grid)
	l.device.show(&l.grid, theme)
}

func (l *loop) noteWritten() {
	now := time.Now()
	if now.Sub(l.lastShown) <= slowWrite {
		return
	}
	if l.lastShown.Sub(l.lastSlow) < hiccupTime {
		l.strainedUntil = now.Add(strainTime)
	}
	l.lastSlow = now
}

// onlyPanic drops a terminal's error unless it is a panic. Any other means that the player has gone, which is no fault.
func onlyPanic(err error) error {
	if panicked, ok := errors.AsType[crash.Panic](err); ok {
		return panicked
	}
	return nil
}

func (l *loop) decode(data []byte) []Event {
	events := l.decoder.feed(data)
	l.keysDue = time.Time{}
	if patience := l.decoder.patience(); patience > 0 {
		l.keysDue = time.Now().Add(patience)
	}
	return events
}

// overdueKeys settles an unfinished sequence whose rest has not come in time.
func (l *loop) overdueKeys() []Event {
	if l.keysDue.IsZero() || time.Now().Before(l.keysDue) {
		return nil
	}
	// If it is this process that was late, the rest is here already, and the reader only needs a turn.
	runtime.Gosched()
	if len(l.device.input) > 0 {
		return nil
	}
	l.keysDue = time.Time{}
	return l.decoder.expire()
}

// update runs the ticks that are due and then the events, so a key never waits for the next tick.
func (l *loop) update(events []Event) error {
	l.stale = true
	l.catchUp()
	for _, event := range events {
		if event.Key != input.CtrlZ {
			l.Stack.Handle(event)
		} else if err := l.suspend(l.process.Stop); err != nil {
			return err
		}
	}
	return nil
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

// alarm plans no frame while the last one is still being written, so a terminal that stops reading stops the game.
func (l *loop) alarm() <-chan time.Time {
	frame := l.lastTick.Add(time.Duration(l.planned) * tick)
	switch {
	case l.device.busy && l.keysDue.IsZero():
		return nil // setting the alarm is a system call, which the frame would have to wait for
	case l.device.busy, l.planned == 0, !l.keysDue.IsZero() && l.keysDue.Before(frame):
		return l.process.Alarm.Set(l.keysDue)
	}
	return l.process.Alarm.Set(frame)
}

// suspend tells the scene that the player is away. Unless stop is nil, it then saves and gives the terminal back for as
// long as stop runs.
func (l *loop) suspend(stop func()) error {
	l.Stack.Handle(Event{Away: true})
	if stop == nil || l.Stack.Done() {
		return nil
	}
	l.Save(false)
	err := l.device.suspend(func() bool {
		stop()
		return len(l.process.End) == 0
	})
	l.Stack.Resize(l.device.measure())
	l.planned = 0
	return err
}
