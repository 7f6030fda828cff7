package board

import (
	"path"
	"slices"
	"strings"

	"typelane/board/game"

	"typelane/board/typing"
)

// A Renaming is a new name for one of the player's wordfiles. Its methods turn the keys of that list's records into
// their new forms, and report whether a key was the list's.
type Renaming struct {
	From string `json:"from"`
	To   string `json:"to"`
}

// trackSeparator stands between the wordfile and the track, in the source of a mode that takes both.
const trackSeparator = " · "

// Source is for a game's Summary.Source.
func (r Renaming) Source(mode, source, variant string) (string, bool) {
	m, err := FindMode(mode)
	if err != nil || !m.Takes(game.Wordfile) || r.isNamesake(variant) {
		return source, false
	}
	list, track := source, ""
	if at := strings.LastIndex(source, trackSeparator); at >= 0 && m.Takes(game.Track) {
		list, track = source[:at], source[at:]
	}
	list, renamed := r.Topic(list)
	return list + track, renamed
}

// Course is for a Summary.Course, which is a source and a length, and may begin with the name of its mode.
func (r Renaming) Course(course, variant string) (string, bool) {
	end := max(strings.LastIndex(course, ", "), 0)
	for _, mode := range ModeNames() {
		source := strings.TrimPrefix(course[:end], mode+", ")
		if renamed, ok := r.Source(mode, source, variant); ok {
			return course[:end-len(source)] + renamed + course[end:], true
		}
	}
	return course, false
}

// Topic is for the topic of a learn.Lesson.
func (r Renaming) Topic(topic string) (string, bool) { return typing.Renamed(topic, r.From, r.To) }

// isNamesake reports whether a variant is that of something else with the list's name: a file or a folder that was
// given as a path, or what is known by its fingerprint.
func (r Renaming) isNamesake(variant string) bool {
	return slices.ContainsFunc(strings.Split(variant, ", "), func(trait string) bool {
		kind, _, hasFingerprint := strings.Cut(trait, " #")
		if hasFingerprint && (kind == "list" || kind == "text" || kind == "quotations") {
			return true
		}
		file, isPath := path.Base(trait), strings.Contains(trait, "/") && !strings.HasPrefix(trait, "tag ") && !strings.HasPrefix(trait, "sheet ")
		name, _, _ := strings.Cut(r.From, ", ")
		return isPath && path.Ext(file) != ".track" && (file == name || strings.TrimSuffix(file, path.Ext(file)) == name)
	})
}

// Rename has a game go by the new name of its list, and reports whether it is a game of that list.
func (g *Game) Rename(r Renaming) bool {
	game, hasList := g.game.(interface{ Rename(from, to string) })
	if _, isOfList := r.Source(g.mode.Name, g.Summary().Source, g.variant); !hasList || !isOfList {
		return false
	}
	game.Rename(r.From, r.To)
	return true
}
