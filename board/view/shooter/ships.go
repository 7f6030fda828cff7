package shooter

import (
	"cmp"
	"slices"

	"typelane/board/arcade"
	"typelane/board/view"
	"typelane/engine/cell"
)

// craft is how a kind of word looks. A flyer pushes its word from behind, and a lander carries it below, and has two
// sprites that alternate.
type craft struct {
	tone    cell.Style
	flyer   view.Sprite
	landers [2]view.Sprite
}

var crafts = [arcade.KindCount]craft{
	arcade.Scout: {
		cell.Info,
		view.Sprite{"...+o#..", ".+#####+", "*-++++-.", "...-.-.."},
		[2]view.Sprite{{".+###+.", "##o#o##", "+.+.+.+"}, {".+###+.", "##o#o##", ".+...+."}},
	},
	arcade.Dart: {
		cell.Warn,
		view.Sprite{"-+...", ".+##o", "*--+.", "....."},
		[2]view.Sprite{{"+.*.+", "+#@#+", "..#.."}, {"..*..", "+#@#+", "+.#.+"}},
	},
	arcade.Tank: {
		cell.Bad,
		view.Sprite{"..dsd.....", "*+#####o#.", "*++-+-++++", ".d.dddd.d."},
		[2]view.Sprite{{"..d+###+d..", "+##o#o#o##+", ".d.d...d.d."}, {"..d+###+d..", "+##o#o#o##+", "d.d.....d.d"}},
	},
	arcade.Splitter: {
		cell.Good,
		view.Sprite{"*+#o#.", "..d-++", "..d#o#", "*-++-."},
		[2]view.Sprite{{".#+...+#.", "#o#ddd#o#", "+.+...+.+"}, {".#+...+#.", "#o#ddd#o#", ".+.....+."}},
	},
	arcade.Shard: {
		cell.Good,
		view.Sprite{".....", ".+#o.", "*-+++", "....."},
		[2]view.Sprite{{".#.", "#o#", "+.+"}, {".#.", "#o#", ".+."}},
	},
	arcade.Wingman: {
		cell.Special,
		view.Sprite{"+##+...", "..+#o#.", ".*-++++", "-++-..."},
		[2]view.Sprite{{"#.....#", "+#+o+#+", "..+#+.."}, {".......", "##+o+##", "+.+#+.+"}},
	},
	arcade.Carried: {tone: cell.Bad},
	arcade.Armoured: {
		cell.Warn,
		view.Sprite{".dsssssd.", "*s+##+sss", "*s+#o+sds", ".ddddddd."},
		[2]view.Sprite{{".dsssssd.", "ss+#o#+ss", "sd.sss.ds"}, {".dsssssd.", "ss+#o#+ss", "ds.sss.sd"}},
	},
	arcade.Core: {
		cell.Warn,
		view.Sprite{"d.+#.", ".*#@#", ".*#o#", "d.++."},
		[2]view.Sprite{{"d.+#+.d", "..#o#..", "..+#+.."}, {"..+#+..", "..#o#..", "d.+#+.d"}},
	},
	arcade.Ghost: {
		cell.Plain,
		view.Sprite{"...+##+", "-.+#-#-", ".-+####", "-.+.+.+"},
		[2]view.Sprite{{".+#@#+.", "+#-#-#+", "+#####+", "+.+.+.+"}, {".+#@#+.", "+#-#-#+", "+#####+", ".+.+.+."}},
	},
	arcade.Warden: {
		cell.Special,
		view.Sprite{".@#@#@.", "*##o##.", ".+###+.", "..+#+.."},
		[2]view.Sprite{{"@.@#@#@.@", "+.##o##.+", "..+###+..", "...+#+..."}, {"+.@#@#@.+", "@.##o##.@", "..+###+..", "...+#+..."}},
	},
	arcade.Brood: {
		cell.Bad,
		view.Sprite{".+###+....", "+o#o#o+#@.", "+#o#o#++#o", ".-+++-.+.+"},
		[2]view.Sprite{{"..+#####+..", ".+o#o#o#o+.", "+.+#o#o#+.+", ".+..+.+..+."}, {"..+#####+..", ".+o#o#o#o+.", ".++#o#o#++.", "+..+...+..+"}},
	},
	arcade.Gnat: {
		cell.Warn,
		view.Sprite{".s.", "+-#"},
		[2]view.Sprite{{"s.s", ".#."}, {"...", "s#s"}},
	},
}

// trails has the kinds whose trail, which stands for a flyer in calm effects, is not the usual one.
var trails = [arcade.KindCount]string{arcade.Armoured: "╌▐██", arcade.Brood: "╌•••", arcade.Gnat: "   ╌"}

func (p actionLayer) drawShips(field *cell.Grid) {
	// The most urgent is drawn last, on top.
	for _, w := range slices.Backward(p.words) {
		if !p.falling {
			w.x -= len(p.markOf(w).before)
		}
		switch {
		case arcade.Kind(w.Kind) == arcade.Carried, w.Prize != 0, w.Sender != "":
		case p.falling || p.Full():
			drawShip(field, w.x, w.y, w.Width, &crafts[w.Kind], p.shipTone(w), p.falling)
		default:
			// A flying word moves many times a second, and a trail takes a fifth of the bytes that a ship does.
			field.PutInk(w.x-5, w.y, cmp.Or(trails[w.Kind], "╌─━━"), view.Decor(p.shipTone(w), cell.Dim))
		}
	}
}

func (p actionLayer) shipTone(w placed) cell.Style {
	if p.arcade != nil && (p.arcade.Frozen > 0 || p.thaw > 0) {
		return cell.Accent
	}
	if p.faded(w) {
		return cell.Muted
	}
	return crafts[w.Kind].tone
}

// drawShip paints the ship of a word that starts in a cell. A gap is left between them.
func drawShip(field *cell.Grid, x, y, wordWidth int, c *craft, tone cell.Style, falling bool) {
	if falling {
		sprite := c.landers[y%2]
		width, height := sprite.Size()
		sprite.Draw(field, x+(wordWidth-width)/2, 2*y-height-1, tone)
		return
	}
	width, height := c.flyer.Size()
	c.flyer.Draw(field, x-1-width, besideRow(field, y, height), tone)
}

// besideRow returns the half row at which a sprite starts, to be level with a row but wholly in view.
func besideRow(field *cell.Grid, y, height int) int {
	_, rows := field.Size()
	return min(max(2*y+1-height/2, 0), 2*rows-height)
}
