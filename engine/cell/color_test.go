package cell

import (
	"fmt"
	"testing"
)

func TestAFillKeepsTheBackgroundAndErasesWideClusters(t *testing.T) {
	navy := RGB(0, 0, 80)
	var g Grid
	g.Reset(6, 1)
	g.Paint(0, 0, 6, 1, navy)
	g.Put(0, 0, "字字字", Plain)
	g.Fill(1, 0, 4, "-", Plain)
	if got := g.String(); got != " ----\n" || g.Row(0)[2].Background != navy {
		t.Errorf("%q on %+v", got, g.Row(0))
	}
}

func TestTextKeepsTheBackgroundUnderIt(t *testing.T) {
	navy, gold := RGB(0, 0, 80), RGB(255, 200, 0)
	var g Grid
	g.Reset(6, 1)
	g.Paint(-3, 0, 20, 5, navy)
	g.Put(0, 0, "a 字", Good)
	g.PutColor(3, 0, "b", Plain, gold, 0) // over half of the wide cluster
	g.PutColor(5, 0, "c", Plain, 0, RGB(0, 0, 0))
	if got := g.String(); got != "a  b c\n" {
		t.Errorf("%q", got)
	}
	for x, c := range g.Row(0)[:5] {
		if c.Background != navy || (c.Foreground == gold) != (x == 3) {
			t.Errorf("column %d is %+v", x, c)
		}
	}
	if black := g.Row(0)[5].Background; black == 0 || black == navy {
		t.Errorf("black became %x", black)
	}
}

func TestPaintLeavesNoHalfOfAWideCluster(t *testing.T) {
	var g Grid
	g.Reset(8, 1)
	g.Put(0, 0, "一二三四", Plain)
	g.Paint(3, 0, 2, 1, 0)
	if got := g.String(); got != "一    四\n" {
		t.Errorf("%q", got)
	}
}

func TestTheTableOfClustersIsBounded(t *testing.T) {
	var g Grid
	g.Reset(4, 1)
	g.Put(0, 0, "q\u0323", Plain)
	first := g.Row(0)[0]
	for i := range 2 * maxSequences {
		text := fmt.Sprintf("%c\u0301", 0x4e00+i%0x5000) + string(rune(0x300+i/0x5000))
		if g.Put(2, 0, text, Plain); g.Row(0)[2].Text() != text {
			t.Fatalf("%q became %q", text, g.Row(0)[2].Text())
		}
	}
	if len(sequences.glyphs) > maxSequences || len(sequences.slots) > maxSequences {
		t.Errorf("the table holds %d clusters in %d slots", len(sequences.glyphs), len(sequences.slots))
	}
	// A forgotten cluster never shows as another one, and is drawn afresh as a change.
	g.Put(0, 0, "q\u0323", Plain)
	if again := g.Row(0)[0]; first.Text() != "?" || again == first || again.Text() != "q\u0323" {
		t.Errorf("before: %q, again: %q", first.Text(), again.Text())
	}
}
