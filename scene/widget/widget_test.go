package widget_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"typelane/board/keyboard"
	"typelane/board/learn"
	"typelane/engine/cell"
	"typelane/engine/theme"
	"typelane/engine/ui"
	"typelane/scene/widget"
)

// blank returns an area that fills a grid of its own.
func blank(width, height int) ui.Area {
	var g cell.Grid
	g.Reset(width, height)
	return ui.Area{Grid: &g, W: width, H: height}
}

func shows(t *testing.T, a ui.Area, rows ...string) {
	t.Helper()
	if got, want := a.Grid.String(), strings.Join(rows, "\n")+"\n"; got != want {
		t.Errorf("the picture is\n%s\nwant\n%s", got, want)
	}
}

func TestAChartHasABarForEachValueAndACrossOverEachCount(t *testing.T) {
	a := blank(17, 4)
	widget.Chart(a, []float64{10, 25, 40}, []int{2, 0, 0})
	shows(t, a,
		"  40│        ███",
		"    │    ▄▄▄ ███",
		"    │ ×  ███ ███",
		"   0│███ ███ ███")
}

func TestAChartAveragesValuesThatShareAColumn(t *testing.T) {
	a := blank(8, 2)
	widget.Chart(a, []float64{0, 20, 20, 20, 0, 10}, nil)
	shows(t, a,
		"  20│ █",
		"   0│██▄")
}

func TestAChartOfNothingIsBlank(t *testing.T) {
	a := blank(20, 2)
	widget.Chart(a, nil, []int{1})
	shows(t, a, "", "")
}

func TestATimelineLeavesAGapForAStepWithNoPoint(t *testing.T) {
	a := blank(14, 2)
	widget.NewTimeline(a.W, 7, 9).Speeds(a, []widget.Point{{At: 7, Value: 40}, {At: 9, Value: 50}, {At: 9, Value: 60}})
	shows(t, a,
		"  55│      ██",
		"  35│▄▄    ██")
}

func TestSharesAreOnAScaleThatEndsAtAHundred(t *testing.T) {
	a := blank(11, 2)
	widget.NewTimeline(a.W, 0, 1).Shares(a, []widget.Point{{At: 0, Value: 94}, {At: 1, Value: 98}})
	shows(t, a,
		"100%│   ▄▄",
		" 92%│▄▄ ██")
}

func TestAnAxisNamesItsEndsAndKeepsItsNamesApart(t *testing.T) {
	for _, last := range []int{11, 20, 60, 400} {
		a := blank(56, 1)
		widget.NewTimeline(a.W, 10, last).Axis(a, func(at int) string { return fmt.Sprint("d", at) })
		names := strings.Fields(a.Grid.String())
		joined := slices.ContainsFunc(names, func(name string) bool { return strings.Count(name, "d") != 1 })
		if joined || names[0] != "d10" || names[len(names)-1] != fmt.Sprint("d", last) {
			t.Errorf("the axis from 10 to %d is %q", last, a.Grid.String())
		}
	}
}

func TestTheKeyboardTellsItsHeatsApartWithoutColour(t *testing.T) {
	a := blank(56, 11)
	widget.Keyboard(a, keyboard.Named("qwerty"), []learn.Weakness{
		{Key: "é", Cost: 200}, {Key: " ", Cost: 150}, {Key: "q", Cost: learn.WeakCost}, {Key: "w", Cost: learn.WeakCost - 1},
		{Key: "e", Cost: 80}, {Key: "ß", Cost: 70},
	})
	shows(t, a,
		" `   1   2   3   4   5   6   7   8   9   0   -   =",
		"",
		"      [q]  w   e   r   t   y   u   i   o   p   [   ]  \\",
		"      ███ ▀▀▀ ▔▔▔",
		"        a   s   d   f   g   h   j   k   l   ;   '",
		"",
		"          z   x   c   v   b   n   m   ,   .   /",
		"",
		"[é]  ß",
		"███ ▔▔▔",
		"▔▔▔ quick   ▀▀▀ average   ███ weak")
}

func TestTheKeyboardHasTheLayoutAndAKeyIsAsHotAsItsWeakestCharacter(t *testing.T) {
	a := blank(56, 11)
	widget.Keyboard(a, keyboard.Named("qwertz"), []learn.Weakness{
		{Key: "?", Cost: 200}, {Key: "ê", Cost: 150}, {Key: "@", Cost: 100}, {Key: "ö", Cost: 80}, {Key: "ß", Cost: 70},
	})
	shows(t, a,
		" ^   1   2   3   4   5   6   7   8   9   0  [?]  ´",
		"                                            ███",
		"       q   w   e   r   t   z   u   i   o   p   ü   +",
		"      ▀▀▀",
		"        a   s   d   f   g   h   j   k   l   ö   ä   #",
		"                                           ▔▔▔",
		"      <   y   x   c   v   b   n   m   ,   .   -",
		"",
		"[ê]",
		"███",
		"▔▔▔ quick   ▀▀▀ average   ███ weak")
}

func TestAHeadlineIsAsLargeAsFits(t *testing.T) {
	for _, c := range []struct{ width, height, rows int }{{22, 5, 5}, {21, 5, 3}, {22, 4, 3}, {12, 3, 3}, {11, 5, 0}, {22, 2, 0}} {
		a := blank(c.width, c.height)
		fitted := widget.Headline(a, "H", "4", cell.Good, cell.Bad)
		rows := 0
		for row := range strings.Lines(a.Grid.String()) {
			if strings.ContainsAny(row, "█▀▄") {
				rows++
			}
		}
		if rows != c.rows || fitted != (c.rows > 0) {
			t.Errorf("%+v: fitted is %t:\n%s", c, fitted, a.Grid)
		}
	}
}

func TestTheLogoHasLettersOfItsOwnInASCII(t *testing.T) {
	a := blank(39, 3)
	a.Grid.ASCII = true
	widget.Logo(a)
	shows(t, a,
		`___ _   _ ___  ____ _    ____ _  _ ____`,
		` |   \_/  |__] |___ |    |__| |\ | |___`,
		` |    |   |    |___ |___ |  | | \| |___`)
}

func TestTheSkyHasStarsButLeavesTheRowOfTheKeysClear(t *testing.T) {
	for _, name := range []string{"mono", "night"} {
		for _, size := range [][2]int{{60, 20}, {80, 24}, {200, 61}} {
			screen := blank(size[0], size[1]).Grid
			screen.Palette = theme.Find(name, theme.TrueColor).Palette
			widget.Sky(screen)
			stage := screen.Stage()
			width, height := stage.Size()
			// Hints are centred, and never reach the very edges.
			keys := stage.Window(1, height-1, width-2, 1)
			if !strings.Contains(screen.String(), "·") || keys.String() != "\n" {
				t.Errorf("%s at %v:\n%s", name, size, screen)
			}
		}
	}
}
