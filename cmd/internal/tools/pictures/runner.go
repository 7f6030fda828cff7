package main

import (
	"slices"
	"strings"
)

// steer reads a race from the screen and returns the keys to press, if any. It relies on the view at this size, where
// a row is two lines high and its passes and enemies are on the upper one, so it acts in the first half of each row.
func steer(screen string, width int) string {
	lines := strings.Split(screen, "\n")
	at := slices.IndexFunc(lines, func(line string) bool { return strings.Contains(line, " x ") })
	if at < 1 {
		return ""
	}
	var track [][]rune // the runner's row first
	for y := at - 1; y > 0 && strings.Contains(lines[y], "▐"); y -= 2 {
		track = append(track, symbols(lines[y], width))
	}
	column := slices.Index(symbols(lines[at], width), 'x')
	switch {
	case column < 0, !slices.ContainsFunc(slices.Concat(track...), func(r rune) bool { return r == ',' || r == 'K' }):
		return ""
	case column > 0 && track[0][column-1] == 'K':
		return "j"
	case column < width-1 && track[0][column+1] == 'K':
		return "k"
	}
	step, _ := bestStep(track, column)
	return [...]string{"h", "", "l"}[step+1]
}

// symbols returns the middle character of each cell between the kerbs.
func symbols(line string, width int) []rune {
	_, line, _ = strings.Cut(line, "▐")
	line, _, _ = strings.Cut(line, "▌")
	road, cells := []rune(line), make([]rune, width)
	for i := range min(width, len(road)) {
		cells[i] = road[(2*i+1)*len(road)/(2*width)]
	}
	return cells
}

// bestStep returns the strafe that leads furthest without a hit, and how many rows that is.
func bestStep(track [][]rune, column int) (step, reach int) {
	free := func(row []rune, at int) bool { return at >= 0 && at < len(row) && row[at] != '=' && row[at] != 'K' }
	for _, side := range [...]int{0, -1, 1} {
		if len(track) > 1 && free(track[0], column+side) && free(track[1], column+side) {
			if _, further := bestStep(track[1:], column+side); further+1 > reach {
				step, reach = side, further+1
			}
		}
	}
	return step, reach
}
