package sprint

import "strings"

// Rename has the run go by the new name of its list, which begins its course too.
func (g *run) Rename(from, to string) {
	rest, isRaced := strings.CutPrefix(g.Course, g.session().Source)
	g.session().Rename(from, to)
	if isRaced {
		g.Course = g.session().Source + rest
	}
}
