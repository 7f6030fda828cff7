//go:build unix

package main_test

import (
	"regexp"
	"strconv"
	"testing"
)

// Whatever a package prepares as the program starts, such as its regular expressions, costs every launch time and memory.
func TestNoPackagePreparesMuchAtLaunch(t *testing.T) {
	const maxBytes = 200_000
	_, trace, _ := newHome(t).with("GODEBUG=inittrace=1").pipe("--version")
	packages := regexp.MustCompile(`init (\S+) .* (\d+) bytes`).FindAllStringSubmatch(trace, -1)
	if packages == nil {
		t.Fatalf("no trace in %q", trace)
	}
	for _, found := range packages {
		if bytes, _ := strconv.Atoi(found[2]); bytes > maxBytes {
			t.Errorf("%s allocates %d bytes before main; make that lazy", found[1], bytes)
		}
	}
}
