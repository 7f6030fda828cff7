package keeper

import (
	"encoding/json"
	"os"
	"slices"
	"strings"
	"testing"

	"typelane/board/boardtest"
	"typelane/board/career"
	"typelane/board/game"
	"typelane/persist/threeway"
)

const oneWord = "One\nbadge\n"

func answerBadges(g *Game, words int) {
	for g.Summary().Typing.Right < words {
		for !strings.Contains(picture(g), "badge") {
			g.Step()
		}
		typeIn(g, "badge", 6)
	}
}

func TestDeedsAddUpOverFinishedAndAbandonedGamesAndEachCountsOnce(t *testing.T) {
	l := launchIn(t, t.TempDir())
	finished, abandoned := newGame(t, "fly", oneWord), newGame(t, "fall", oneWord)
	answerBadges(finished, 3)
	answerBadges(abandoned, 2)
	l.Finish(finished, noon, nil)
	l.Abandon(abandoned, noon)
	l.Finish(finished, noon, nil) // A kill has left its save.
	l.expectSilence()
	if deeds := l.again().Career("ada"); deeds[career.Words] != 5 || deeds[career.Combo] != 3 {
		t.Error(deeds)
	}
	if deeds := l.Career("bob"); deeds == nil || len(deeds) > 0 {
		t.Errorf("%#v", deeds)
	}
}

func TestAPastedGameHasNoDeeds(t *testing.T) {
	l, g := launchIn(t, t.TempDir()), newGame(t, "fly", oneWord)
	answerBadges(g, 2)
	typeIn(g, strings.Repeat("badge ", 20), 0)
	l.Finish(g, noon, nil)
	if results := l.results(); !results[0].Pasted || len(l.Career("ada")) > 0 {
		t.Error(results, l.Career("ada"))
	}
}

func TestOnlyArcadeGamesOfFlyAndFallHaveAnEdition(t *testing.T) {
	l := launchIn(t, t.TempDir())
	for _, mode := range []string{"fly", "fall", "race", "drive"} {
		l.Finish(newGame(t, mode, pets), noon, nil)
	}
	l.Finish(newGame(t, "fly", pets, func(s *game.Setup) { s.Rules = game.Classic }), noon, nil)
	var editions []int
	for _, r := range l.results() {
		editions = append(editions, r.Edition)
		if game.Kind(r.Kind()).BeforeUpgrades() || r.Edition > 0 && (r.Length != "arcade" || r.Variant != "") {
			t.Errorf("%+v", r)
		}
	}
	if !slices.Equal(editions, []int{2, 2, 0, 0, 0}) {
		t.Error(editions)
	}
}

func TestTheCareerOfVersion1OpensWhole(t *testing.T) {
	l := launchOn(t, "v1-career")
	// The launch has made the pending change, which is bob's.
	stored := readFile(t, "testdata/v1-career/career.json")
	expectWhole(t, stored, playersFormatOf(careers.Of(l.Store, "ada")))
	if deeds := l.Career("bob"); deeds[career.Words] != 31 {
		t.Error(deeds)
	}
	last, _ := l.LastResult("ada")
	expectWhole(t, readFile(t, l.Dirs.Results()), playersFormatOf(last))
	l.expectSilence()
}

func TestAnImpossibleCareerIsSetAside(t *testing.T) {
	const damaged = `{"version":1,"players":{"ada":{"deeds":{"words":-4}}}}`
	l := launchIn(t, t.TempDir())
	must(t, os.WriteFile(l.Dirs.Career(), []byte(damaged), 0o600))
	if deeds := l.Career("ada"); len(deeds) > 0 || !strings.Contains(l.told(), "career.json") || readFile(t, l.Dirs.Career()+".kept-1") != damaged {
		t.Error(deeds)
	}
}

func TestMergedCareersCountNoGameTwice(t *testing.T) {
	file := func(words, combo int, games ...string) []byte {
		data, err := json.Marshal(playersFormatOf(careerRecord{career.Deeds{career.Words: words, career.Combo: combo}, games}))
		must(t, err)
		return data
	}
	base, mine, theirs := file(10, 4, "a"), file(15, 6, "a", "b"), file(17, 9, "a", "c")
	for name, c := range map[string]struct {
		base, mine []byte
		words      int
	}{"an import": {nil, mine, 17}, "two tabs": {base, mine, 22}, "two tabs again": {base, file(22, 9, "a", "b", "c"), 22}} {
		merged, err := MergeCareers(threeway.Versions[[]byte]{Base: c.base, Mine: c.mine, Theirs: theirs})
		if want := file(c.words, 9, "a", "b", "c"); err != nil || string(merged) != string(want) {
			t.Errorf("%s: %s, %v", name, merged, err)
		}
	}
}

// voyageState is the part of an arcade save that these tests look into.
type voyageState struct {
	Score int
	Wave  struct{ Number int }
	Words []struct {
		Entry, Row, Along int
		Guarded           bool
	}
	Route []struct{ Place string }
	Boss  struct{ Length, Spoken int }

	Choice struct {
		Offers []string
		Typed  string
	}
}

func stateOf(t *testing.T, g *Game) voyageState {
	return boardtest.ReadSave[voyageState](&boardtest.Player{Game: g.Game, T: t})
}

// answerNext types the most urgent word that can be hurt, if there is one.
func answerNext(t *testing.T, g *Game) {
	for i, w := range stateOf(t, g).Words {
		if !w.Guarded {
			typeIn(g, (&boardtest.Player{Game: g.Game, T: t}).Live()[i][0], 8)
			return
		}
	}
}

func TestArcadeSavesFromBeforeUpgradesGoOnWithTheirBoardWaveAndScore(t *testing.T) {
	for _, fixture := range [][2]string{{"v2", "fly"}, {"v2", "fall"}, {"v2-cards", "fly"}, {"v3", "fly"}} {
		l, mode := launchOn(t, fixture[0]), fixture[1]
		var stored struct{ Game voyageState }
		must(t, json.Unmarshal([]byte(readFile(t, l.savePath(mode))), &stored))
		g, was := l.Load(mode), stored.Game
		now := stateOf(t, g)
		if len(was.Words) == 0 || !slices.Equal(now.Words, was.Words) || now.Wave != was.Wave || now.Score != was.Score || len(now.Route) != 1 {
			t.Errorf("%s: %+v became %+v", fixture, was, now)
		}
		typeIn(g, " ", 30)
		if later := stateOf(t, g); later.Words[0].Along <= was.Words[0].Along || g.Summary().Edition != 2 {
			t.Errorf("%s does not go on: %+v", fixture, later)
		}
	}
}

func TestASavedChoiceIsFinishedByTheRestOfItsName(t *testing.T) {
	g := launchOn(t, "v3-voyage").Load("fly")
	choice := stateOf(t, g).Choice
	typeIn(g, strings.TrimPrefix(choice.Offers[1], choice.Typed), 5)
	if upgrades := g.Summary().Voyage.Upgrades; len(choice.Typed) != 2 || !slices.Equal(upgrades, choice.Offers[1:2]) {
		t.Error(choice, upgrades)
	}
}

func TestASavedFightWithTheOracleCanBeWon(t *testing.T) {
	g := launchOn(t, "v3-voyage").Load("fall")
	if boss := stateOf(t, g).Boss; boss.Spoken == 0 || boss.Spoken == boss.Length {
		t.Fatal(boss)
	}
	for ; !g.Over() && !g.Summary().Voyage.Stops[0].Beaten; g.Step() {
		answerNext(t, g)
	}
	if deeds := g.Deeds(); deeds[career.Beat("library")] != 1 {
		t.Error(deeds)
	}
}
