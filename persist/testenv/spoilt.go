package testenv

import (
	"math/rand/v2"
	"regexp"
	"strings"
)

// Spoilt returns a JSON object cut at each byte, and junk of several kinds.
func Spoilt(whole string) []string {
	noise := make([]byte, 4096)
	_, _ = rand.NewChaCha8([32]byte{}).Read(noise)
	contents := []string{string(noise), strings.Repeat("\x00", len(whole)), "null", "[]", `"text"`, "1", whole + whole, strings.Repeat("[", 100_000)}
	for size := range len(strings.TrimSpace(whole)) {
		contents = append(contents, whole[:size])
	}
	return contents
}

// SpoiltState adds the ways in which a state file's version can be wrong.
func SpoiltState(whole string) []string {
	contents := append(Spoilt(whole), "{}", `{"version":1}`)
	for _, version := range []string{"4", "0", "-1", `"1"`, "1e99", "null"} {
		contents = append(contents, regexp.MustCompile(`"version":\d`).ReplaceAllString(whole, `"version":`+version))
	}
	return contents
}
