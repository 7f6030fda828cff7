package arcade

import "testing"

func TestEachWaveGivesEightPercentLessTimeFromItsPacesOwnStart(t *testing.T) {
	for _, c := range []struct {
		pace        string
		wave, beats int
	}{
		{"normal", 1, 24000}, {"normal", 2, 22222}, {"gentle", 18, 24000}, {"gentle", 17, 25920}, {"fast", 1, 15121}, {"fast", 500, 100},
	} {
		if got := paceOf(c.pace).wordBeats(c.wave); got != c.beats {
			t.Errorf("%+v: %d", c, got)
		}
	}
}
