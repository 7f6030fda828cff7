package tutor

import (
	"fmt"
	"strings"

	"typelane/board/keyboard"
	"typelane/board/syllabus"
	"typelane/board/view"
	"typelane/engine/cell"
)

// MapRows is the height that shows all of a map.
const MapRows = 11

// DrawMap paints the keys that a learner has earned, the newest lit and the next ones waiting, above the stages of the course.
func DrawMap(g *cell.Grid, learner syllabus.Learner) {
	course := learner.Open()
	_, height := g.Size()
	caps := map[keyboard.Key]keycap{course.Keyboard.Home(keyboard.Thumb): {look: faded}}
	for i, step := range course.Steps[:min(course.Newest+2, len(course.Steps))] {
		for _, r := range step.Keys {
			strokes := course.Keyboard.Strokes(r)
			key, label := strokes[0].Key, labelFor(strokes[0])
			switch {
			case i > course.Newest && caps[key].look == locked:
				caps[key] = keycap{coming, label}
			case i == course.Newest && !course.Complete():
				caps[key] = keycap{lit, label}
			case i <= course.Newest && caps[key].look == locked:
				caps[key] = keycap{labelled, label}
			}
		}
	}
	b := newBoard(g, course.Keyboard, 0, height-2, 0)
	if b.bottom() >= height {
		drawStages(g, height/2, course)
		return
	}
	b.y = max(height-2-b.bottom(), 0) / 2
	b.draw(g, func(key keyboard.Key) keycap { return caps[key] })
	drawStages(g, min(b.bottom()+1, height-1), course)
}

// drawStages paints one line: the stage that is being earned with a gauge, between those behind and those ahead.
func drawStages(g *cell.Grid, y int, course syllabus.Course) {
	width, _ := g.Size()
	now := course.Step().Stage
	taught, all := course.Count(now)
	name, count := now.String()+" ", fmt.Sprintf(" %d/%d", taught, all)
	var ahead []string
	for stage := now + 1; stage < syllabus.Stages; stage++ {
		if _, keys := course.Count(stage); keys > 0 {
			ahead = append(ahead, strings.ToLower(stage.String()))
		}
	}
	gauge := min(13, width-len(name+count))
	rest := ""
	for i := range ahead {
		if longer := "  then " + strings.Join(ahead[:i+1], ", "); len(name+count+longer)+gauge <= width {
			rest = longer
		}
	}
	x := g.Put((width-len(name+count+rest)-gauge)/2, y, name, cell.Bold)
	x = view.DrawBar(g, x, y, "■", (taught*gauge+all-1)/all, gauge, cell.Good)
	g.Put(g.Put(x, y, count, cell.Bold), y, rest, cell.Muted)
}

// still paints a lesson's keyboard with the home row earned.
func still(g *cell.Grid) {
	width, height := g.Size()
	layout := keyboard.Named("")
	b := newBoard(g, layout, 0, height-2, 1)
	// A narrow window shows the keys around the index fingers.
	middle, _ := b.place(layout.Home(keyboard.LeftIndex))
	b.x, b.y = min(b.x, b.x+width/2-middle-2*b.pitch+1), 2+max(height-2-b.bottom(), 0)/2
	const typed, next, rest = "a sad la", "d", " asks"
	x := (width - len(typed+next+rest)) / 2
	g.Put(g.Put(g.Put(x, b.y-2, typed, cell.Muted), b.y-2, next, cell.Accent|cell.Bold|cell.Underline), b.y-2, rest, cell.Bold)
	b.draw(g, func(key keyboard.Key) keycap {
		switch {
		case key.Base == 'd':
			return keycap{lit, key.Base}
		case strings.ContainsRune("asfjkl", key.Base):
			return keycap{labelled, key.Base}
		}
		return keycap{}
	})
}
