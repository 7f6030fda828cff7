package main

import (
	"math"
	"math/rand/v2"
	"strings"
	"time"

	"github.com/chromedp/chromedp/kb"

	"typelane/cmd/internal/web/browser"
)

// typist types in real time, unevenly and with slips, so that the charts and the heat map have something to show.
type typist struct {
	tab   *browser.Tab
	dice  *rand.Rand
	delay time.Duration
	keys  int
}

func newTypist(tab *browser.Tab, wpm int) *typist {
	return &typist{tab: tab, dice: rand.New(rand.NewPCG(1, uint64(wpm))), delay: time.Minute / time.Duration(5*wpm)}
}

func (t *typist) write(text string) {
	for _, r := range text {
		effort, slips := 0.9, 0.005
		if strings.ContainsRune("qzxpbvywc", r) {
			effort, slips = 1.6, 0.08
		}
		if t.dice.Float64() < slips {
			t.press("j", effort)
			t.press(kb.Backspace, 2)
		}
		t.press(string(r), effort)
	}
}

func (t *typist) press(key string, effort float64) {
	t.keys++
	mood := 1 + 0.25*math.Sin(float64(t.keys)/11)
	time.Sleep(time.Duration(float64(t.delay) * effort * mood * (0.7 + 0.5*t.dice.Float64())))
	t.tab.Type(key)
}
