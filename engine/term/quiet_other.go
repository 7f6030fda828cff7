//go:build !linux && !js

package term

import (
	"io"
	"sync/atomic"
)

// borrowed reads and writes through tcell's tty, which is not its to close.
type borrowed struct {
	io.ReadWriter
	closed atomic.Bool
}

func openQuiet(tty io.ReadWriter) (io.ReadWriteCloser, error) { return &borrowed{ReadWriter: tty}, nil }

func (b *borrowed) Read(data []byte) (int, error) {
	if b.closed.Load() {
		return 0, io.EOF
	}
	if onWindows {
		data = data[:1] // tcell's console waits 10 ms for each further byte.
	}
	return b.ReadWriter.Read(data)
}

func (b *borrowed) Close() error {
	b.closed.Store(true)
	return nil
}
