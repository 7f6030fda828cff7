package cell

// standIn returns the ASCII that replaces a glyph of the game's own furniture, or "" for any other character.
func standIn(r rune) string {
	switch r {
	case '─', '╌', '▔':
		return "-"
	case '━', '═', '▀':
		return "="
	case '│', '┃', '╎', '║', '▌', '▐':
		return "|"
	case '╭', '╮', '╰', '╯':
		return "+"
	case '█', '▇', '▆', '▚', '■':
		return "#"
	case '▅', '▄', '▃':
		return ":"
	case '▂', '▁':
		return "_"
	case '·', '…', '•', '▪':
		return "."
	case '●':
		return "o"
	case '×':
		return "x"
	case '→', '▸':
		return ">"
	case '←', '¬':
		return "<"
	case '↑', '▲':
		return "^"
	case '↓', '▾':
		return "v"
	}
	return ""
}
