package engine

import (
	"errors"
	"os"
	"runtime"
	"time"

	"typelane/engine/cell"
	"typelane/input"
)

const tick = time.Second / TicksPerSecond

// mostLateTicks is how late the loop may wake and still play the time in between. Any later means a stalled terminal or
// a sleeping laptop, and the player could not have seen what that time would bring.
const mostLateTicks = 30

// process is how the operating system reaches the loop. Where there is no job control, stop is nil.
type process struct {
	end       <-chan os.Signal
	continued <-chan os.Signal
	stop      func()
	alarm     alarm
}

type loop struct {
	Program
	device  device
	process process
	decoder *decoder
	grid    cell.Grid

	lastTick time.Time
	planned  int       // the ticks from lastTick to the next change in the picture, or 0
	keysDue  time.Time // when to stop waiting for the rest of a sequence
	stale    bool      // the picture may differ from the one last shown
}

func (l *loop) run() error {
	ports := l.device.channels()
	l.Stack.Resize(l.device.size())
	l.lastTick, l.stale = time.Now(), true
	for !l.Stack.Done() {
		l.planned = l.Stack.Wait()
		if l.stale && !l.device.busy() {
			l.Stack.Draw(&l.grid)
			l.device.show(&l.grid, l.Theme())
			l.stale = false
		}
		var events []Event
		var err error
		select {
		case <-ports.written:
			l.device.wrote()
			continue
		case data := <-ports.input:
			events = l.decoder.feed(data)
			l.keysDue = time.Time{}
			if patience := l.decoder.patience(); patience > 0 {
				l.keysDue = time.Now().Add(patience)
			}
		case <-l.process.alarm(l.nextWake()):
			events = l.overdueKeys(ports.input)
		case <-ports.resized:
			l.catchUp()
			l.Stack.Resize(l.device.size())
		case work := <-l.Inbox:
			work()
		case <-l.process.continued:
			// Stopped from outside: the shell has had the terminal in the meantime.
			err = l.suspend(func() {})
		case <-l.process.end:
			return nil
		case <-ports.closed:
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

// overdueKeys settles an unfinished sequence whose rest has not come in time.
func (l *loop) overdueKeys(waiting chan []byte) []Event {
	if l.keysDue.IsZero() || time.Now().Before(l.keysDue) {
		return nil
	}
	// If it is this process that was late, the rest is here already, and the reader only needs a turn.
	if runtime.Gosched(); len(waiting) > 0 {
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
		} else if err := l.suspend(l.process.stop); err != nil {
			return err
		}
	}
	return nil
}

func (l *loop) catchUp() {
	now := time.Now()
	due := int(now.Sub(l.lastTick) / tick)
	if l.planned == 0 || due > l.planned+mostLateTicks {
		due, l.lastTick = l.planned, now
	} else {
		l.lastTick = l.lastTick.Add(time.Duration(due) * tick)
	}
	l.Stack.Advance(due)
}

// nextWake plans no frame while the last one is still being written, so a terminal that stops reading stops the game.
func (l *loop) nextWake() time.Time {
	if l.planned == 0 || l.device.busy() {
		return l.keysDue
	}
	frame := l.lastTick.Add(time.Duration(l.planned) * tick)
	if !l.keysDue.IsZero() && l.keysDue.Before(frame) {
		return l.keysDue
	}
	return frame
}

func (l *loop) suspend(stop func()) error {
	l.Stack.Handle(Event{Away: true})
	if stop == nil || l.Stack.Done() {
		return nil
	}
	l.Save(false)
	err := l.device.suspend(func() bool {
		stop()
		return len(l.process.end) == 0
	})
	l.Stack.Resize(l.device.size())
	l.planned = 0
	return err
}
