package widget

import (
	"strconv"

	"typelane/engine/cell"
)

// LetteringHeight is the rows that Logo and BigNumber take.
const LetteringHeight = 3

// Logo draws the game's name in the middle of an area.
func Logo(a Area) {
	if a.Grid.ASCII {
		a.Center(1, "T Y P E L A N E", cell.Accent|cell.Bold)
		return
	}
	rows := [LetteringHeight][3]string{
		{"╌╌╌╌ ", "▀▀█▀▀ █   █ █▀▀▀▄ █▀▀▀▀ ", "█     ▄▀▀▀▄ █▄  █ █▀▀▀▀"},
		{"  ╌╌╌", "  █    ▀█▀  █▀▀▀  █▀▀▀  ", "█     █▀▀▀█ █ ▀▄█ █▀▀▀ "},
		{" ╌╌╌╌", "  ▀     ▀   ▀     ▀▀▀▀▀ ", "▀▀▀▀▀ ▀   ▀ ▀   ▀ ▀▀▀▀▀"},
	}
	for y, row := range rows {
		x := a.Put((a.W-54)/2, y, row[0], cell.Muted)
		a.Put(a.Put(x, y, row[1], cell.Accent), y, row[2], cell.Good)
	}
}

// BigNumber draws n in large digits at the right of an area, if it fits and the terminal has the blocks.
func BigNumber(a Area, n int, style cell.Style) {
	digits := [10][LetteringHeight]string{
		{"█▀█", "█ █", "▀▀▀"}, {"▄█ ", " █ ", "▀▀▀"}, {"▀▀█", "█▀▀", "▀▀▀"}, {"▀▀█", " ▀█", "▀▀▀"}, {"█ █", "▀▀█", "  ▀"},
		{"█▀▀", "▀▀█", "▀▀▀"}, {"█▀▀", "█▀█", "▀▀▀"}, {"▀▀█", "  █", "  ▀"}, {"█▀█", "█▀█", "▀▀▀"}, {"█▀█", "▀▀█", "▀▀▀"},
	}
	text := strconv.Itoa(max(n, 0))
	left := a.W - 4*len(text) + 1
	if left < 0 || a.Grid.ASCII {
		return
	}
	for i, digit := range text {
		for y, row := range digits[digit-'0'] {
			a.Put(left+4*i, y, row, style)
		}
	}
}
