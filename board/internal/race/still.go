package race

import (
	"typelane/board/internal/roadview"
	"typelane/engine/cell"
)

func still(g *cell.Grid) {
	roadview.Sample{"=.,==", ",.K,=", "=..,,", "==.==", ",,.K,", "=%..=", "==,.,"}.Still(g, "canyon", 1, true)
}
