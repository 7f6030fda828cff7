package keeper

import (
	"strings"
	"testing"
)

func TestAStoredDailyTryOpensWhole(t *testing.T) {
	const date, want = 20818, "typelane daily 2026-12-31: Gopher|Wave 2, 0 points|[x]|Upgrades: gold|Streak: 1"
	l := launchOn(t, "v3-daily")
	if got := strings.Join(l.DailyLog("ada").Lines(date, true), "|"); got != want {
		t.Errorf("got  %s\nwant %s", got, want)
	}
	if l.DailyLog("bob").Tried(date) {
		t.Error("another player's try counts for bob")
	}
}
