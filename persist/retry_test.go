package persist

import (
	"errors"
	"os"
	"syscall"
	"testing"
	"time"
)

func TestOnlyAFileInUseOnWindowsIsTriedAgain(t *testing.T) {
	const forEver, fileNotFound = 1000, syscall.Errno(2)
	for name, c := range map[string]struct {
		system   string
		code     syscall.Errno
		failures int
		succeeds bool
		slept    [2]time.Duration
	}{
		"nobody has it open":    {"windows", 0, 0, true, [2]time.Duration{}},
		"a reader has it":       {"windows", errorAccessDenied, 3, true, [2]time.Duration{1, maxRetryPause}},
		"a scanner has it":      {"windows", errorSharingViolation, 15, true, [2]time.Duration{maxRetryPause, maxRetryTime}},
		"it is never let go":    {"windows", errorLockViolation, forEver, false, [2]time.Duration{maxRetryTime, maxRetryTime + maxRetryPause}},
		"another error":         {"windows", fileNotFound, 1, false, [2]time.Duration{}},
		"that number elsewhere": {"linux", errorAccessDenied, 1, false, [2]time.Duration{}},
	} {
		var slept time.Duration
		tries := 0
		err := retrier{c.system, func(pause time.Duration) { slept += pause }}.retry(func() error {
			tries++
			if tries > c.failures {
				return nil
			}
			return &os.LinkError{Op: "rename", Err: c.code}
		})
		if (err == nil) != c.succeeds || err != nil && !errors.Is(err, c.code) || slept < c.slept[0] || slept > c.slept[1] {
			t.Errorf("%s: %v after %d tries and %v", name, err, tries, slept)
		}
	}
}
