package room

import (
	"strconv"
	"strings"
	"testing"

	"typelane/engine/cell"
	"typelane/engine/ui"
)

func TestAListTakesTheColumnsThatItNeedsAndCountsWhatDoesNotFit(t *testing.T) {
	for _, c := range []struct {
		width, count, own int
		want              string
		rowWidth          int
	}{
		{120, 3, -1, "0 1 2", 120},
		{120, 4, -1, "0 2 1 3", 59},
		{60, 8, -1, "0 3 1 4 2 +3 more", 29},
		{60, 8, 7, "0 3 1 4 2 7", 29},
	} {
		g := new(cell.Grid)
		g.Reset(c.width, 3)
		drawRows(ui.Area{Grid: g, W: c.width, H: 3}, c.count, c.own, func(row ui.Area, i int) {
			row.Put(0, 0, strconv.Itoa(i), cell.Plain)
			if row.W != c.rowWidth {
				t.Errorf("%+v: a row is %d wide", c, row.W)
			}
		})
		if got := strings.Join(strings.Fields(g.String()), " "); got != c.want {
			t.Errorf("%+v: %s", c, got)
		}
	}
}
