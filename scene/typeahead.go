package scene

import (
	"math"
	"slices"

	"typelane/engine"
	"typelane/engine/cell"
	"typelane/input"
	"typelane/scene/player"
)

// maxHeldEvents is far more than anyone types while a file loads. Later events are dropped.
const maxHeldEvents = 4096

// typeAhead stands between the engine and the screens. While a job runs that decides what the next key does, it holds
// keys back, and afterwards passes them on in order. So the same keys do the same thing, however slow the disk is.
type typeAhead struct {
	stack *engine.Stack
	work  *player.Work
	held  []engine.Event
	// waitShown tells that the player has seen the screen waiting, and so may press Esc to give up.
	waitShown bool
}

func newTypeAhead(work *player.Work, scenes ...engine.Scene) *typeAhead {
	t := &typeAhead{stack: engine.NewStack(scenes...), work: work}
	t.stack.Resize(math.MaxInt, math.MaxInt) // The engine's own stack knows the screen, and tells when it is too small.
	return t
}

func (t *typeAhead) Handle(e engine.Event) engine.Transition {
	if e.Key == input.Esc && t.waitShown && t.work.GiveUp() {
		t.held = nil
	}
	if len(t.held) < maxHeldEvents {
		t.held = append(t.held, e)
	}
	return t.release()
}

func (t *typeAhead) Advance(ticks int) engine.Transition {
	t.stack.Advance(ticks)
	return t.release()
}

// release passes on events until one of them starts a job that keys wait for.
func (t *typeAhead) release() engine.Transition {
	next := 0
	for ; next < len(t.held) && !t.work.Busy(); next++ {
		t.waitShown = false
		t.stack.Handle(t.held[next])
	}
	t.held = slices.Delete(t.held, 0, next)
	if t.stack.Done() {
		return engine.Quit()
	}
	return engine.Transition{}
}

func (t *typeAhead) MinSize() (width, height int) { return t.stack.MinSize() }

func (t *typeAhead) Unpausable() bool {
	scene, ok := t.stack.Top().(engine.Unpausable)
	return ok && scene.Unpausable()
}

func (t *typeAhead) Wait() int { return t.stack.Wait() }

func (t *typeAhead) Draw(g *cell.Grid) {
	t.waitShown = t.work.Busy()
	t.stack.Top().Draw(g)
	if len(t.held) > 0 {
		g.IgnorePointer() // The picture is behind the keys, so a click would move the cursor from the wrong place.
	}
}
