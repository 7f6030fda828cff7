package host

import (
	"net/netip"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"
)

func stranger(n int) netip.Addr { return netip.AddrFrom4([4]byte{10, 0, byte(n >> 8), byte(n)}) }

func TestWrongTriesAreSlowedAndBounded(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		l := newCodeChecker(testCode, defaultLimits())
		judged := func(from int, code string, wantDelay time.Duration, want error) {
			t.Helper()
			if delay, err := l.verdict(stranger(from), code); delay != wantDelay || err != want { //nolint:errorlint // Never wrapped.
				t.Fatalf("%s: %v after %v", code, err, delay)
			}
		}
		for range 1000 {
			judged(1, " TIGER 42", 0, nil)
		}
		for range 100 {
			judged(1, "guess", time.Second, wrongCode)
		}
		for turn := time.Second / 2; turn <= 10*time.Second; turn += time.Second / 2 {
			judged(1, testCode, turn, nil)
			judged(1, "guess", turn+time.Second, wrongCode)
		}
		judged(1, "guess", 0, tooManyTries)
		judged(1, testCode, 0, tooManyTries)
		judged(2, testCode, 0, nil)
		time.Sleep(time.Minute)
		judged(1, testCode, 0, nil)

		start := time.Now()
		expect[error](t, l.check(t.Context(), stranger(2), ""), wrongCode)
		expect(t, time.Since(start), time.Second)
		expect(t, len(l.byAddress), 1)
	})
}

func TestManyAddressesGuessNoFaster(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		l := newCodeChecker(testCode, defaultLimits())
		for n := range 2000 {
			_, _ = l.verdict(stranger(n), "guess")
		}
		expect(t, len(l.byAddress), 300+10*10)
	})
}

func TestCodes(t *testing.T) {
	words := slices.Compact(slices.Sorted(strings.FieldsSeq(codeWords)))
	if count := len(words) * len(words) * 900; count < 20e6 {
		t.Errorf("there are only %d codes", count)
	}
	seen := map[string]bool{}
	for range 50 {
		code := randomCode()
		must(t, CheckCode(code))
		seen[code] = true
	}
	expect(t, len(seen) > 45, true)
	for _, bad := range []string{"", "ab", "a--", "-oProxy", "year.9", "a b c", "élève", "a@b.c", strings.Repeat("a", 33)} {
		if CheckCode(bad) == nil {
			t.Errorf("%q is accepted", bad)
		}
	}
}
