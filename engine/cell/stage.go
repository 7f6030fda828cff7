package cell

// The smallest screen that a compact picture is drawn on. A phone has as much, upright or sideways with its keyboard up.
const (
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
