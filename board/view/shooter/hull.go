package shooter

import (
	"typelane/board/arcade"
	"typelane/board/view"
	"typelane/engine/cell"
)

// hull is how one of the player's ships looks: as Fly's fighter, as that on a stage with no room behind the wall, and as
// Fall's cannon.
type hull struct {
	tone                   cell.Style
	fighter, small, cannon view.Sprite
}

// firstShip is also that of the classic rules.
const firstShip = "sparrow"

var hulls = map[string]*hull{
	firstShip: {
		cell.Accent,
		view.Sprite{"...ds@@.", ".....@s*", "..#@@@s.", "s@+#ssd.", ".....sd*", "...ddss."},
		view.Sprite{"..s@", ".#@s", "s@sd", "..ds"},
		view.Sprite{"....s....", "...d@d...", ".+##@##+.", "+#+###+#+"},
	},
	"comet": {
		cell.Accent,
		view.Sprite{".....+-.", "..@@#+.-", "s@s@##+-", "s@@##++-", "..##++.-", ".....+-."},
		view.Sprite{".@#-", "@s#+", "@##+", ".#+-"},
		view.Sprite{"...@s@...", "..@@s@#..", "-.@###+.-", "+-+###+-+"},
	},
	"bulwark": {
		cell.Info,
		view.Sprite{".@#ssd..", "@#.+##s*", "@#s#o#d.", "@#s###d.", "@#.+++d*", ".#+ddd.."},
		view.Sprite{"@#sd", "@.#*", "@s#*", "#+dd"},
		view.Sprite{".@@@s@@@.", "@#..s..#@", "#.+#o#+.#", "dsd###dsd"},
	},
	"tempest": {
		cell.Special,
		view.Sprite{"s@@@#...", "....@#+*", "..s@o#..", "..s###..", "....#++*", "s###+..."},
		view.Sprite{"s@#.", "..@*", "..#*", "s#+."},
		view.Sprite{".s.....s.", ".@..s..@.", ".#@#o#@#.", "+.+###+.+"},
	},
	"lancer": {
		cell.Good,
		view.Sprite{"......@#", ".....@#.", "sss@@o#*", "ddd###+*", ".....#+.", "......++"},
		view.Sprite{"...@", "ss@#", "dd#+", "...+"},
		view.Sprite{"....s....", "....s....", "...@o@...", "+##+#+##+"},
	},
	"phoenix": {
		cell.Bad,
		view.Sprite{"..@@#*.*", "...@##*.", ".o@@#+.*", "o.###+*.", "...#++.*", "..##+*.."},
		view.Sprite{".@#*", "o@#.", ".##*", ".#+*"},
		view.Sprite{"@...o...@", "#@..@..@#", "*##@#@##*", ".*.+#+.*."},
	},
	"hornet": {
		cell.Warn,
		view.Sprite{"...sss..", "....ss..", "s@#d@d@.", "s##d#d#s", "....dd..", "...ddd.."},
		view.Sprite{"..ss", "@d@d", "#d#d", "..ss"},
		view.Sprite{"ss..s..ss", ".ss@@@ss.", "...ddd...", ".d+###+d."},
	},
}

// A pod stands for an upgrade. There is one for each shape of a hull.
var (
	fighterPod = view.Sprite{"@@#d", ".++d"}
	smallPod   = view.Sprite{"@#"}
	cannonPod  = view.Sprite{"@.", "#d", "+d"}
)

// maxPods keeps a ship from growing over the board.
const maxPods = 8

// drawGun paints the player's ship with its pods, at a column in Fall and at a row in Fly.
func (p actionLayer) drawGun(field, front *cell.Grid, place int) {
	h, fittings := hulls[firstShip], []arcade.Fitting(nil)
	if g := p.arcade; g != nil {
		fittings = g.Fittings[:min(len(g.Fittings), maxPods)]
		if own, ok := hulls[g.Ship]; ok {
			h = own
		}
	}
	h.draw(field, front, place, p.falling, fittings)
}

// draw paints the hull, and the pods on its two sides by turns.
func (h *hull) draw(field, front *cell.Grid, place int, falling bool, fittings []arcade.Fitting) {
	columns, rows := field.Size()
	if falling {
		width, height := h.cannon.Size()
		podWidth, podHeight := cannonPod.Size()
		left := place - width/2
		h.cannon.Draw(field, left, 2*rows-height, h.tone)
		for i, f := range fittings {
			cannonPod.Draw(field, podPlace(i, left, width, podWidth), 2*rows-podHeight, toneOf(f.Upgrade))
		}
		return
	}
	grid, body, pod, left, inset := field, h.small, smallPod, columns-len(h.small[0]), 2
	if frontWidth, _ := front.Size(); frontWidth > columns+1 {
		grid, body, pod, left, inset = front, h.fighter, fighterPod, columns+1, 3
	}
	_, height := body.Size()
	top := besideRow(field, place, height)
	body.Draw(grid, left, top, h.tone)
	for i, f := range fittings {
		pod.Draw(grid, left+inset, podPlace(i, top, height, len(pod)), toneOf(f.Upgrade))
	}
}

// podPlace returns where a pod starts, beside a hull that has a start and a size on the same axis.
func podPlace(index, start, size, podSize int) int {
	if index%2 == 0 {
		return start - (index/2+1)*podSize
	}
	return start + size + index/2*podSize
}
