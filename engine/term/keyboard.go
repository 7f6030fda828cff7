//go:build !js

package term

import (
	"io"
	"sync"
	"time"

	"typelane/engine/driver"
)

// keyboard reads a terminal's keys, and keeps the time for the decoder.
type keyboard struct {
	report func([]driver.Event)

	// mutex is held until the events have been reported, which keeps them in order.
	mutex   sync.Mutex
	decoder decoder
	// reads counts the reads, so that a timer can tell that more has come since it was set.
	reads int
}

// read returns when the terminal has gone.
func (k *keyboard) read(terminal io.Reader) {
	chunk := make([]byte, 4096)
	for {
		n, err := terminal.Read(chunk)
		if n > 0 {
			k.feed(chunk[:n])
		}
		if err != nil {
			return
		}
	}
}

func (k *keyboard) feed(data []byte) {
	k.mutex.Lock()
	defer k.mutex.Unlock()
	k.reads++
	k.report(k.decoder.feed(data))
	if patience, reads := k.decoder.patience(), k.reads; patience > 0 {
		time.AfterFunc(patience, func() { k.expire(reads) })
	}
}

// expire settles an unfinished sequence whose rest has not come in time.
func (k *keyboard) expire(reads int) {
	// If it is this process that was late, the rest has arrived already, and the reader only needs a moment.
	time.Sleep(time.Millisecond)
	k.mutex.Lock()
	defer k.mutex.Unlock()
	if k.reads == reads {
		k.report(k.decoder.expire())
	}
}
