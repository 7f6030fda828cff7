package shooter

import (
	"typelane/board/arcade"
	"typelane/board/view"
	"typelane/engine/cell"
)

// families has the name and the tone of each family. A tone is that of the prize that does the like, or that of points.
var families = [...]struct {
	name string
	tone cell.Style
}{
	arcade.Weapon:  {"WEAPON", cell.Special},
	arcade.Brake:   {"BRAKE", cell.Accent},
	arcade.Guard:   {"GUARD", cell.Info},
	arcade.Booster: {"BOOSTER", cell.Warn},
}

func toneOf(u arcade.Upgrade) cell.Style { return families[u.Blueprint().Family].tone }

const emblemWidth = 9

// emblems has the picture on each upgrade's card.
var emblems = map[arcade.Upgrade]view.Sprite{
	arcade.Bolt:   {".....@@#.", "...@@#...", ".@@@@@@#.", "....@#+..", "...@#....", "..@......"},
	arcade.Mortar: {".......@@", ".....*.@@", "...ss....", "..sss....", ".+##+....", "+####+..."},
	arcade.Aegis:  {".@@@@@@@.", ".@##s##+.", ".@#sss#+.", ".@##s##+.", "..@###+..", "....#...."},
	arcade.Frost:  {".#..@..#.", "..#.@.#..", "@@@@s@@@@", "..#.@.#..", ".#..@..#.", "........."},
	arcade.Ember:  {"....#....", "...##..#.", "..##@###.", ".##@o@##.", ".+#ooo#+.", "..+#o#+.."},
	arcade.Drone:  {"sss...sss", ".d.....d.", ".+##@##+.", "..+#o#+..", "..d...d..", "........."},
	arcade.Sniper: {"...#@#...", "..#...#..", "@@..o..@@", "..#...#..", "...#@#...", "........."},
	arcade.Brink:  {"..#....ss", "..##...ss", "@@@@@..ss", "..##...ss", "..#....ss", "........."},
	arcade.Flurry: {".@.....#.", "@s@...#s#", ".@..#..#.", "...#s#...", "....#...+", ".+......."},
	arcade.Pierce: {"..d.d.#..", "..s.s.##.", "+##@@@@@@", "..s.s.##.", "..d.d.#..", "........."},
	arcade.Turbo:  {"++.##.@@.", ".++.##.@@", "..++.##.@", ".++.##.@@", "++.##.@@.", "........."},
	arcade.Magnet: {".ss...ss.", ".@#...@#.", ".@#...@#.", ".@#...@#.", ".+#####+.", "..+###+.."},
	arcade.Anchor: {"...@@@...", "....@....", "..#####..", "#...#...#", "+#..#..#+", "..+###+.."},
	arcade.Fuse:   {".....d.o.", "....d.s*o", "..+##+.o.", ".+#@##+..", ".+####+..", "..++++..."},
	arcade.Chain:  {".@@@.....", "@...@....", "@..s@sss.", ".@@@....s", "...s....s", "....ssss."},
	arcade.Grace:  {".@@#.@@#.", "@@s#####+", "@#######+", ".+#####+.", "..+###+..", "....+...."},
	arcade.Echo:   {"......+..", "...#...+.", "@@..#..+.", "@@..#..+.", "...#...+.", "......+.."},
	arcade.Gold:   {"...@@#...", "...##+...", ".@@#.@@#.", ".##+.##+.", "@@#@@#@@#", "##+##+##+"},
	arcade.Double: {"..@...@..", ".@##.@##.", ".@#+.@#+.", ".@#+.@#+.", ".sss.sss.", "..*...*.."},
	arcade.Mend:   {"...@@#...", "...@##...", ".@@@####.", ".####+++.", "...##+...", "...#++..."},
	arcade.Nova:   {"+...@...+", "..#@@@#..", "#@@sss@@#", "..#@@@#..", "+...@...+", "........."},
	arcade.Rammer: {".....@@..", "d.+###@@.", ".s+###@@@", "d.+###@@.", ".....@@..", "........."},
	arcade.Twins:  {".@@...@@.", "@oo#.@oo#", "@###.@###", ".##...##.", "+..+.+..+", "........."},
}

// enlarged returns a sprite in which each pixel has become a square of some size.
func enlarged(s view.Sprite, scale int) view.Sprite {
	width, height := s.Size()
	large, row := make(view.Sprite, height*scale), make([]byte, width*scale)
	for y := range large {
		for x := range row {
			row[x] = s[y/scale][x/scale]
		}
		large[y] = string(row)
	}
	return large
}
