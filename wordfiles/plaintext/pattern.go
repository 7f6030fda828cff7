package plaintext

import (
	"regexp"
	"sync"
)

// LazyRegexp compiles a pattern when it is first used, so that a launch does not pay for it.
func LazyRegexp(pattern string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(pattern) })
}
