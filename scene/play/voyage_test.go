package play_test

import (
	"fmt"
	"strings"
	"testing"

	"typelane/board/boardtest"
	"typelane/board/career"
	"typelane/input"
	"typelane/scene/scenetest"
)

func withDeeds(t *testing.T, deeds string) *scenetest.Home {
	h := scenetest.NewHome(t)
	h.WriteFile(h.Dirs.Career(), `{"version":1,"players":{"ada":{"deeds":{`+deeds+`}}}}`)
	h.Wordfile("one", "One", "badge")
	return h
}

// savedVoyage is the part of an arcade save that these tests look into.
type savedVoyage struct {
	Ship, WeakKeys string
	Locked         []string
	KnownRank      int
	Wave           struct{ Number int }
	Words          []struct{ Along int }
}

func voyageIn(s *scenetest.Session) savedVoyage {
	return boardtest.ReadSave[savedVoyage](&boardtest.Player{T: s, Game: s.Player.Saves.Current().Game})
}

// playTo answers every word until a wave has begun.
func playTo(s *scenetest.Session, wave int) {
	for voyageIn(s).Wave.Number < wave {
		s.Tick(20)
		if len(voyageIn(s).Words) > 0 {
			s.TypeAt("badge", 6)
		}
	}
}

func seesRank(s *scenetest.Session, rank string) {
	s.Helper()
	s.Screen() // The menu asks for its figures when it is drawn.
	s.Settle()
	s.SeesLine("Start +rank " + rank)
}

const fiveBosses = `"beat:orbit":2,"beat:belt":1,"beat:reef":1,"beat:storm":1,"beat:nebula":1,"bosses":6,"prizes":45,"rank":3`

func TestReadyOffersTheUnlockedShipsAndNamesTheNearestFeat(t *testing.T) {
	s := withDeeds(t, "").Launch("player=ada", "ship=comet")
	s.Open("Start")
	s.Sees("Next feat  Beat a boss (0/1) for pierce")
	s.Misses("sparrow")
	s.Press(input.Enter)
	if v := voyageIn(s); v.Ship != "sparrow" || len(v.Locked) == 0 {
		t.Errorf("%+v", v)
	}

	s = withDeeds(t, fiveBosses).Launch("player=ada")
	s.Open("Start")
	s.Sees("← sparrow →", "Win 50 prizes (45/50) for magnet")
	s.Press(input.Right, input.Right, input.Left)
	s.Sees("← comet → Words with a weak key charge a freeze")
	s.Press(input.Enter)
	if v := voyageIn(s); v.Ship != "comet" {
		t.Errorf("%+v", v)
	}
}

func TestASeedLeavesOutTheCareerAndTheWeakKeysButNotTheKnownRank(t *testing.T) {
	for seed, want := range map[string]string{"pace=normal": "comet b true 3", "seed=4": "sparrow  false 3"} {
		h := withDeeds(t, fiveBosses)
		h.WriteFile(h.Dirs.Practice(), `{"version":1,"players":{"ada":{"keys":{"e":{"right":900,"timed":900,"millis":90000},"b":{"right":60,"timed":60,"millis":18000}}}}}`)
		s := h.Launch("player=ada", "ship=comet", seed)
		s.Begin()
		if v := voyageIn(s); fmt.Sprint(v.Ship, " ", v.WeakKeys, " ", len(v.Locked) > 0, " ", v.KnownRank) != want {
			t.Errorf("%s: %+v", seed, v)
		}
	}
}

func TestResultsTellOfAPromotionAndAFeatOnlyOnce(t *testing.T) {
	h := withDeeds(t, `"words":999`)
	play := func() *scenetest.Session {
		s := h.Launch("player=ada", "wordfile=one", "misses=1", "seed=4")
		s.Begin()
		playTo(s, 2)
		s.Lose()
		s.Sees("ROUTE orbit", "RANK")
		return s
	}
	s := play()
	s.Sees("Promoted to Scout!", "★ Wordsmith unlocks chain")
	s.Quit()
	s = h.Launch("player=ada")
	seesRank(s, "Scout")
	s.Open("Last Results")
	s.Sees("ROUTE orbit", "Promoted to Scout!", "★ Wordsmith unlocks chain")
	s = play()
	s.Misses("Promoted")
	s.Misses("Wordsmith")
}

func TestAGameKnowsTheRankOfTheOneThatIsGivenUpForIt(t *testing.T) {
	s := withDeeds(t, "").Launch("player=ada", "wordfile=one")
	s.Begin()
	playTo(s, 2)
	s.Press(input.Esc)
	s.Begin()
	if v := voyageIn(s); v.KnownRank != 2 || v.Wave.Number != 1 {
		t.Errorf("%+v", v)
	}
}

func TestAPausedGameKnowsARankThatWasEarnedMeanwhile(t *testing.T) {
	h := withDeeds(t, "")
	s := h.Launch("player=ada", "wordfile=one")
	s.Begin()
	s.Press(input.Esc)
	paused := s.Player.Saves.Current()
	if err := s.Player.Settings.Set("mode", "fall"); err != nil {
		t.Fatal(err)
	}
	s.Begin()
	playTo(s, 2)
	s.Lose()
	earned := boardtest.ReadSave[savedVoyage](&boardtest.Player{T: t, Game: paused.Game}).KnownRank
	s.Quit()
	s = h.Launch("player=ada", "mode=fly")
	if loaded := voyageIn(s).KnownRank; earned == 0 || loaded != earned {
		t.Errorf("rank %d, and %d in the next launch", earned, loaded)
	}
}

func TestOlderResultsAreRankedApartAndStillGiveTheRankAndTheFirstWave(t *testing.T) {
	const older = `{"version":1,"time":"2025-01-02T10:00:00Z","mode":"fly","source":"english","player":"ada","score":9000,"pace":"normal","length":"arcade","id":"a","wave":23}` + "\n"
	h := scenetest.NewHome(t)
	h.WriteFile(h.Dirs.History(), older)
	s := h.Launch("player=ada")
	seesRank(s, "Ace")
	s.Begin()
	if v := voyageIn(s); v.Wave.Number < 10 || v.KnownRank != 6 {
		t.Errorf("%+v", v)
	}
	s.Lose()
	s.Sees("#1: your first game of its kind.")
	s.Quit()
	s = h.Launch("player=ada")
	seesRank(s, "Ace")
	s.Open("Statistics")
	s.Misses("before upgrades")
	s.Press(input.Down)
	s.Sees("arcade before upgrades", "9000")
	if !strings.HasPrefix(h.ReadFile(h.Dirs.History()), older) {
		t.Error("the older line has changed")
	}
}

func TestStatisticsListEveryFeatShipAndBoss(t *testing.T) {
	s := withDeeds(t, fiveBosses).Launch("player=ada")
	s.Open("Statistics")
	s.Press(input.Left)
	s.Sees("[Feats]", "FEATS 2 of 20")
	s.SeesLine(`Win 50 prizes +45/50 magnet`)
	seen := ""
	for range 40 {
		seen += s.Screen()
		s.Press(input.Down)
	}
	s.Sees("SHIPS 2 of 7", "★ comet", "· hornet", "BOSSES BEATEN 5 of 8", "★ Carrier ×2", "· Oracle")
	for _, feat := range career.Feats() {
		if !strings.Contains(seen, feat.About) {
			t.Errorf("no %q", feat.About)
		}
	}
}
