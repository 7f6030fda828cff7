package host

import (
	"cmp"
	"strings"

	"typelane/engine"
	"typelane/engine/term"
)

// locale is as much of a guest's environment as counts. Often none of it is sent.
type locale struct{ all, ctype, lang string }

// set takes a variable, and reports whether it is one that counts.
func (l *locale) set(name, value string) bool {
	switch name {
	case "LC_ALL":
		l.all = value
	case "LC_CTYPE":
		l.ctype = value
	case "LANG":
		l.lang = value
	default:
		return false
	}
	return true
}

func (l locale) unicode() bool { return term.IsUnicode(cmp.Or(l.all, l.ctype, l.lang)) }

// profileOf maps a guest's TERM to one of a few, so that a stranger's text is never looked up anywhere.
func profileOf(name string, l locale) engine.Profile {
	profile := engine.Profile{Term: "xterm-256color", Unicode: l.unicode(), Colors: engine.Colors256}
	family, _, _ := strings.Cut(strings.ReplaceAll(name, ".", "-"), "-")
	switch family {
	case "screen":
		profile.Term = "screen-256color"
	case "tmux":
		profile.Term = "tmux-256color"
	case "rxvt":
		profile.Term = "rxvt-unicode-256color"
	case "linux":
		profile.Term, profile.Colors = "linux", engine.Colors8
	case "vt100", "vt102", "vt220":
		profile.Term, profile.Colors = "vt100", engine.NoColors
	}
	return profile
}
