package sprint

import "typelane/wordfiles"

func (g *game) Sample() (card wordfiles.Entry, first bool) { return g.session().Sample() }
