package cell

// The smallest screens for a usual picture and for a compact one, which fits a phone, upright or sideways with its keyboard up.
const (
	UsualWidth    = 60
	UsualHeight   = 20
	CompactWidth  = 32
	CompactHeight = 12
)

// StageSize returns the size of the stage on a screen. Past a certain size a picture only gets harder to take in.
func StageSize(width, height int) (stageWidth, stageHeight int) {
	const maxWidth, maxHeight = 116, 34
	return min(width, maxWidth), min(height, maxHeight)
}

// Stage returns the middle of a large screen, or the whole of any other.
func (g *Grid) Stage() Grid {
	width, height := StageSize(g.width, g.height)
	return g.Window((g.width-width)/2, (g.height-height)/2, width, height)
}

// Narrow reports whether the whole screen has fewer columns than a picture that is not compact needs.
func (g *Grid) Narrow() bool {
	whole, _, _ := g.whole()
	return whole.width < UsualWidth
}

// Low is Narrow for the rows.
func (g *Grid) Low() bool {
	whole, _, _ := g.whole()
	return whole.height < UsualHeight
}

// Small reports whether the whole screen is Narrow or Low.
func (g *Grid) Small() bool { return g.Narrow() || g.Low() }
