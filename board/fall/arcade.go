package fall

import (
	"fmt"

	"typelane/board/arcade"
	"typelane/board/typing"
)

// shaft is Fall's board under the arcade rules. A word's Row is its first column.
type shaft struct{}

var bossMounts = []arcade.Mount{
	{Across: 500}, {Across: 140}, {Across: 860}, {Across: 310, Setback: rowHeight + 1}, {Across: 690, Setback: rowHeight + 1},
}

func (shaft) Places(width int) int   { return typing.Columns - width + 1 }
func (shaft) Mounts() []arcade.Mount { return bossMounts }

func (shaft) SharePath(a, b arcade.Spot, _ bool) bool {
	const margin = 2
	return a.Row < b.Row+b.Width+margin && b.Row < a.Row+a.Width+margin
}

func (shaft) Leads(ahead, behind arcade.Spot, roomy bool) bool {
	rows := 1
	if roomy {
		rows = 3
	}
	return ahead.Along-behind.Along > rows*rowHeight
}

func (shaft) Wording(g *arcade.Game) arcade.Wording {
	return arcade.Wording{
		Deadline: "before it lands",
		End:      "One landing ends it.",
		Verdict:  fmt.Sprintf("A word touched the floor in wave %d.", g.Wave.Number),
	}
}
