//go:build unix

package local

import (
	"bytes"
	"io"
	"os"
	"testing"

	"github.com/creack/pty"
)

// withEachWaiter also runs the waiter of macOS and the BSDs, on whatever system this is.
func withEachWaiter(t *testing.T, test func(t *testing.T, tty Tty, outside *os.File)) {
	for name, newInput := range map[string]func(int) (waiter, error){
		"the system's": newInputWaiter,
		"select":       func(fd int) (waiter, error) { return newSelector(fd, false) },
	} {
		t.Run(name, func(t *testing.T) {
			outside, inside, err := pty.Open()
			if err != nil {
				t.Fatal(err)
			}
			defer outside.Close()
			defer inside.Close()
			tty, err := openPath(inside.Name(), newInput)
			if err == nil {
				err = tty.Acquire()
			}
			if err != nil {
				t.Fatal(err)
			}
			test(t, tty, outside)
		})
	}
}

func TestKeysComeInAndAFrameOfAnySizeGoesOut(t *testing.T) {
	withEachWaiter(t, func(t *testing.T, tty Tty, outside *os.File) {
		defer tty.Close()
		const size = 1 << 20
		go func() {
			_, _ = io.CopyN(io.Discard, outside, size)
			_, _ = outside.WriteString("\x03")
		}()
		if n, err := tty.Write(make([]byte, size)); n != size || err != nil {
			t.Fatalf("wrote %d bytes: %v", n, err)
		}
		key := make([]byte, 8)
		if n, err := tty.Read(key); string(key[:n]) != "\x03" {
			t.Errorf("read %q: %v", key[:n], err)
		}
	})
}

func TestAnOfferTakesWhatFitsAndNeverWaits(t *testing.T) {
	withEachWaiter(t, func(t *testing.T, tty Tty, outside *os.File) {
		defer tty.Close()
		frame := bytes.Repeat([]byte("0123456789"), 100_000)
		taken := tty.(Offerer).Offer(frame)
		if taken == 0 || taken == len(frame) {
			t.Fatalf("a terminal that nobody reads took %d bytes", taken)
		}
		go func() { _, _ = tty.Write(frame[taken:]) }()
		shown := make([]byte, len(frame))
		if _, err := io.ReadFull(outside, shown); err != nil || !bytes.Equal(shown, frame) {
			t.Errorf("the frame did not arrive whole: %v", err)
		}
	})
}

func TestClosingFreesABlockedReadAndWrite(t *testing.T) {
	withEachWaiter(t, func(t *testing.T, tty Tty, outside *os.File) {
		failures := make(chan error)
		for _, call := range []func([]byte) (int, error){tty.Read, tty.Write} {
			go func() {
				_, err := call(make([]byte, 1<<20))
				failures <- err
			}()
		}
		if _, err := outside.Read(make([]byte, 1)); err != nil {
			t.Fatal(err)
		}
		tty.Release()
		if err := tty.Close(); err != nil {
			t.Error(err)
		}
		for range 2 {
			if <-failures == nil {
				t.Error("a call went on after Close")
			}
		}
	})
}

func TestAReleasedTerminalsKeysAreLeftToTheShell(t *testing.T) {
	withEachWaiter(t, func(t *testing.T, tty Tty, outside *os.File) {
		tty.Release()
		taken := make(chan int)
		go func() {
			n, _ := tty.Read(make([]byte, 8))
			taken <- n
		}()
		_, _ = outside.WriteString("ls\n")
		if _, err := io.ReadFull(outside, make([]byte, 2)); err != nil { // the echo
			t.Fatal(err)
		}
		_ = tty.Close()
		if n := <-taken; n != 0 {
			t.Errorf("took %d bytes", n)
		}
	})
}
