package shooter

import (
	"typelane/board/arcade"
	"typelane/board/view"
	"typelane/engine/cell"
)

// bossLook is how a place's boss looks in Fall and in Fly.
type bossLook struct {
	tone          cell.Style
	lander, flyer view.Sprite
}

// heading is the look of a boss that faces the way it goes. Its sprite faces down.
func heading(tone cell.Style, sprite view.Sprite) bossLook {
	return bossLook{tone, sprite, sprite.Turned()}
}

// upright is the look of a boss that would make no sense on its side.
func upright(tone cell.Style, sprite view.Sprite) bossLook { return bossLook{tone, sprite, sprite} }

var bossLooks = map[arcade.Place]bossLook{
	arcade.Orbit: heading(cell.Bad, view.Sprite{
		"......*....*..*",
		".-...+d+..+d++d",
		".+-..-++++#####",
		".++.-+#####@@@@",
		"-+#++##########",
		"+#@##+###ddd###",
		"+####+##d---d##",
		"+##+###+d-oo-+#",
		"+#+.+###+d--d##",
		"+#-..+###+++##-",
		".#....+##+#####",
		".@.....+#.s.s.s",
		"........@......",
	}.Mirrored()),
	arcade.Belt: upright(cell.Warn, view.Sprite{
		"ss....+#@",
		"sss.+##@@",
		".sd------",
		"..+##@###",
		"..-------",
		".+##@##+d",
		".+####+d.",
		".------d.",
		"..+###+d.",
		"....-++++",
	}.Mirrored()),
	arcade.Foundry: heading(cell.Muted, view.Sprite{
		"..*....*....*..",
		".dsd..dsd..dsd.",
		"+###++###++####",
		"#@@##########@@",
		"+#----#----####",
		"+#*o*-#*o*-d+++",
		"+#----#----+-**",
		"-+########+-*oo",
		".+#+-+#+-+#+-**",
		".dsd.dsd.-+#+++",
		"..s...s...-+###",
		"..s...s....dsd.",
		"............s..",
	}.Mirrored()),
	arcade.Nebula: upright(cell.Plain, view.Sprite{
		"......+##@",
		"....+##@@@",
		"...+##@###",
		"...##---##",
		"+..##-o-##",
		"#+.###--##",
		"+#+#######",
		".+######--",
		"..+#####--",
		"...+######",
		"..++#++#++",
		"..+.+..+.+",
		".-..-...-.",
	}.Mirrored()),
	arcade.Citadel: upright(cell.Info, view.Sprite{
		"......*.*.*",
		"......*****",
		"......+##@@",
		"......#-o-#",
		"..sssss####",
		"..d...+#---",
		".d.d.+#@###",
		"d...d+##@#*",
		"*****+###@*",
		".***.+####*",
		"....+##+##*",
		"...+###+###",
		"...--------",
	}.Mirrored()),
	arcade.Library: upright(cell.Special, view.Sprite{
		"...*..+###",
		"...+##@+--",
		".+#@@@@--o",
		"...+##@+--",
		"......+###",
		".ssss.....",
		"+sddssss..",
		"+ssssddss-",
		".++++ssss-",
		".....++###",
	}.Mirrored()),
	arcade.Storm: {cell.Good, view.Sprite{
		"....+###+.......+###+.........",
		"...#@#+#@#.....#@#+#@#......*.",
		"..##+-.-+##...##+-.-+##....+*.",
		"..##+...+##...##+...+##...+#..",
		"..+##....+#@#@#+.....+#@#@#+..",
		"...+##+...-+++-.......-+++-...",
		"....+#@##+.+#@@@#+............",
		"......-++##@#####@#...........",
		"..........#-o###o-#...........",
		"..........+#######+...........",
		"...........s+###+s............",
		"...........s..*..s............",
		".............*.*..............",
	}, view.Sprite{
		".......+#@@#+......",
		".....+##@###@##+...",
		"....+##+##-o####+..",
		"....##+.+#########.",
		"....##+..+##-.s.s..",
		"....+##...+#-****.*",
		".....+##+..+##s..*.",
		"......+#@#+.-++...*",
		"........+#@#+......",
		"..........+##+.....",
		"..+###+....+##.....",
		".#@#+#@#...+##.....",
		"##+-.-+##.+##+.....",
		"#+.....+#@##+......",
		"#+......-++-.......",
		"+#.................",
		".+*................",
		"..**...............",
	}},
	arcade.Reef: heading(cell.Accent, view.Sprite{
		".......-..-+###",
		"......-++###@@@",
		"..-++####+#+###",
		".+##+-..+#+..+#",
		".##....+#+...+#",
		"+##+...##....+#",
		"o##o...##....+#",
		"####..+##+...+#",
		"s..s..o##o..+#@",
		"......####..o##",
		"......s..s..+##",
		".............##",
		".............s.",
	}.Mirrored()),
}

func bossLookOf(place int) bossLook { return bossLooks[arcade.Regions[place].Place] }

func bossTone(place int) cell.Style { return bossLookOf(place).tone }
