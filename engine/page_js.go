package engine

import (
	"encoding/json"
	"os"
	"syscall/js"

	"typelane/engine/cell"
)

// page is a device on a web page. Its other half is the page's globalThis.terminal, which sends the bytes that a
// terminal would and draws frames.
type page struct {
	ports
	terminal js.Value
	framer   framer
	done     chan struct{}
}

func terminalOfPage() js.Value { return js.Global().Get("terminal") }

// listen makes the page call handle for one of its events, in place of the handler of any earlier run.
func listen(event string, handle func(args []js.Value)) {
	terminalOfPage().Set(event, js.FuncOf(func(_ js.Value, args []js.Value) any {
		handle(args)
		return nil
	}))
}

// watchProcess treats a hidden page like a process that was stopped from outside: the game pauses and is saved. Go
// runs until it is idle before it returns to the page, so that is done even if the page is closing.
func watchProcess() process {
	hidden := make(chan os.Signal, 1)
	listen("onhide", func([]js.Value) {
		if len(hidden) == 0 {
			hidden <- os.Interrupt
		}
	})
	return process{continued: hidden}
}

func openDevice() (device, error) {
	p := &page{ports: newPorts(), terminal: terminalOfPage(), done: make(chan struct{})}
	listen("onresize", func([]js.Value) { nudge(p.resized) })
	listen("onclose", func([]js.Value) { nudge(p.closed) })
	listen("oninput", func(args []js.Value) {
		// A handler that blocked would freeze the page. Senders queue in order, so no key overtakes another.
		go p.send([]byte(args[0].String()))
	})
	return p, nil
}

func (p *page) send(data []byte) {
	select {
	case p.input <- data:
	case <-p.done:
	}
}

func (p *page) size() (width, height int) {
	p.framer = framer{}
	size := p.terminal.Call("measure")
	return size.Get("columns").Int(), size.Get("rows").Int()
}

func (p *page) show(g *cell.Grid, theme string) {
	data, _ := json.Marshal(p.framer.next(g, theme)) // a frame is plain data
	p.terminal.Call("draw", string(data))
}

func (*page) busy() bool { return false }
func (*page) wrote()     {}
func (p *page) close()   { close(p.done) }

func (*page) suspend(pause func() (resume bool)) error {
	pause()
	return nil
}
