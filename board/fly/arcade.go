package fly

import (
	"fmt"

	"typelane/board/arcade"
	"typelane/board/typing"
)

// lanes is Fly's board under the arcade rules. A word's Row is its lane.
type lanes struct{}

var bossMounts = []arcade.Mount{{Across: 500}, {Across: 366}, {Across: 633}, {Across: 233}, {Across: 766}}

func (lanes) Places(int) int         { return typing.Rows }
func (lanes) Mounts() []arcade.Mount { return bossMounts }

func (lanes) SharePath(a, b arcade.Spot, roomy bool) bool {
	return a.Row == b.Row || roomy && max(a.Row-b.Row, b.Row-a.Row) == 1
}

// Leads looks at the narrowest screen, since a wider one only adds room.
func (lanes) Leads(ahead, behind arcade.Spot, roomy bool) bool {
	gap := 3
	if roomy {
		gap = 10
	}
	return column(ahead.Along, ahead.Width, typing.Columns)-column(behind.Along, behind.Width, typing.Columns) >= behind.Width+gap
}

// column is where a word starts on a board with this many columns. Words of any width touch the wall when they have come
// the whole way.
func column(along, width, columns int) int { return along * (columns - width + 1) / typing.Whole }

func (lanes) Wording(g *arcade.Game) arcade.Wording {
	return arcade.Wording{
		Deadline: "before it hits your wall",
		End:      fmt.Sprintf("The wall falls at hit %d.", g.Limit),
		Verdict:  fmt.Sprintf("The wall fell in wave %d.", g.Wave.Number),
	}
}
