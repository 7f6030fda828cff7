package page

import (
	"io"
	"sync"
	"syscall/js"

	"typelane/engine/driver"
	"typelane/engine/theme"
)

// window is the page that the program runs in, as a connection. Its other half is the page's globalThis.terminal.
type window struct {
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

// WhenHidden calls a function each time that the page is hidden, until stop. Go runs until it is idle before it returns
// to the page, so what the function sets off is done even if the page is closing.
func WhenHidden(call func()) (stop func()) { return listen("onhide", func([]js.Value) { call() }) }

// Local returns a driver for the page that the program runs in.
func Local() *Page {
	touch := js.Global().Call("matchMedia", "(pointer: coarse)").Get("matches").Bool()
	return &Page{connect: connect, display: driver.Display{Unicode: true, Colors: theme.TrueColor, Touch: touch}, maxSize: driver.MaxLocalSize}
}

func connect() driver.Conn {
	w := &window{terminal: js.Global().Get("terminal"), resized: make(chan struct{}, 1), changed: make(chan struct{}, 1)}
	w.unlisten = []func(){
		listen("onresize", func([]js.Value) { notify(w.resized) }),
		listen("onclose", func([]js.Value) { w.change(func() { w.closed = true }) }),
		listen("oninput", func(args []js.Value) { w.change(func() { w.typed = append(w.typed, args[0].String()...) }) }),
	}
	return w
}

func (w *window) change(apply func()) {
	w.mutex.Lock()
	defer w.mutex.Unlock()
	apply()
	notify(w.changed)
}

func (w *window) Read(data []byte) (int, error) {
	for {
		w.mutex.Lock()
		n, closed := copy(data, w.typed), w.closed
		w.typed = w.typed[n:]
		w.mutex.Unlock()
		switch {
		case n > 0:
			return n, nil
		case closed:
			return 0, io.EOF
		}
		<-w.changed
	}
}

func (w *window) Write(frame []byte) (int, error) {
	w.terminal.Call("draw", string(frame))
	return len(frame), nil
}

func (w *window) Close() error {
	for _, unlisten := range w.unlisten {
		unlisten()
	}
	w.change(func() { w.closed = true })
	return nil
}

// Size also fits the page's grid to its window.
func (w *window) Size() (width, height int) {
	size := w.terminal.Call("measure")
	return max(size.Get("columns").Int(), 1), max(size.Get("rows").Int(), 1)
}

func (w *window) Resized() <-chan struct{} { return w.resized }

// notify signals on a channel of capacity 1 without blocking. One waiting signal stands for any number.
func notify(c chan<- struct{}) {
	select {
	case c <- struct{}{}:
	default:
	}
}
