package race

import (
	"typelane/board/view/roadview"
	"typelane/engine/cell"
)

func still(g *cell.Grid) {
	roadview.Sample{"=.,==", ",.K,=", "=..,,", "==.==", ",,.K,", "=%..=", "==,.,"}.Still(g, "canyon", 1, true)
}
