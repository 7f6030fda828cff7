package testenv

import "os"

// Seeds returns how many seeds a long simulation plays: few by default, and all under make balance, which sets
// TYPELANE_ALL_SEEDS.
func Seeds(few, all int) int {
	if os.Getenv("TYPELANE_ALL_SEEDS") != "" {
		return all
	}
	return few
}
