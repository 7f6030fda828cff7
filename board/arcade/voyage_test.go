package arcade_test

import (
	"slices"
	"strings"
	"testing"

	"typelane/board/arcade"
	"typelane/board/career"
	"typelane/board/fall"
	"typelane/board/fly"
	"typelane/board/game"
	"typelane/board/typing"
	"typelane/wordfiles"
	"typelane/wordfiles/load"
)

func indexOf(g *arcade.Game, kind arcade.Kind) int {
	return slices.IndexFunc(g.Words, func(w typing.Word) bool { return arcade.Kind(w.Kind) == kind })
}

// facing is a game with an enemy of its place on the board, and no more words to come for now.
func facing(t *testing.T, place arcade.Place) (g *arcade.Game, enemy arcade.Kind) {
	g, enemy = atPlace(t, &fly.Mode, place), place.Region().Native
	stepUntil(t, g, "its enemy", func() bool { return indexOf(g, enemy) >= 0 })
	g.Wave.Left = 0
	return g, enemy
}

func TestAnIroncladTakesASecondWord(t *testing.T) {
	g, enemy := facing(t, arcade.Foundry)
	before := g.Words[indexOf(g, enemy)]
	answer(g, indexOf(g, enemy))
	if core := indexOf(g, arcade.Core); core < 0 || g.Words[core].Entry == before.Entry || g.Words[core].Along != before.Along {
		t.Errorf("%+v left %+v", before, g.Words)
	}
}

func TestAWardensWordsCannotBeHurtUntilItHasGone(t *testing.T) {
	g, enemy := facing(t, arcade.Citadel)
	guarded := func() int { return slices.IndexFunc(g.Words, func(w typing.Word) bool { return w.Guarded }) }
	count := len(g.Words)
	answer(g, guarded())
	if len(g.Words) != count || g.Score != 0 || guarded() < 0 {
		t.Errorf("%d points, and %d words became %+v", g.Score, count, g.Words)
	}
	answer(g, indexOf(g, enemy))
	if guarded() >= 0 {
		t.Errorf("a word is still guarded: %+v", g.Words)
	}
}

func TestAGhostFadesOnTheWayAndIsBackInTheRed(t *testing.T) {
	g, enemy := facing(t, arcade.Nebula)
	var seen []bool
	for entry := g.Words[indexOf(g, enemy)].Entry; ; g.Step() {
		at := slices.IndexFunc(g.Words, func(w typing.Word) bool { return w.Entry == entry })
		if at < 0 {
			break
		}
		seen = slices.Compact(append(seen, !g.Faded(&g.Words[at])))
	}
	if !slices.Equal(seen, []bool{true, false, true}) {
		t.Error(seen)
	}
}

func TestABroodSpawnsUntilItIsTyped(t *testing.T) {
	g, enemy := facing(t, arcade.Reef)
	stepUntil(t, g, "a shard", func() bool { return indexOf(g, arcade.Shard) >= 0 })
	if along := g.Words[indexOf(g, enemy)].Along; along > arcade.Halfway/2 {
		t.Errorf("the first came at %d", along)
	}
}

func TestTheHiveSendsSingleLettersWhichAreNotMissedWords(t *testing.T) {
	g := toBoss(t, atPlace(t, &fly.Mode, arcade.Belt))
	if len(g.Words) < 6 || slices.ContainsFunc(g.Words, func(w typing.Word) bool { return len(w.Card.Prompt) != 1 }) {
		t.Fatalf("%+v", g.Words)
	}
	stepUntil(t, g, "a miss", func() bool { return g.Lost > 0 })
	if missed := g.Summary().Typing.Missed; missed != nil {
		t.Error(missed)
	}
}

func TestTheOracleSpeaksWholeSentencesOrElseTheListsOwnPrompts(t *testing.T) {
	for list, want := range map[string]string{"english": "every star was dark before it learned to burn", "rust": "", "emoji-food": ""} {
		setup := builtin(t, list)
		setup.Outfit.Place = string(arcade.Library)
		g := toBoss(t, start(t, &fall.Mode, setup))
		var shown, typed []string
		ownPrompt := g.Boss.Sentence[0] >= 0
		for _, entry := range g.Boss.Sentence[:g.Boss.Length] {
			shown = append(shown, g.Card(entry).Prompt)
		}
		for range shown {
			typed = append(typed, g.Words[0].Card.Prompt)
			answer(g, 0)
			if len(g.Words) > 1 {
				t.Fatalf("%s: %d words at once", list, len(g.Words))
			}
		}
		if !slices.Equal(shown, typed) || len(typed) < 3 || want != "" && strings.Join(typed, " ") != want || ownPrompt != (want == "") {
			t.Errorf("%s: %q is typed as %q", list, shown, typed)
		}
	}
}

func TestOnlyTheJudgeIsHealedByATypo(t *testing.T) {
	for place, healed := range map[arcade.Place]int{arcade.Citadel: 1, arcade.Orbit: 0} {
		g := toBoss(t, atPlace(t, &fly.Mode, place))
		answer(g, 0)
		health := g.BossHealth()
		typeText(g, "#")
		if g.BossHealth() != health+healed {
			t.Errorf("%s: %d became %d", place, health, g.BossHealth())
		}
	}
}

func TestTheSerpentHasOneBareSpotAndTheHydrasLongestWordHurtsTwice(t *testing.T) {
	g := toBoss(t, atPlace(t, &fly.Mode, arcade.Storm))
	for range 3 {
		bare := slices.DeleteFunc(slices.Clone(g.Words), func(w typing.Word) bool { return w.Guarded })
		if len(bare) != 1 || len(g.Words) != 5 {
			t.Fatalf("%+v", g.Words)
		}
		g.Do(game.Command{Line: bare[0].Card.Answer()})
	}
	g = toBoss(t, atPlace(t, &fly.Mode, arcade.Reef))
	health := g.BossHealth()
	weak := slices.IndexFunc(g.Words, func(w typing.Word) bool { return g.IsWeakSpot(&w) })
	if slices.ContainsFunc(g.Words, func(w typing.Word) bool { return w.Width > g.Words[weak].Width }) {
		t.Errorf("%s is not the longest", g.Words[weak].Card.Prompt)
	}
	answer(g, weak)
	g.Do(game.Command{Line: slices.MinFunc(g.Words, func(a, b typing.Word) int { return a.Width - b.Width }).Card.Answer()})
	if g.BossHealth() != health-3 {
		t.Errorf("%d became %d", health, g.BossHealth())
	}
}

func TestEveryPlaceCanBePlayedThroughOnEveryKindOfListAndSavedOnTheWay(t *testing.T) {
	for i, region := range arcade.Regions {
		for _, list := range []string{"english", "emoji-animals", "russian", "hiragana"} {
			setup, mode := builtin(t, list), modes[i%2]
			setup.Wave, setup.Practice, setup.Outfit = 8, i > 3, game.Outfit{Place: string(region.Place), Upgrades: []string{"ember", "bolt", "fuse", "nova"}}
			g, p := start(t, mode, setup), style{90, 0.02, shrewd}.pilot(1)
			for len(g.Route) == 1 && !g.Over() {
				p.tick(g)
				if g.Ticks%173 != 0 {
					continue
				}
				state, _ := g.Save()
				if _, err := mode.Restore(state, g.Material()); err != nil && !g.Over() {
					t.Fatalf("%s on %s: %v in %s", region.Place, list, err, state)
				}
			}
			if !g.Route[0].Beaten && !g.Over() || g.Cleared < 8 {
				t.Errorf("%s on %s: %+v after %d words", region.Place, list, g.Route, g.Cleared)
			}
		}
	}
}

// pastBoss is a game at the choice that follows its first boss.
func pastBoss(t *testing.T, setup game.Setup) *arcade.Game {
	g := toBoss(t, start(t, &fly.Mode, setup))
	playUntil(t, g, "a choice", g.Choosing)
	return g
}

func TestABossLeadsToAnUpgradeAndThenARouteWhichAreChosenByTyping(t *testing.T) {
	g := pastBoss(t, builtin(t, "english"))
	upgrade, meter := g.Choice.Offers[2], g.Meter
	typeText(g, "#"+strings.ToUpper(upgrade))
	if !g.Has(arcade.Upgrade(upgrade)) || !g.Choice.OfRoute || g.Choice.Count != 2 || g.Meter.Wrong != meter.Wrong {
		t.Fatalf("%+v, and then %+v", g.Fittings, g.Choice)
	}
	place := g.Choice.Offers[1]
	typeText(g, "2")
	if string(g.Place()) != place || place == "orbit" || g.Choosing() || g.Wave.Theme != arcade.Natives {
		t.Errorf("%s was chosen, and the game is at %s", place, g.Place())
	}
}

func TestNoNameOfAChoiceBeginsAnotherAndEachFeatUnlocksSomething(t *testing.T) {
	var names []string
	for _, b := range arcade.Blueprints {
		names = append(names, string(b.Upgrade))
	}
	for _, ship := range career.Ships() {
		names = append(names, ship.Name)
		if ship.Upgrade != "" && !slices.Contains(names, ship.Upgrade) {
			t.Errorf("%+v", ship)
		}
	}
	for _, feat := range career.Feats() {
		if !slices.Contains(names, feat.Unlocks) {
			t.Errorf("%+v", feat)
		}
	}
	for _, region := range arcade.Regions {
		names = append(names, string(region.Place))
	}
	slices.Sort(names)
	for i, name := range names[1:] {
		if strings.HasPrefix(name, names[i]) {
			t.Errorf("%s begins %s", names[i], name)
		}
	}
}

func TestAmongRivalsAChoiceTakesTheSameTimeHoweverSoonItIsMade(t *testing.T) {
	setup := builtin(t, "english")
	setup.Together = true
	var resumed [2]int
	for i := range resumed {
		g := pastBoss(t, setup)
		stepUntil(t, g, "the next wave", func() bool {
			if i == 0 && g.Choosing() {
				typeText(g, "1")
			}
			return len(g.Words) > 0
		})
		resumed[i] = g.Ticks
		if len(g.Fittings) != 1 || len(g.Route) != 2 {
			t.Errorf("%+v at %+v", g.Fittings, g.Route)
		}
	}
	if resumed[0] != resumed[1] {
		t.Error(resumed)
	}
}

func TestASlowBeginnerIsOfferedAnUpgradeWithinAMinuteAndTheBoardWaits(t *testing.T) {
	setup := builtin(t, "english")
	setup.Pace, setup.MinWords = "gentle", 6
	g, p := start(t, &fly.Mode, setup), style{9, 0.03, dutiful}.pilot(1)
	for !g.Choosing() {
		p.tick(g)
	}
	ticks, active, along := g.Ticks, g.Meter.Active, g.Words[0].Along
	for range 10 * second {
		g.Step()
	}
	if ticks > minute || g.Words[0].Along != along || g.Meter.Active != active {
		t.Errorf("it came after %d s, and the first word went from %d to %d", ticks/second, along, g.Words[0].Along)
	}
}

func TestACareerDecidesTheOffersAndTheShipAndARankIsAnnouncedOnce(t *testing.T) {
	setup := builtin(t, "english")
	setup.Career, setup.Ship = career.Deeds{}, "lancer"
	for round, wantsShip := range []bool{false, true} {
		g, promotions := start(t, &fly.Mode, setup), []int{}
		if g.Has(arcade.Pierce) != wantsShip {
			t.Errorf("game %d begins with %+v", round, g.Fittings)
		}
		playUntil(t, g, "three places", func() bool {
			for _, event := range g.TakeEvents() {
				if event.Kind == game.Promoted {
					promotions = append(promotions, event.Amount)
				}
			}
			return len(g.Route) == 4
		})
		voyage := g.Summary().Voyage
		if (len(promotions) > 0) != (round == 0) || len(slices.Compact(promotions)) != len(promotions) {
			t.Errorf("game %d announces %v", round, promotions)
		}
		if locked := slices.IndexFunc(g.Met, func(name string) bool { return !setup.Career.Unlocked(name) }); locked >= 0 {
			t.Errorf("game %d offers %s", round, g.Met[locked])
		}
		setup.Career = setup.Career.Plus(voyage.Deeds).Plus(career.Deeds{career.CleanBosses: 1})
	}
}

// onBoard is a game with an upgrade that is ready, and some words in a row of lanes, the first the most urgent.
func onBoard(t *testing.T, upgrade arcade.Upgrade, words string) *arcade.Game {
	setup := builtin(t, "english")
	setup.List, _ = load.List(strings.NewReader("Title\n"+strings.ReplaceAll(words, " ", "\n")), "test.txt", wordfiles.Options{})
	setup.WeakKeys, setup.Outfit.Upgrades = "zqx", []string{string(upgrade)}
	g := start(t, &fly.Mode, setup)
	g.Wave.Rest, g.Wave.Left, g.Wave.Misses = 0, 0, 1
	for entry := range strings.Fields(words) {
		w := g.WordOf(entry)
		w.Row, w.Along, w.Speed = entry*3%9, arcade.Halfway+1000-entry*typing.Whole/10, 1
		g.Words = append(g.Words, w)
	}
	return g
}

func TestEachUpgradeFiresOnItsOwnKindOfWord(t *testing.T) {
	const words = "cat tiger quail zebra cobra rabbit elephant"
	for _, test := range []struct {
		upgrade     arcade.Upgrade
		typed, gone string
		freezes     bool
	}{
		{arcade.Bolt, "quail cobra", "cat", false}, {arcade.Pierce, "zebra", "cat", false}, {arcade.Mortar, "quail elephant", "cat tiger", false},
		{arcade.Ember, "quail zebra", "cat", false}, {arcade.Drone, "quail", "cat", false}, {arcade.Sniper, "tiger elephant", "cat", false},
		{arcade.Chain, "cat tiger", "quail zebra", false}, {arcade.Twins, "zebra cobra", "cat", false}, {arcade.Double, "zebra rabbit", "cat tiger", false},
		{arcade.Frost, "zebra quail", "", true}, {arcade.Brink, "tiger cat", "", true}, {arcade.Flurry, "rabbit cat", "", true},
	} {
		g, typed := onBoard(t, test.upgrade, words), strings.Fields(test.typed)
		for i, word := range typed {
			at := slices.IndexFunc(g.Words, func(w typing.Word) bool { return w.Card.Prompt == word })
			if _, fires := g.Feeds(&g.Words[at]); fires != (i == len(typed)-1) && test.upgrade != arcade.Drone {
				t.Errorf("%s is to fire on %s: %v", test.upgrade, word, fires)
			}
			answer(g, at)
		}
		gone := slices.DeleteFunc(strings.Fields(words), func(word string) bool {
			return slices.Contains(typed, word) || slices.ContainsFunc(g.Words, func(w typing.Word) bool { return w.Card.Prompt == word })
		})
		if strings.Join(gone, " ") != test.gone || (g.Frozen > 0) != test.freezes {
			t.Errorf("%s blasts %q, and freezes for %d ticks", test.upgrade, gone, g.Frozen)
		}
	}
}

func TestATypoEmptiesTheAegisAndUsesUpTheGrace(t *testing.T) {
	g := onBoard(t, arcade.Aegis, "cat dog cow")
	typeText(g, "# cat")
	if g.Shields() != 0 {
		t.Error("a shield came after a typo")
	}
	g = onBoard(t, arcade.Aegis, "cat dog cow")
	typeText(g, "cat")
	if g.Shields() != 1 {
		t.Error("no shield came")
	}
	g = onBoard(t, arcade.Grace, "cat dog cow")
	typeText(g, "catdog")
	for _, want := range []int{2, 1} {
		typeText(g, "#")
		if g.Streak != want {
			t.Errorf("the combo is %d, want %d", g.Streak, want)
		}
		g.Do(game.Command{Backspace: true})
	}
}

func TestAWeakKeyThatIsRareIsSoughtOut(t *testing.T) {
	setup := builtin(t, "english")
	setup.WeakKeys, setup.Outfit.Upgrades = "x", []string{"ember"}
	g := start(t, &fly.Mode, setup)
	style{65, 0.03, greedy}.play(g, 1)
	if about := g.About(arcade.Ember); !strings.Contains(about, `"x"`) || g.Meter.Keys["x"].Right*20 < g.Cleared {
		t.Errorf("%s: x came %d times in %d words", about, g.Meter.Keys["x"].Right, g.Cleared)
	}
}

func TestEchoAndFuseStrengthenABlast(t *testing.T) {
	for upgrade, want := range map[arcade.Upgrade][2]int{arcade.Turbo: {1, 1}, arcade.Echo: {2, 1}, arcade.Fuse: {1, 2}} {
		g := onBoard(t, arcade.Drone, "cat dog cow hen pig")
		need := upgrade.Blueprint().Need
		g.Fittings = append(g.Fittings, arcade.Fitting{Upgrade: upgrade, Charge: need, Need: need})
		typeText(g, "pig")
		if got := [2]int{g.Streak, 4 - len(g.Words)}; got != want {
			t.Errorf("%s: the combo and the blasts are %v, want %v", upgrade, got, want)
		}
	}
}

func TestWhatWasTypedIntoTheRestDoesNotOutlastAChoice(t *testing.T) {
	g := toBoss(t, start(t, &fly.Mode, builtin(t, "english")))
	playUntil(t, g, "the boss's end", func() bool { return g.OwesUpgrade })
	typeText(g, "zz")
	stepUntil(t, g, "a choice", g.Choosing)
	if g.Line != "" {
		t.Errorf("the line is %q", g.Line)
	}
}

func TestASaveFromBeforeTheVoyageGoesOnInThePlaceOfItsEnemies(t *testing.T) {
	g := atWave(t, &fly.Mode, 12)
	stepUntil(t, g, "four words", func() bool { return len(g.Words) == 4 })
	g.Voyage, g.Wave.Theme, g.Score = arcade.Voyage{}, 2, 777
	state, _ := g.Save()
	restored, err := fly.Mode.Restore(state, g.Material())
	if err != nil {
		t.Fatal(err)
	}
	after := restored.(*arcade.Game)
	if after.Place() != arcade.Storm || after.Wave.Number != 12 || after.Score != 777 || len(after.Words) != 4 {
		t.Errorf("%+v at %s", after.Wave, after.Place())
	}
	playUntil(t, after, "an upgrade", func() bool { return len(after.Fittings) > 0 })
}
