package local

import (
	"errors"
	"fmt"
	"os"
	"sync"
	"unicode/utf16"
	"unsafe"

	"golang.org/x/sys/windows"
)

var readConsoleInput = windows.NewLazySystemDLL("kernel32.dll").NewProc("ReadConsoleInputW")

// console is the Windows console, switched to the sequences of a terminal.
type console struct {
	in, out windows.Handle
	// closing is an event that Close sets.
	closing windows.Handle
	// inUse is held for reading while Read or Write runs, so that Close takes no handle from under them.
	inUse  sync.RWMutex
	closed bool

	oldInMode, oldOutMode uint32
	keys                  consoleKeys
	typed                 []byte
	resized               chan struct{}
}

// Open opens the console.
func Open() (Tty, error) {
	err := checkVisible([]uintptr{os.Stdin.Fd(), os.Stdout.Fd(), os.Stderr.Fd()}, func(handle uintptr) bool {
		var mode uint32
		return windows.GetConsoleMode(windows.Handle(handle), &mode) == nil
	})
	if err != nil {
		return nil, err
	}
	c := &console{resized: make(chan struct{}, 1)}
	var inErr, outErr, eventErr error
	c.in, inErr = openConsoleFile("CONIN$")
	c.out, outErr = openConsoleFile("CONOUT$")
	c.closing, eventErr = windows.CreateEvent(nil, 1, 0, nil)
	if err := errors.Join(inErr, outErr, eventErr); err != nil {
		_ = c.Close()
		return nil, err
	}
	return c, nil
}

func openConsoleFile(name string) (windows.Handle, error) {
	handle, err := windows.CreateFile(windows.StringToUTF16Ptr(name), windows.GENERIC_READ|windows.GENERIC_WRITE,
		windows.FILE_SHARE_READ|windows.FILE_SHARE_WRITE, nil, windows.OPEN_EXISTING, 0, 0)
	if err != nil {
		return 0, &os.PathError{Op: "open", Path: name, Err: err}
	}
	return handle, nil
}

func (c *console) Acquire() error {
	if err := errors.Join(windows.GetConsoleMode(c.in, &c.oldInMode), windows.GetConsoleMode(c.out, &c.oldOutMode)); err != nil {
		return err
	}
	const (
		inMode  = windows.ENABLE_VIRTUAL_TERMINAL_INPUT | windows.ENABLE_WINDOW_INPUT | windows.ENABLE_EXTENDED_FLAGS
		outMode = windows.ENABLE_VIRTUAL_TERMINAL_PROCESSING | windows.ENABLE_PROCESSED_OUTPUT |
			windows.DISABLE_NEWLINE_AUTO_RETURN | windows.ENABLE_LVB_GRID_WORLDWIDE
	)
	if err := errors.Join(windows.SetConsoleMode(c.in, inMode), windows.SetConsoleMode(c.out, outMode)); err != nil {
		c.Release()
		return fmt.Errorf("the console cannot act as a terminal: %w", err)
	}
	return nil
}

func (c *console) Release() {
	// These fail only if the console has gone.
	_ = windows.SetConsoleMode(c.in, c.oldInMode)
	_ = windows.SetConsoleMode(c.out, c.oldOutMode)
	_ = windows.FlushConsoleInputBuffer(c.in)
}

func (c *console) Close() error {
	_ = windows.SetEvent(c.closing)
	c.inUse.Lock()
	defer c.inUse.Unlock()
	c.closed = true
	return errors.Join(windows.CloseHandle(c.in), windows.CloseHandle(c.out), windows.CloseHandle(c.closing))
}

func (c *console) Resized() <-chan struct{} { return c.resized }

// Size measures the window. The console's buffer may be thousands of rows high.
func (c *console) Size() (width, height int) {
	var info windows.ConsoleScreenBufferInfo
	if windows.GetConsoleScreenBufferInfo(c.out, &info) != nil {
		return 0, 0
	}
	return int(info.Window.Right-info.Window.Left) + 1, int(info.Window.Bottom-info.Window.Top) + 1
}

func (c *console) Read(data []byte) (int, error) {
	c.inUse.RLock()
	defer c.inUse.RUnlock()
	for len(c.typed) == 0 {
		if err := c.readRecords(); err != nil {
			return 0, err
		}
	}
	n := copy(data, c.typed)
	c.typed = c.typed[n:]
	return n, nil
}

func (c *console) readRecords() error {
	if c.closed {
		return os.ErrClosed
	}
	ready, err := windows.WaitForMultipleObjects([]windows.Handle{c.closing, c.in}, false, windows.INFINITE)
	if err != nil {
		return err
	}
	if ready == windows.WAIT_OBJECT_0 {
		return os.ErrClosed
	}
	var records [512]inputRecord
	var count uint32
	ok, _, err := readConsoleInput.Call(uintptr(c.in), uintptr(unsafe.Pointer(&records)), uintptr(len(records)), uintptr(unsafe.Pointer(&count)))
	if ok == 0 {
		return err
	}
	var resized bool
	c.typed, resized = c.keys.decode(c.typed, records[:count])
	if resized {
		notify(c.resized)
	}
	return nil
}

func (c *console) Write(data []byte) (int, error) {
	c.inUse.RLock()
	defer c.inUse.RUnlock()
	if c.closed {
		return 0, os.ErrClosed
	}
	for text := utf16.Encode([]rune(string(data))); len(text) > 0; {
		var written uint32
		if err := windows.WriteConsole(c.out, &text[0], uint32(len(text)), &written, nil); err != nil {
			return 0, err
		}
		text = text[written:]
	}
	return len(data), nil
}
