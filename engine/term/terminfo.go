//go:build !js

package term

import (
	"slices"
	"strings"
	"sync"

	"github.com/gdamore/tcell/v2/terminfo"

	"typelane/engine/theme"
)

// terminfoLock is held around tcell's look-up, which changes its shared descriptions.
var terminfoLock sync.Mutex

// builtIn returns a copy of one of tcell's descriptions, or nil.
func builtIn(name string) *terminfo.Terminfo {
	terminfoLock.Lock()
	defer terminfoLock.Unlock()
	// Asked for any other name, tcell would rewrite a similar description to suit it.
	if !slices.Contains(terminfo.TerminfoNames(), name) {
		return nil
	}
	shared, err := terminfo.LookupTerminfo(name)
	if err != nil {
		return nil
	}
	return new(*shared)
}

func builtInOrXterm(name string) *terminfo.Terminfo {
	if info := builtIn(name); info != nil {
		return info
	}
	return builtIn("xterm-256color")
}

// isXtermLike reports whether a terminal knows xterm's private modes, or safely ignores them.
func isXtermLike(info *terminfo.Terminfo) bool {
	return info.XTermLike || strings.HasPrefix(info.Name, "xterm")
}

// hasPrivateModes reports whether a terminal can be asked for marked pastes and for its mouse.
func hasPrivateModes(info *terminfo.Terminfo) bool { return isXtermLike(info) || info.Mouse != "" }

// lastCellScrolls goes by the mouse, since every terminal that is new enough to have one wraps only at the next character.
func lastCellScrolls(info *terminfo.Terminfo) bool {
	return info.AutoMargin && info.DisableAutoMargin == "" && !hasPrivateModes(info)
}

// forTcell returns the description that makes tcell send a terminal just what the engine wants.
func forTcell(info terminfo.Terminfo, colors int, windows bool) *terminfo.Terminfo {
	// The keyboard's modes take the place of the application keypad, in which PuTTY sends no digits and operators.
	info.EnterKeypad, info.ExitKeypad = keyboardModes(&info, windows)
	// To a terminal that it knows as modern, tcell would send its own choice of those modes, and with every frame a
	// sequence that resets the player's shape of cursor.
	info.Name, info.XTermLike, info.Mouse = "", false, ""
	info.PadChar = ""    // tcell would sleep wherever the description asks for a delay.
	info.InsertChar = "" // tcell would redraw the last cell's neighbour, which may be half of an emoji.
	// These say the same as xterm's own sequences, in fewer bytes.
	info.AttrOff = strings.TrimPrefix(info.AttrOff, "\x1b(B")
	info.ShowCursor = strings.TrimPrefix(info.ShowCursor, "\x1b[?12l")

	info.SetFgRGB, info.SetBgRGB, info.SetFgBgRGB = "", "", ""
	if colors >= theme.TrueColor {
		info.SetFgRGB, info.SetBgRGB = "\x1b[38;2;%p1%d;%p2%d;%p3%dm", "\x1b[48;2;%p1%d;%p2%d;%p3%dm"
		info.SetFgBgRGB = "\x1b[38;2;%p1%d;%p2%d;%p3%d;48;2;%p4%d;%p5%d;%p6%dm"
	}
	// tcell interprets these for each change of colour, so they are as short as they can be. Themes use the first eight
	// colours of the palette, and none of the next eight.
	info.Colors, info.SetFgBg = min(colors, theme.Colors256), ""
	info.SetFg, info.SetBg = "\x1b[%?%p1%{8}%<%t3%e38;5;%;%p1%dm", "\x1b[%?%p1%{8}%<%t4%e48;5;%;%p1%dm"
	if colors >= theme.Colors256 {
		info.SetFgBg = "\x1b[38;5;%p1%d;48;5;%p2%dm"
	}
	return &info
}

// keyboardModes returns the sequences that ask for marked pastes and for keys that can be told apart, and those that undo them.
func keyboardModes(info *terminfo.Terminfo, windows bool) (on, off string) {
	if hasPrivateModes(info) {
		on, off = "\x1b[?2004h", "\x1b[?2004l"
	}
	if isXtermLike(info) {
		// These are xterm's modifyOtherKeys, and the kitty protocol with each key's place on a US keyboard.
		on, off = on+"\x1b[>4;2m\x1b[>5u", "\x1b[<u\x1b[>4;0m"+off
	}
	if windows {
		on, off = on+"\x1b[?9001h", "\x1b[?9001l"+off
	}
	return on, off
}
