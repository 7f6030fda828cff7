package local

import (
	"runtime"
	"runtime/debug"
	"testing"
)

func TestTheRuntimeIsTunedOnlyWhileSomebodyPlays(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(3))
	defer debug.SetGCPercent(debug.SetGCPercent(90))
	expect := func(when string, processors, percent int) {
		t.Helper()
		if p, gc := runtime.GOMAXPROCS(0), debug.SetGCPercent(percent); p != processors || gc != percent {
			t.Errorf("%s: %d processors and GOGC %d", when, p, gc)
		}
	}
	early := Share()
	own := Watch()
	expect("with a guest who came first", 3, 35)
	early.Close()
	expect("alone", 1, 35)
	late := Share()
	expect("with a guest who came later", 3, 35)
	own.Close()
	late.Close()
	expect("afterwards", 3, 90)
}
