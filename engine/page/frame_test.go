package page

import (
	"cmp"
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"typelane/engine/cell"
	"typelane/engine/driver"
	"typelane/engine/theme"
)

// pageModel takes frames as screen.js does.
type pageModel struct {
	looks map[int]string
	rows  [][]pageCell
}

type pageCell struct {
	text, look string
	columns    int
}

// seen leaves a plain space only its background.
func (c pageCell) seen() pageCell {
	if c.text == " " && !strings.Contains(c.look, "underline") && !strings.Contains(c.look, "reverse") {
		c.look = strings.Fields(c.look)[1]
	}
	return c
}

func newPageModel(width, height int) *pageModel {
	p := &pageModel{looks: map[int]string{}}
	for range height {
		p.rows = append(p.rows, make([]pageCell, width))
	}
	return p
}

func (p *pageModel) take(t *testing.T, data []byte) {
	t.Helper()
	if len(data) == 0 {
		return
	}
	var frame struct {
		Looks  [][]json.RawMessage
		Runs   []json.RawMessage
		Scroll []int
	}
	unpack := func(data []byte, into any) {
		if err := json.Unmarshal(data, into); err != nil {
			t.Fatalf("%v in %s", err, data)
		}
	}
	unpack(data, &frame)
	for _, look := range frame.Looks {
		var number int
		unpack(look[0], &number)
		p.looks[number] = fmt.Sprintf("%s", look[1:])
	}
	if s := frame.Scroll; s != nil {
		copy(p.rows[s[0]:], slices.Concat(p.rows[s[1]-s[2]:s[1]], p.rows[s[0]:s[1]-s[2]]))
	}
	for run := range slices.Chunk(frame.Runs, 4) {
		var x, y, look, columns int
		var text string
		if run[3][0] == '[' {
			var wide []json.RawMessage
			unpack(run[3], &wide)
			run = slices.Concat(run[:3], wide)
		}
		for i, into := range []any{&x, &y, &look, &text, &columns}[:len(run)] {
			unpack(run[i], into)
		}
		texts := []string{text}
		if !strings.ContainsFunc(text, func(r rune) bool { return r > '~' }) {
			texts = strings.Split(text, "")
		}
		for i, text := range texts {
			p.rows[y][x+i] = pageCell{text, p.looks[look], max(columns, 1)}
		}
	}
}

// fault describes the first cell that the page shows wrongly.
func (p *pageModel) fault(g *cell.Grid, t *theme.Theme) string {
	for y, row := range p.rows {
		for x := 0; x < len(row); x += row[x].columns {
			c := g.Row(y)[x]
			look, background := t.LookOf(c), ""
			if look.Background != t.LookOf(cell.Cell{}).Background {
				background = cssColor(look.Background)
			}
			styles := fmt.Sprintf("%q", []string{cssColor(look.Foreground), background, cssClasses(look.Attributes)})
			if want := (pageCell{cmp.Or(c.Text(), " "), styles, max(int(c.Span), 1)}); row[x].seen() != want.seen() {
				return fmt.Sprintf("at %d,%d the page has %v, want %v", x, y, row[x], want)
			}
		}
	}
	return ""
}

func TestAfterAnyChangesThePageShowsTheGrid(t *testing.T) {
	const width, height = 30, 8
	texts := []string{"a", "some words", `"\`, "  ", "字", "👩‍👩‍👧", "é", "\"\u0301", "▀▀", "\x1b\x00"}
	styles := []cell.Style{cell.Plain, cell.Bold, cell.Underline, cell.Reverse}
	random, night, page := rand.New(rand.NewPCG(1, 2)), new(theme.Find("night", theme.TrueColor)), newPageModel(width, height)
	var f framer
	var grid cell.Grid
	grid.Reset(width, height)
	for step := range 1300 {
		// A window can cut a wide cluster in two, and so many colours use up the numbers of looks.
		window, color := grid.Window(random.IntN(3), 0, width, height), cell.RGB(uint8(step), uint8(step>>8), 0)
		for range 4 {
			window.PutColor(random.IntN(width), random.IntN(height), texts[random.IntN(len(texts))], styles[random.IntN(len(styles))], color, 0)
		}
		grid.Paint(random.IntN(width), random.IntN(height), random.IntN(9), 1, cell.Color(random.IntN(2))*color)
		grid.Scroll = cell.Scroll{Top: 1, Bottom: height - 1, Lines: grid.Scroll.Lines + random.IntN(3)}
		page.take(t, f.paint(nil, &grid, night))
		if fault := page.fault(&grid, night); fault != "" {
			t.Fatalf("step %d: %s", step, fault)
		}
	}
	if len(page.looks) > maxLooks+width*height {
		t.Errorf("the page has to keep %d looks", len(page.looks))
	}
}

func TestAFrameCarriesOnlyWhatHasChanged(t *testing.T) {
	var f framer
	var grid cell.Grid
	draw := func(word string, scrolled int) string {
		grid.Reset(40, 4)
		grid.Put(3, scrolled, word, cell.Bold)
		grid.Scroll = cell.Scroll{Bottom: 4, Lines: scrolled}
		return string(f.paint(nil, &grid, new(theme.Find("night", theme.TrueColor))))
	}
	if first := draw("tiger", 0); !strings.HasPrefix(first, `{"theme":{"color":"#e4e4e4","background":"#0b0d1f"},`) {
		t.Errorf("the first frame is %s", first)
	}
	for _, step := range []struct {
		word     string
		scrolled int
		want     string
	}{
		{"tiger", 0, ``},
		{"timed", 0, `{"runs":[5,0,0,"med"]}`},
		{"timed", 2, `{"scroll":[0,4,2],"runs":[]}`},
		{" timed", 2, `{"runs":[3,2,0," timed"]}`},
	} {
		if got := draw(step.word, step.scrolled); got != step.want {
			t.Errorf("got %s, want %s", got, step.want)
		}
	}
}

func TestAPageIsToldTheSmallestScreenWhenThatChanges(t *testing.T) {
	var f framer
	var g cell.Grid
	g.Reset(40, 20)
	for _, step := range []struct {
		width int
		want  string
	}{{32, `"minSize":[32,12]`}, {32, ""}, {60, `{"runs":[],"minSize":[60,12]}`}} {
		g.MinWidth, g.MinHeight = step.width, 12
		if got := string(f.paint(nil, &g, &theme.Theme{})); !strings.Contains(got, step.want) || step.want == "" && got != "" {
			t.Errorf("for %d columns, the frame is %s", step.width, got)
		}
	}
}

func TestAPageSendsKeysByNameAndPastesAsStrings(t *testing.T) {
	var got []driver.Event
	lines := "a\n \n\"\nctrl-h\nShift-Enter\nCtrl-ц\nnonsense\n\x1b\n\"two\\nlines\"\nclick 3 4\nclick x\nwheel up\nwheel down\nwheel\n"
	readEvents(strings.NewReader(lines), func(events []driver.Event) { got = append(got, events...) })
	want := []driver.Event{{Key: "a"}, {Key: "Space"}, {Key: `"`}, {Key: "Backspace"}, {Key: "Enter"}, {Key: "Ctrl-W"}, {Paste: "two\nlines"},
		{Pointer: cell.Pointer{Gesture: cell.Click, X: 3, Y: 4}}, {Pointer: cell.Pointer{Gesture: cell.WheelUp}}, {Pointer: cell.Pointer{Gesture: cell.WheelDown}}}
	if !slices.Equal(got, want) {
		t.Errorf("got %v", got)
	}
}
