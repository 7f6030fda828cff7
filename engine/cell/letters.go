package cell

import "strings"

// LetterHeight is the pixels that a large letter is high, at a scale of 1.
const LetterHeight = 5

// letters has the rows of each large letter, with a space between them.
var letters = map[rune]string{
	'A': ".###. #...# ##### #...# #...#", 'B': "####. #...# ####. #...# ####.", 'C': ".#### #.... #.... #.... .####",
	'D': "####. #...# #...# #...# ####.", 'E': "##### #.... ####. #.... #####", 'F': "##### #.... ####. #.... #....",
	'G': ".#### #.... #..## #...# .####", 'H': "#...# #...# ##### #...# #...#", 'I': "### .#. .#. .#. ###",
	'J': "....# ....# ....# #...# .###.", 'K': "#...# #..#. ###.. #..#. #...#", 'L': "#.... #.... #.... #.... #####",
	'M': "#...# ##.## #.#.# #...# #...#", 'N': "#...# ##..# #.#.# #..## #...#", 'O': ".###. #...# #...# #...# .###.",
	'P': "####. #...# ####. #.... #....", 'Q': ".###. #...# #.#.# #..#. .##.#", 'R': "####. #...# ####. #..#. #...#",
	'S': ".#### #.... .###. ....# ####.", 'T': "##### ..#.. ..#.. ..#.. ..#..", 'U': "#...# #...# #...# #...# .###.",
	'V': "#...# #...# #...# .#.#. ..#..", 'W': "#...# #...# #.#.# ##.## #...#", 'X': "#...# .#.#. ..#.. .#.#. #...#",
	'Y': "#...# .#.#. ..#.. ..#.. ..#..", 'Z': "##### ...#. ..#.. .#... #####", '!': "# # # . #", ' ': ".. .. .. .. ..",
	'0': ".##. #..# #..# #..# .##.", '1': ".#. ##. .#. .#. ###", '2': "###. ...# .##. #... ####", '3': "###. ...# .##. ...# ###.",
	'4': "#..# #..# #### ...# ...#", '5': "#### #... ###. ...# ###.", '6': "#... #... #### #..# ####", '7': "#### ...# ..#. .#.. .#..",
	'8': ".##. #..# .##. #..# .##.", '9': "#### #..# #### ...# ...#", '/': "..# ..# .#. #.. #..",
}

// LettersWidth returns the columns that PutLetters takes for a text.
func LettersWidth(text string, scale int) int {
	width := 0
	for _, r := range strings.ToUpper(text) {
		width += strings.IndexByte(letters[r], ' ') + 1
	}
	return max(width-1, 0) * scale
}

// PutLetters draws A to Z, digits, spaces, "/" and "!" in large capitals that are lit from above, and leaves out
// anything else. y counts half rows. It returns the column of the next letter.
func (g *Grid) PutLetters(x, y int, text string, scale int, tone Style) int {
	shades := [LetterHeight]Shade{Glow, Full, Full, Dim, Dim}
	for _, r := range strings.ToUpper(text) {
		shape := letters[r]
		step := strings.IndexByte(shape, ' ') + 1
		for i := range len(shape) {
			for dot := 0; shape[i] == '#' && dot < scale*scale; dot++ {
				g.Pixel(x+i%step*scale+dot%scale, y+i/step*scale+dot/scale, Ink{tone, shades[i/step]})
			}
		}
		x += step * scale
	}
	return x
}
