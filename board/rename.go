package board

import (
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

// Source renames the list in a game's Summary.Source.
func (r Renaming) Source(mode, source, variant string) (string, bool) {
	spec, renamed := r.spec(SpecOf(game.Kind{Mode: mode, Source: source, Variant: variant}))
	if !renamed {
		return source, false
	}
	return spec.Source(), true
}

// spec leaves alone a namesake of the list: a file or a folder that was given as a path, or what is known by its content.
func (r Renaming) spec(spec game.Spec) (game.Spec, bool) {
	if spec.List != r.From || spec.ListPath != "" || spec.ByContent {
		return spec, false
	}
	spec.List = r.To
	return spec, true
}

// Course renames the list in a Summary.Course, which is a source and a length, and may begin with the name of its mode.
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

// Topic renames the list in the topic of a learn.Evidence.
func (r Renaming) Topic(topic string) (string, bool) { return typing.Renamed(topic, r.From, r.To) }

// Rename has a game go by the new name of its list, and reports whether it is a game of that list.
func (g *Game) Rename(r Renaming) bool {
	listed, hasList := g.game.(deckGame)
	spec, renamed := r.spec(g.spec)
	if hasList && renamed {
		g.spec = spec
		listed.Rename(r.From, r.To)
	}
	return hasList && renamed
}
