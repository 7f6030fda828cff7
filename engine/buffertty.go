//go:build !js

package engine

import (
	"bytes"
	"io"

	"github.com/gdamore/tcell/v2"
)

// bufferTty is all that tcell sees of the terminal. It collects output and gives no input, so no call into tcell can
// block, whatever the real terminal does.
type bufferTty struct {
	out           []byte
	width, height int
	drained       chan struct{}
}

func (t *bufferTty) Start() error {
	t.drained = make(chan struct{})
	return nil
}

func (t *bufferTty) Drain() error {
	close(t.drained)
	return nil
}

func (t *bufferTty) Read([]byte) (int, error) {
	<-t.drained
	return 0, io.EOF
}

func (t *bufferTty) Write(data []byte) (int, error) {
	// win32-input-mode wraps sequences in sequences, past the decoder's guards. Windows sends plain keys without it.
	before, after, _ := bytes.Cut(data, []byte("\x1b[?9001h"))
	t.out = append(append(t.out, before...), after...)
	return len(data), nil
}

func (t *bufferTty) WindowSize() (tcell.WindowSize, error) {
	return tcell.WindowSize{Width: t.width, Height: t.height}, nil
}

func (*bufferTty) Stop() error         { return nil }
func (*bufferTty) Close() error        { return nil }
func (*bufferTty) NotifyResize(func()) {}
