package keyboard

import (
	"slices"
	"strings"
	"testing"
)

// recognised answers each probe as a layout would, and returns the names that are left and the number of probes.
func recognised(row string, own *Layout) (names string, probes int) {
	r := Recognise(row)
	for probe, open := r.Probe(); open && r.Answer(probe.symbolIn(own)); probe, open = r.Probe() {
		probes++
	}
	for _, l := range r.Candidates {
		names += l.Name
	}
	return names, probes
}

func TestEveryLayoutIsRecognisedDespiteASlip(t *testing.T) {
	for _, name := range Names() {
		var whole []rune
		for _, key := range Named(name).Rows[HomeRow] {
			whole = append(whole, key.Base)
		}
		for end := 9; end <= len(whole); end++ {
			row := whole[:end]
			rows := []string{string(row), strings.ToUpper(string(row))}
			for i := range row {
				before, after := string(row[:i]), string(row[i+1:])
				rows = append(rows, before+after, before+strings.Repeat(string(row[i]), 4)+after, before+"5"+string(row[i:]))
			}
			for _, typed := range rows {
				if got, probes := recognised(typed, Named(name)); got != name || probes > 2 {
					t.Errorf("%s on %s is taken for %q after %d probes", typed, name, got, probes)
				}
			}
		}
	}
}

func TestAKeyIsAskedForOnlyWhereTheRowLeavesDoubt(t *testing.T) {
	for row, want := range map[string]Probe{
		"asdfghjkl": rightOfL, "asdfghjkl;'": shiftTwo, "asdfghjklöä": rightOfT,
		"asdfghjkl;'#": {}, "asdfghjklñç": {}, "qsdfghjklm": {}, "aoeuidhtn": {},
	} {
		r := Recognise(row)
		if probe, open := r.Probe(); open != (want != Probe{}) || open && probe != want {
			t.Errorf("after %s comes %+v, %t; want %+v", row, probe, open, want)
		}
	}
}

func TestOtherKeyboardsAndOtherRowsAreNotRecognised(t *testing.T) {
	for _, row := range []string{"", "asdf", "qwertyuiop", "zxcvbnm,./", "ασδφγηξκλ"} {
		if r := Recognise(row); len(r.Candidates) > 0 {
			t.Errorf("%q is taken for %s", row, r.Candidates[0].Name)
		}
	}
	// These are a Swedish and a Danish keyboard.
	for row, answer := range map[string]rune{"asdfghjklöä'": 'y', "asdfghjklæø": 'æ'} {
		r := Recognise(row)
		before := slices.Clone(r.Candidates)
		if _, open := r.Probe(); !open || r.Answer(answer) || !slices.Equal(r.Candidates, before) {
			t.Errorf("%s and then %c passes for a known layout", row, answer)
		}
	}
}
