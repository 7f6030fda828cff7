//go:build !js

package engine

import (
	"fmt"
	"os"
	"runtime"
	"slices"
	"strings"
	"sync"

	"github.com/gdamore/tcell/v2/terminfo"
	"github.com/gdamore/tcell/v2/terminfo/dynamic"
)

// fallbackTerm is what a terminal of an unknown type is taken for.
const fallbackTerm = "xterm-256color"

// newRenderer returns the renderer for a terminal that is handed in. Its type may come from a stranger, so it is only
// compared with the built-in names.
func newRenderer(profile Profile) (renderer, error) {
	if profile.Frames {
		return &framer{profile: profile}, nil
	}
	if profile.Term == "dumb" {
		return nil, fmt.Errorf("TERM is %q", profile.Term)
	}
	info := builtInTerminfo(profile.Term)
	if info == nil {
		info = builtInTerminfo(fallbackTerm)
	}
	return newPainter(info, profile), nil
}

// localRenderer works out from the environment what the process's own terminal can show.
func localRenderer() (Profile, renderer, error) {
	profile := Profile{Term: os.Getenv("TERM"), Unicode: Unicode()}
	if profile.Term == "dumb" || profile.Term == "" && runtime.GOOS != "windows" {
		return profile, nil, fmt.Errorf("TERM is %q", profile.Term)
	}
	info := localTerminfo(profile.Term)
	profile.Colors = localColors(profile.Term, info)
	return profile, newPainter(info, profile), nil
}

// localTerminfo also asks the system's infocmp about a type that is not built in.
func localTerminfo(term string) *terminfo.Terminfo {
	if info := builtInTerminfo(term); info != nil {
		return info
	}
	if term != "" {
		if info, _, err := dynamic.LoadTerminfo(term); err == nil && info.SetCursor != "" {
			return info
		}
	}
	return builtInTerminfo(fallbackTerm)
}

// localColors pays no heed to NO_COLOR. That chooses the default theme, and a theme that the player asks for beats it.
func localColors(term string, info *terminfo.Terminfo) Colors {
	// GNU screen, which sets STY, passes on the COLORTERM of the terminal around it but not its colours.
	announced := slices.Contains([]string{"truecolor", "24bit", "24-bit"}, os.Getenv("COLORTERM")) && os.Getenv("STY") == ""
	windowsConsole := term == ""
	switch {
	case info.Colors < int(Colors8):
		return NoColors
	case announced || windowsConsole || info.TrueColor || strings.HasSuffix(term, "-truecolor"):
		return TrueColor
	case info.Colors >= int(Colors256):
		return Colors256
	}
	return Colors8
}

// terminfoLock is held around tcell's look-up, which fills in the true colour strings of its shared entry. The engine
// never uses those.
var terminfoLock sync.Mutex

// builtInTerminfo returns a copy of one of tcell's descriptions, or nil.
func builtInTerminfo(term string) *terminfo.Terminfo {
	terminfoLock.Lock()
	defer terminfoLock.Unlock()
	// Asked for any other name, tcell would rewrite a similar entry to suit it.
	if !slices.Contains(terminfo.TerminfoNames(), term) {
		return nil
	}
	shared, err := terminfo.LookupTerminfo(term)
	if err != nil {
		return nil
	}
	info := *shared
	info.SetFgRGB, info.SetBgRGB, info.SetFgBgRGB = "", "", ""
	return &info
}
