package drive

import (
	"typelane/board/typing"
	"typelane/board/view"
	"typelane/board/view/roadview"
	"typelane/engine/cell"
)

const (
	// A plate has a blank and a post on each side of its prompt.
	plateMargin = 2
	badgeWidth  = 3
)

var signPosts = [2]string{"▌", "▐"}

// plate is the place of a prompt on the screen.
type plate struct {
	word *typing.Word
	// x is the first column of the prompt, and width includes its badge.
	x, y, width int
	badge       string
	// beside tells that it shares a line with the one before, and early that its row is not in view yet.
	beside, early bool
}

// placePlates puts each prompt as near to its cell as it can be with no other in the way. The farthest is first.
func (p *picture) placePlates(plates []plate, c roadview.Camera, width, lines int) []plate {
	words := p.game.Words
	for i := len(words) - 1; i >= 0; i-- {
		w := &words[i]
		next := plate{word: w, y: c.Y(w.Row) >> 1, width: w.Width}
		if mark(w.Kind) != sign {
			next.y = (c.Top(w.Row) + c.RowPixels + 1) >> 1
			// It goes under its enemy, but above one that is so near that it would hide the runner.
			if 2*next.y+1 >= c.Runner-c.RowPixels/2 {
				next.y = c.Top(w.Row)>>1 - 1
			}
		} else if w.Mount == sideWay && w.Width+badgeWidth <= typing.Columns {
			_, to := forkAt(w.Row)
			next.badge, next.width = prizeLooks[p.game.Course.at(to-1).Mark].badge, w.Width+badgeWidth
		}
		next.x, next.early = min(max(c.X(w.Along)-(next.width-1)/2, 1), width-1-next.width), c.Y(w.Row) < 0
		if last := len(plates) - 1; last >= 0 && plates[last].word.Row == w.Row {
			next.beside = spread(&plates[last], &next, width)
		}
		plates = append(plates, next)
	}
	stack(plates, lines)
	return plates
}

// spread moves the two signs of a fork apart, and reports whether they fit on a line.
func spread(a, b *plate, width int) bool {
	const gap = 2*plateMargin + 1
	if a.word.Along > b.word.Along {
		a, b = b, a
	}
	whole := a.width + gap + b.width
	if whole > width-2 {
		return false
	}
	if overlap := a.x + a.width + gap - b.x; overlap > 0 {
		a.x = min(max(a.x-(overlap+1)/2, 1), width-1-whole)
		b.x = a.x + a.width + gap
	}
	return true
}

// stack gives each plate a line of its own, unless it is beside another.
func stack(plates []plate, lines int) {
	y := -1
	for i := range plates {
		if !plates[i].beside {
			y = max(y+1, plates[i].y)
		}
		plates[i].y = y
	}
	y = lines - 1
	for i := len(plates) - 1; i >= 0; i-- {
		plates[i].y = min(plates[i].y, y)
		y = plates[i].y
		if !plates[i].beside {
			y--
		}
	}
}

func (p *picture) drawSigns(road *cell.Grid, c roadview.Camera) {
	width, lines := road.Size()
	var room [maxWords]plate
	plates := p.placePlates(room[:0], c, width, lines)
	for i := range plates {
		at := &plates[i]
		w, tone := at.word, wayTones[at.word.Mount]
		style := cell.Plain
		if w.Row == p.game.Words[0].Row {
			style = p.urgency(w)
		} else if mark(w.Kind) == sideGuard && !p.game.Course.at(w.Row).Aside {
			style = cell.Muted
		}
		posts := signPosts
		if mark(w.Kind) != sign {
			posts, tone = [2]string{}, cell.Bad
		}
		if at.early {
			posts = [2]string{"↑", "↑"}
		}
		drawPlate(road, at, posts, tone)
		p.DrawWord(road, at.x, at.y, w, style)
	}
}

func drawPlate(road *cell.Grid, at *plate, posts [2]string, style cell.Style) {
	road.Paint(at.x-1, at.y, at.width+2, 1, view.Panel(road))
	road.PutColor(at.x-plateMargin, at.y, posts[0], style, 0, view.Panel(road))
	road.PutColor(at.x+at.width+plateMargin-1, at.y, posts[1], style, 0, view.Panel(road))
	road.Put(at.x+at.width-len(at.badge), at.y, at.badge, wayTones[sideWay]|cell.Bold|cell.Reverse)
}
