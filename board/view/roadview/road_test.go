package roadview_test

import (
	"strings"
	"testing"

	"typelane/board/boardtest"
	"typelane/board/view/roadview"
	"typelane/engine/cell"
	"typelane/wordfiles/tracks"
)

func TestWithAPaletteTheRoadHasSpritesAndEachTrackItsScenery(t *testing.T) {
	grounds := map[cell.Color]bool{}
	for _, name := range tracks.BuiltinNames() {
		setup := boardtest.Defaults()
		setup.Source = name
		p := boardtest.Start(t, "race", setup)
		p.SetEffects("calm")
		if !strings.Contains(p.Screen(), " x ") {
			t.Errorf("the plain symbols are gone:\n%s", p.Screen())
		}
		p.Grid.Palette = &cell.Palette{}
		if road := strings.SplitN(p.Screen(), "\n", 2)[1]; strings.ContainsAny(road, "x=K") || !strings.Contains(road, "▀") {
			t.Errorf("there are no sprites:\n%s", road)
		}
		grounds[p.Grid.Row(10)[0].Background] = true
	}
	if len(grounds) != len(tracks.BuiltinNames()) {
		t.Errorf("%d kinds of scenery", len(grounds))
	}
}

func TestACameraFindsEachRowWhereItPutsIt(t *testing.T) {
	for travel := range 12 {
		c := roadview.Camera{RowPixels: 2 + travel%5, Runner: 27, Travel: travel}
		for row := -3; row < 10; row++ {
			far, farWithin := c.RowAt(c.Top(row))
			near, nearWithin := c.RowAt(c.Top(row) + c.RowPixels - 1)
			if far != row || near != row || farWithin != c.RowPixels-1 || nearWithin != 0 {
				t.Errorf("%+v: row %d runs from %d+%d to %d+%d", c, row, near, nearWithin, far, farWithin)
			}
		}
	}
}

func TestAFastRoadMovesByWholeLinesAndNeverStepsBack(t *testing.T) {
	const slow, fast = 4, 20
	picture := roadview.New("default")
	for _, step := range []struct{ travel, speed, want int }{{5, slow, 5}, {5, fast, 5}, {7, fast, 6}, {7, slow, 7}} {
		c := roadview.Camera{Travel: step.travel}
		picture.Steady(&c, step.speed)
		if c.Travel != step.want {
			t.Errorf("%+v: the travel is %d", step, c.Travel)
		}
	}
}
