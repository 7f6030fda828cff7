package web

import (
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
)

func TestTheDailyLinesAreCopiedOrElseShown(t *testing.T) {
	p := visit(t, "")
	// Replacing the run records it, so the test need not wait for its end.
	for _, stake := range []string{"This try counts", "ends your first try"} {
		p.Choose("Daily")
		p.Await(stake)
		p.Type("\r")
		p.Await("TIME")
		p.Type("\x1b")
		p.Await("Continue")
	}
	p.Choose("Daily")
	p.Await("Your first try made")
	evaluate[chromedp.Void](p, `navigator.clipboard.writeText = async text => { window.copied = text; }; undefined`)
	p.Type("y")
	p.Await("Copied. Paste it")
	lines := evaluate[string](p, `window.copied`)
	evaluate[chromedp.Void](p, `navigator.clipboard.writeText = () => Promise.reject(new Error("refused")); undefined`)
	p.Type("y")
	p.Await("Copy these lines")
	if shown := evaluate[string](p, `document.querySelector("dialog textarea").value`); shown != lines || !strings.Contains(lines, "given up\n⬜") {
		t.Errorf("copied %q, and showed %q", lines, shown)
	}
}
