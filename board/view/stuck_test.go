package view_test

import (
	"testing"

	"typelane/board/boardtest"
	"typelane/engine/cell"
)

func TestAHeldCursorIsReversed(t *testing.T) {
	setup := boardtest.Words(t, "ЖQЖ")
	setup.StopOnError, setup.Words = true, 1
	p := boardtest.Start(t, "sprint", setup)
	reversed := func() (text string) {
		p.DrawAt(80, 24)
		for y := range 24 {
			for _, c := range p.Grid.Row(y) {
				if c.Style&cell.Reverse != 0 && (c.Text() == "Q" || c.Text() == "Ж") {
					text += c.Text()
				}
			}
		}
		return text
	}
	for _, step := range [][2]string{{"Ж", ""}, {"x", "Q"}, {"Q", ""}} {
		p.Type(step[0])
		if reversed() != step[1] {
			t.Errorf("after %s, %q is reversed", step[0], reversed())
		}
	}
}
