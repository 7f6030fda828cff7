//go:build !js

package term

import (
	"errors"
	"fmt"
	"io"
	"os"
	"runtime"
	"slices"
	"strings"
	"sync"

	"github.com/gdamore/tcell/v2"
	"github.com/gdamore/tcell/v2/terminfo"
	"github.com/gdamore/tcell/v2/terminfo/dynamic"
	systerm "golang.org/x/term"

	"typelane/engine/driver"
	"typelane/engine/theme"
)

const onWindows = runtime.GOOS == "windows"

func unusable(name string) error { return fmt.Errorf("TERM is %q", name) }

// Local returns a driver for the process's own terminal, whatever the standard input and output are.
func Local() (*Screen, error) {
	name := os.Getenv("TERM")
	if name == "dumb" || name == "" && !onWindows {
		return nil, unusable(name)
	}
	info := localTerminfo(name)
	return &Screen{
		connect: connectLocal, info: info, display: driver.Display{Unicode: Unicode(), Colors: localColors(name, info)}, maxSize: driver.MaxLocalSize,
		// Windows Terminal sets WT_SESSION, also for the Linux programs that it runs.
		decoder: decoder{windows: onWindows, ctrlHIsCtrlBackspace: onWindows || os.Getenv("WT_SESSION") != ""},
	}, nil
}

// localTerminfo also asks the system's infocmp about a type that is not built in.
func localTerminfo(name string) *terminfo.Terminfo {
	if name != "" && builtIn(name) == nil {
		if info, _, err := dynamic.LoadTerminfo(name); err == nil && info.SetCursor != "" {
			return info
		}
	}
	return builtInOrXterm(name)
}

// localColors pays no heed to NO_COLOR. That chooses the default theme, and a theme that the player asks for beats it.
func localColors(name string, info *terminfo.Terminfo) int {
	// GNU screen, which sets STY, passes on the COLORTERM of the terminal around it but not its colours.
	announced := slices.Contains([]string{"truecolor", "24bit", "24-bit"}, os.Getenv("COLORTERM")) && os.Getenv("STY") == ""
	windowsConsole := name == ""
	switch {
	case info.Colors < theme.Colors8, !strings.HasPrefix(info.SetCursor, "\x1b["):
		return theme.NoColors // Colours are sent as the standard has them, which some old terminals do not follow.
	case announced || windowsConsole || info.TrueColor || strings.HasSuffix(name, "-truecolor"):
		return theme.TrueColor
	case info.Colors >= theme.Colors256:
		return theme.Colors256
	}
	return theme.Colors8
}

// devTty is opened once, since tcell never closes all of its descriptors.
var devTty = sync.OnceValues(tcell.NewDevTty)

// localConn is tcell's tty as a connection, in raw mode until it is closed.
type localConn struct {
	io.ReadWriteCloser
	tty     tcell.Tty
	resized chan struct{}
}

func connectLocal() (driver.Conn, error) {
	// Cygwin connects a Windows program through pipes, and also gives it a console that nobody can see.
	isConsole := func(file *os.File) bool { return systerm.IsTerminal(int(file.Fd())) }
	if onWindows && !slices.ContainsFunc([]*os.File{os.Stdin, os.Stdout, os.Stderr}, isConsole) {
		return nil, errors.New("neither the input nor the output is a console")
	}
	tty, err := devTty()
	if err != nil {
		return nil, err
	}
	c := &localConn{tty: tty, resized: make(chan struct{}, 1)}
	tty.NotifyResize(func() {
		select {
		case c.resized <- struct{}{}:
		default: // One waiting signal stands for any number.
		}
	})
	if err := tty.Start(); err != nil {
		return nil, err
	}
	if c.ReadWriteCloser, err = openQuiet(tty); err != nil {
		return nil, errors.Join(err, tty.Stop())
	}
	return c, nil
}

func (c *localConn) Size() (width, height int) {
	// tcell measures a Windows console's buffer, which may be thousands of rows higher than its window.
	if width, height, err := systerm.GetSize(int(os.Stdout.Fd())); onWindows && err == nil {
		return width, height
	}
	size, _ := c.tty.WindowSize() // It is zero if this fails.
	return size.Width, size.Height
}

func (c *localConn) Resized() <-chan struct{} { return c.resized }

func (c *localConn) Close() error {
	return errors.Join(c.ReadWriteCloser.Close(), c.tty.Drain(), c.tty.Stop())
}
