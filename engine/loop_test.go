//go:build !js

package engine

import (
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"
)

func TestAMenuNeitherWakesNorWrites(t *testing.T) {
	withRig(t, 0, func(r *rig) {
		r.sees("tick 0")
		writes := len(r.tty.output())
		r.pass(time.Hour)
		if r.scene.wakes != 0 || len(r.tty.output()) != writes {
			r.Errorf("%d wake-ups and %d writes", r.scene.wakes, len(r.tty.output())-writes)
		}
		r.press("a")
		r.sees("a at 0")
	})
}

func TestTheLoopSleepsUntilThePictureChanges(t *testing.T) {
	withRig(t, 20, func(r *rig) {
		r.pass(10 * time.Second)
		r.sees("tick 600,")
		if r.scene.wakes != 30 {
			r.Errorf("%d wake-ups for 30 frames", r.scene.wakes)
		}
	})
}

func TestAKeyRunsTheTicksDueAndShowsAtOnce(t *testing.T) {
	withRig(t, 60, func(r *rig) {
		r.pass(510 * time.Millisecond)
		r.press("a")
		r.sees("a at 30")
		r.pass(490 * time.Millisecond)
		r.sees("tick 60,")
	})
}

func TestABareEscArrivesSoon(t *testing.T) {
	withRig(t, 0, func(r *rig) {
		r.press("\x1b")
		r.pass(30 * time.Millisecond)
		r.sees("Esc at 0")
	})
}

func TestAnArrowThatABurstCutInTwoIsStillAnArrow(t *testing.T) {
	withRig(t, 0, func(r *rig) {
		r.press(strings.Repeat("\x1b[A", 100) + "\x1b")
		r.pass(300 * time.Millisecond)
		r.press("[B")
		r.sees("101 keys, Down")
	})
}

func TestTimeLostToAStalledTerminalIsDropped(t *testing.T) {
	withRig(t, 10, func(r *rig) {
		r.stall()
		r.pass(time.Hour)
		r.unstall()
		r.sees("tick 20,")
		r.pass(time.Second)
		r.sees("tick 80,")
	})
}

func TestTheLoopCatchesUpHalfASecondAndNoMore(t *testing.T) {
	for stall, want := range map[time.Duration]string{400 * time.Millisecond: "tick 24,", 600 * time.Millisecond: "tick 2,"} {
		withRig(t, 1, func(r *rig) {
			r.stall()
			r.pass(stall)
			r.unstall()
			r.sees(want)
		})
	}
}

func TestASlowTerminalLosesFramesButNoKeyAndNoTime(t *testing.T) {
	withRig(t, 2, func(r *rig) {
		r.sees("strained: false")
		for range 10 {
			r.stall()
			r.pass(100 * time.Millisecond)
			r.press("ab")
			r.pass(200 * time.Millisecond)
			r.unstall()
		}
		if frames := len(r.tty.output()); frames > 45 {
			r.Errorf("%d frames of 90 were written", frames)
		}
		r.pass(time.Second)
		r.sees("tick 240, 20 keys")
		r.sees("strained: true")
		r.pass(strainTime)
		r.sees("strained: false")
	})
}

func TestAHiccupNowAndThenIsNoStrain(t *testing.T) {
	withRig(t, 2, func(r *rig) {
		for range 3 {
			r.stall()
			r.pass(300 * time.Millisecond)
			r.unstall()
			r.pass(hiccupTime + time.Second)
			r.sees("strained: false")
		}
	})
}

func TestEveryWayOutSavesAndThenRestoresTheTerminal(t *testing.T) {
	for name, leave := range map[string]func(*rig){
		"Ctrl-C":            func(r *rig) { r.press("\x03" + strings.Repeat("unread", 600)) },
		"a signal":          func(r *rig) { r.end <- os.Interrupt },
		"a closed terminal": func(r *rig) { close(r.tty.keys) },
		"a panic":           func(r *rig) { r.press("!") },
	} {
		for _, stalled := range []bool{false, true} {
			withRig(t, 10, func(r *rig) {
				if stalled {
					r.stall()
					r.pass(time.Second)
				}
				leave(r)
				err, want := <-r.done, "save panicked=false raw=true"
				if name == "a panic" {
					want = "save panicked=true raw=true"
				}
				if (err != nil && strings.Contains(err.Error(), "boom")) != (name == "a panic") || !slices.Equal(r.log, []string{want}) ||
					r.tty.raw || !stalled && r.tty.emulator.IsAltScreen() {
					r.Errorf("%s, stalled %t: %v, %q, raw %t", name, stalled, err, r.log, r.tty.raw)
				}
			})
		}
	}
}

func TestSuspendingSavesGivesBackTheTerminalAndRepaints(t *testing.T) {
	withRig(t, 0, func(r *rig) {
		for range 50 {
			r.press("\x1a")
		}
		r.press("a")
		r.sees("1 keys, a at 0")
		if r.scene.aways != 50 || !slices.Equal(r.log[:2], []string{"save panicked=false raw=true", "stop raw=false"}) || !r.tty.raw {
			r.Errorf("%d aways, %q", r.scene.aways, r.log[:2])
		}
	})
}

func TestATerminalLendsItsMouseOnlyWhileThePictureTakesClicks(t *testing.T) {
	withRig(t, 0, func(r *rig) {
		// Each step lists the requests for the mouse so far. No other mode of the mouse is ever asked for.
		for _, step := range []struct{ button, keys, want string }{
			{"", "a", ""}, {"b", "a", "0h"}, {"b", "\x1b[<0;5;3M\x1b[<0;5;3m", "0h"}, {"b", "\x1a", "0h0l0h"},
			{"", "\x1b[<0;5;3M\x1b[<0;5;3m", "0h0l0h0l"}, {"b", "a", "0h0l0h0l0h"}, {"b", "\x03", "0h0l0h0l0h0l"},
		} {
			r.scene.button = step.button
			r.press(step.keys)
			got := ""
			for _, request := range regexp.MustCompile(`\?100([0-3][hl])`).FindAllStringSubmatch(strings.Join(r.tty.output(), ""), -1) {
				got += request[1]
			}
			if got != step.want {
				r.Fatalf("after %q, the requests are %q", step.keys, got)
			}
		}
		if r.scene.keys != 4 {
			r.Errorf("%d keys", r.scene.keys)
		}
	})
}

func TestTimeStandsStillWhileTheScreenIsTooSmall(t *testing.T) {
	withRig(t, 10, func(r *rig) {
		r.pass(time.Second)
		r.resize(10, 3)
		r.sees("Paused")
		r.sees("60x20")
		r.pass(time.Minute)
		r.press("a")
		for size := range 600 {
			r.resize(1+size%59, 1+size%19)
		}
		r.resize(80, 24)
		r.sees("tick 60, 0 keys")
		if r.scene.aways != 1 {
			r.Errorf("%d aways", r.scene.aways)
		}
	})
}

func TestABurstOfKeysIsDrawnInFewFrames(t *testing.T) {
	withRig(t, 0, func(r *rig) {
		for range 4 {
			r.press(strings.Repeat("a", 2500))
		}
		r.sees("10000 keys")
		if len(r.tty.output()) > 5 {
			r.Errorf("%d writes", len(r.tty.output()))
		}
	})
}

func TestUnicodeFollowsTheLocale(t *testing.T) {
	t.Setenv("LC_ALL", "")
	t.Setenv("LC_CTYPE", "")
	for locale, want := range map[string]bool{"": true, "C": false, "POSIX": false, "C.UTF-8": true, "de_DE.utf8@euro": true, "de_DE.ISO-8859-1": false} {
		if t.Setenv("LANG", locale); Unicode() != want {
			t.Errorf("LANG=%s: %t", locale, !want)
		}
	}
}
