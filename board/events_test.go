package board_test

import (
	"bytes"
	"strings"
	"testing"
)

func TestEffectsAreDrawnButNeverSaved(t *testing.T) {
	p := start(t, "fly", words(t, "cat"))
	p.SetEffects("calm")
	p.keys("cat")
	p.sees("+3")
	again := p.resumed()
	again.SetEffects("calm")
	if strings.Contains(again.screen(), "+3") || !bytes.Equal(again.saved(), p.saved()) {
		t.Errorf("%s\n%s", again.screen(), again.saved())
	}
}

func TestDrawingChangesNothingInTheGame(t *testing.T) {
	for _, p := range gamesInProgress(t) {
		before := p.saved()
		p.SetEffects("full")
		p.screenAt(100, 30)
		p.Wait(100, 30)
		if !bytes.Equal(before, p.saved()) {
			t.Errorf("%s was\n%s\nand is\n%s", p.Mode().Name, before, p.saved())
		}
	}
}
