package host

import (
	"cmp"
	"strings"

	"typelane/engine"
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

// unicode reports whether the guest can be sent UTF-8, which is assumed unless the locale says otherwise.
func (l locale) unicode() bool {
	name, _, _ := strings.Cut(strings.ToLower(cmp.Or(l.all, l.ctype, l.lang)), "@")
	if _, charset, named := strings.Cut(name, "."); named {
		return charset == "utf-8" || charset == "utf8"
	}
	return name != "c" && name != "posix"
}

// profileOf maps a guest's TERM to one of a few, so that a stranger's text is never looked up anywhere.
func profileOf(term string, l locale) engine.Profile {
	profile := engine.Profile{Term: "xterm-256color", Unicode: l.unicode(), Colors: engine.Colors256}
	family, _, _ := strings.Cut(strings.ReplaceAll(term, ".", "-"), "-")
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
