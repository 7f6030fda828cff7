package web

import (
	"fmt"
	"testing"
)

// placeOf waits for a text on the screen, and returns the middle of its first letter in CSS pixels.
func (p player) placeOf(text string) (x, y float64) {
	p.Await(text)
	place := evaluate[[]float64](p, fmt.Sprintf(`{
		const row = [...document.querySelector("#rows").children].find((row) => row.textContent.includes(%[1]q));
		const box = row.getBoundingClientRect();
		[box.x + (row.textContent.indexOf(%[1]q) + 0.5) * parseFloat(getComputedStyle(row).getPropertyValue("--cell-width")), box.y + box.height / 2];
	}`, text))
	return place[0], place[1]
}

func TestTheMouseChoosesAndScrolls(t *testing.T) {
	p := visit(t, "")
	x, y := p.placeOf("Options")
	p.Drag(x, y, x, y)
	p.Await(` 1/\d\d `)
	p.Wheel(x, y, 100)
	p.Await(` \d\d/\d\d `)
	x, y = p.placeOf("Esc back")
	p.Drag(x, y, x, y)
	x, y = p.placeOf("Add Words")
	p.Drag(x, y, x+80, y) // This selects the label, and does not choose it.
	p.Type("w")
	p.Await(`\* Add Words`)
}

func TestAFingerChoosesAndScrolls(t *testing.T) {
	p := onPhone(t, "")
	p.tapText("Options")
	p.hold(uprightTyping, "Options", 16)
	p.Await(` 1/\d\d `)
	p.Touch([2]float64{200, 220}, [2]float64{200, 180}, [2]float64{200, 140}, [2]float64{200, 100})
	p.Await(` \d\d/\d\d `)
}
