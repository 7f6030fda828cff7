package local

import (
	"io"
	"os"
	"sync"
	"syscall/js"
)

// page is a Tty on a web page. Its other half is the page's globalThis.terminal, which sends the bytes that a terminal
// would and draws frames.
type page struct {
	terminal js.Value
	resized  chan struct{}
	unlisten []func()

	// The page's handlers must not block, so keys wait in typed. changed signals a change to it or to closed.
	mutex   sync.Mutex
	typed   []byte
	closed  bool
	changed chan struct{}
}

// listen makes the page call handle for one of its events, until the function that it returns is called.
func listen(event string, handle func(args []js.Value)) (unlisten func()) {
	terminal := js.Global().Get("terminal")
	handler := js.FuncOf(func(_ js.Value, args []js.Value) any {
		handle(args)
		return nil
	})
	terminal.Set(event, handler)
	return func() {
		terminal.Set(event, js.Undefined())
		handler.Release()
	}
}

// watchSignals treats a hidden page like a process that was stopped from outside: the game pauses and is saved. Go
// runs until it is idle before it returns to the page, so that is done even if the page is closing.
func watchSignals() Process {
	hidden := make(chan os.Signal, 1)
	unlisten := listen("onhide", func([]js.Value) {
		if len(hidden) == 0 {
			hidden <- os.Interrupt
		}
	})
	return Process{Continued: hidden, undo: []func(){unlisten}}
}

// Open connects to the page.
func Open() (Tty, error) {
	p := &page{terminal: js.Global().Get("terminal"), resized: make(chan struct{}, 1), changed: make(chan struct{}, 1)}
	p.unlisten = []func(){
		listen("onresize", func([]js.Value) { notify(p.resized) }),
		listen("onclose", func([]js.Value) { p.change(func() { p.closed = true }) }),
		listen("oninput", func(args []js.Value) { p.change(func() { p.typed = append(p.typed, args[0].String()...) }) }),
	}
	return p, nil
}

func (p *page) change(apply func()) {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	apply()
	notify(p.changed)
}

func (p *page) Read(data []byte) (int, error) {
	for {
		p.mutex.Lock()
		n, closed := copy(data, p.typed), p.closed
		p.typed = p.typed[n:]
		p.mutex.Unlock()
		switch {
		case n > 0:
			return n, nil
		case closed:
			return 0, io.EOF
		}
		<-p.changed
	}
}

func (p *page) Write(frame []byte) (int, error) {
	p.terminal.Call("draw", string(frame))
	return len(frame), nil
}

func (p *page) Close() error {
	for _, unlisten := range p.unlisten {
		unlisten()
	}
	p.change(func() { p.closed = true })
	return nil
}

// Size also fits the page's grid to its window.
func (p *page) Size() (width, height int) {
	size := p.terminal.Call("measure")
	return max(size.Get("columns").Int(), 1), max(size.Get("rows").Int(), 1)
}

func (p *page) Resized() <-chan struct{} { return p.resized }
func (*page) Acquire() error             { return nil }
func (*page) Release()                   {}
