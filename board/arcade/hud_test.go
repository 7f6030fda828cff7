package arcade_test

import (
	"slices"
	"strconv"
	"strings"
	"testing"

	"typelane/board/arcade"
	"typelane/board/career"
	"typelane/board/fall"
	"typelane/board/fly"
	"typelane/board/game"
	"typelane/board/view"
	"typelane/engine/cell"
)

// styled returns the text of the cells that have all of some attributes, and the tone if the style has one.
func (w *watched) styled(style cell.Style) (text string) {
	_, height := w.grid.Size()
	for y := range height {
		for _, c := range w.grid.Row(y) {
			if c.Style&style == style && (style.Tone() == cell.Plain || c.Style.Tone() == style.Tone()) {
				text += c.Text()
			}
		}
	}
	return text
}

func (w *watched) sees(t *testing.T, width, height int, texts ...string) string {
	t.Helper()
	screen := w.draw(width, height)
	for _, text := range texts {
		if !strings.Contains(screen, text) {
			t.Fatalf("no %q in:\n%s", text, screen)
		}
	}
	return screen
}

// offering opens a choice over whatever is on the board.
func (w *watched) offering(ofRoute bool, names ...string) {
	w.Choice = arcade.Choice{Count: len(names), OfRoute: ofRoute, Left: 20 * second, Ticks: 20 * second}
	copy(w.Choice.Offers[:], names)
}

// crowded is a game with some upgrades and at least four words.
func crowded(t *testing.T, mode *game.Mode, list string, level game.EffectLevel, upgrades ...string) *watched {
	setup := builtin(t, list)
	setup.Wave, setup.Outfit.Upgrades = 14, upgrades
	w := watch(start(t, mode, setup), level)
	stepUntil(t, w.Game, "four words", func() bool { return len(w.Words) >= 4 })
	return w
}

func TestEveryOfferIsToldInFullOnTheSmallestScreenAndHidesTheWords(t *testing.T) {
	w := crowded(t, &fall.Mode, "english", game.FullEffects)
	w.Words[0].Card.Prompt = "zzz"
	for _, b := range arcade.Blueprints {
		w.offering(false, "bolt", string(b.Upgrade), "gold")
		screen := w.sees(t, 60, 20, append(strings.Fields(w.About(b.Upgrade)), string(b.Upgrade), " 1 ", " 3 ", "stand still")...)
		if strings.Contains(screen, "zzz") {
			t.Fatalf("a word shows:\n%s", screen)
		}
	}
	for _, r := range arcade.Regions {
		w.offering(true, string(r.Place), string(r.Place))
		w.sees(t, 60, 20, append(strings.Fields(r.EnemyRule+" "+r.BossRule), string(r.Place), r.Enemy, r.Boss)...)
	}
}

func TestAChoiceLightsWhatIsTypedAndTellsItsTimeWhenThatMatters(t *testing.T) {
	w := crowded(t, &fly.Mode, "english", game.NoEffects)
	w.offering(false, "aegis", "mortar", "gold")
	typeText(w, "mo")
	if screen := w.draw(80, 24); w.styled(view.TypedStyle) != "mo" || strings.Contains(screen, "Choose in") {
		t.Errorf("%q is lit:\n%s", w.styled(view.TypedStyle), screen)
	}
	for range 17 * second {
		w.step()
	}
	w.sees(t, 80, 24, "Choose in 3, or you get MORTAR")
	w.offering(false, "aegis", "mortar", "gold")
	w.SharedStart = 1
	w.sees(t, 80, 24, "Choose in 20, or you get AEGIS")
	typeText(w, "3")
	w.sees(t, 80, 24, "CHOSEN: GOLD", "goes on in 20")
}

func TestOnlyAnOfferThatWasNeverMetIsNew(t *testing.T) {
	g := toBoss(t, atPlace(t, &fly.Mode, arcade.Orbit))
	g.Unmet = []string{"sniper"}
	w := watch(g, game.CalmEffects)
	playUntil(t, g, "a choice", g.Choosing)
	w.step()
	if screen := w.sees(t, 60, 20, "sniper", "BOSS DOWN!"); strings.Count(screen, "NEW") != 1 {
		t.Error(screen)
	}
}

func TestABossIsFollowedByItsNewsThenTheChoicesAndThenThePlace(t *testing.T) {
	w := watch(toBoss(t, atPlace(t, &fly.Mode, arcade.Orbit)), game.NoEffects)
	playUntil(t, w.Game, "the boss's end", func() bool { return w.OwesUpgrade })
	if screen := w.sees(t, 60, 20, "BOSS DOWN!"); strings.ContainsAny(screen, "▀█") {
		t.Errorf("a banner comes before the choice:\n%s", screen)
	}
	for !w.Choosing() {
		w.step()
	}
	w.sees(t, 60, 20, "BOSS DOWN!", "CHOOSE AN UPGRADE")
	typeText(w, "11")
	screen := w.sees(t, 60, 20, "WAVE "+strconv.Itoa(w.Wave.Number)+" · "+w.WaveTitle())
	if strings.Contains(screen, "BOSS DOWN") {
		t.Errorf("the news comes again:\n%s", screen)
	}
	var name cell.Grid
	name.Reset(58, 3)
	name.PutLetters(0, 0, string(w.Place()), 1, cell.Accent)
	if top, _, _ := strings.Cut(name.String(), "\n"); !strings.Contains(screen, top) {
		t.Errorf("%s is not named:\n%s", w.Place(), screen)
	}
}

func TestAWaveThatRunsOnIsAnnouncedOnTheBordersWithItsPromotion(t *testing.T) {
	w := watch(atWave(t, &fall.Mode, 1), game.CalmEffects)
	playUntil(t, w.Game, "the next wave", func() bool { w.TakeEvents(); return w.Wave.Left == 0 || w.Wave.Number > 1 })
	w.Report(game.Event{Kind: game.WaveCleared, Amount: 500, Variety: 6})
	w.Report(game.Event{Kind: game.Promoted, Amount: 3})
	w.Wave.Rest = 0
	rows := strings.Split(w.draw(60, 20), "\n")
	if !strings.Contains(rows[1], "LEAP 7! +500") || !strings.Contains(rows[1], "COMBO") || !strings.Contains(rows[17], "PROMOTED: PILOT") {
		t.Error(strings.Join(rows, "\n"))
	}
}

func TestWordsAreMarkedForAnUpgradeUnlessTheirAnswersAreHidden(t *testing.T) {
	for list, marks := range map[string]bool{"english": true, "emoji-animals": false} {
		w := crowded(t, &fly.Mode, list, game.NoEffects, "ember")
		ember, word := &w.Fittings[0], &w.Words[0]
		ember.Letter, ember.Need, word.Prize = rune(word.Card.Answer()[0]), 3, 0
		w.Words = w.Words[:1]
		for charge, mark := range [...]string{" ◇", " ◇", " ◆◆"} {
			ember.Charge = charge
			screen := w.draw(80, 24)
			// The readout has the letter too.
			underlined := len(w.styled(cell.Underline)) - 1
			if strings.Contains(screen, mark) != marks || strings.Contains(screen, word.Card.Prompt+mark) != marks ||
				marks && underlined != strings.Count(word.Card.Prompt, string(ember.Letter)) || !marks && underlined > 0 {
				t.Errorf("%s at a charge of %d has %d underlined:\n%s", list, charge, underlined, screen)
			}
		}
	}
}

func TestAWeaponThatFiresIsNamedAndDrawsAnArc(t *testing.T) {
	w := crowded(t, &fly.Mode, "english", game.FullEffects, "drone")
	w.sees(t, 80, 24, "DRONE ■■■■·")
	w.Words[0].Row, w.Words[0].Along, w.Words[1].Row, w.Words[1].Along, w.Words[1].Prize = 0, arcade.Red, 14, 0, 0
	w.Words = w.Words[:2]
	w.Wave.Wait, w.MinWords = minute, 0
	answer(w.Game, 1)
	screen := w.sees(t, 80, 24, "DRONE!", "DRONE ·····")
	for y := 4; y < 16; y++ {
		if !slices.ContainsFunc(w.grid.Row(y)[:70], func(c cell.Cell) bool { return c.Style.Tone() == cell.Special }) {
			t.Fatalf("the arc misses row %d:\n%s", y, screen)
		}
	}
}

func TestTheReadoutFitsManyUpgradesAndGivesWayToTheLine(t *testing.T) {
	w := watch(atPlace(t, &fly.Mode, arcade.Orbit, "bolt", "mortar", "aegis", "turbo", "drone", "chain", "echo"), game.CalmEffects)
	w.sees(t, 60, 20, "BOL", "MOR", "ECH")
	typeText(w, "####")
	if row := strings.Split(w.draw(60, 20), "\n")[18]; !strings.Contains(row, "> ####    Backspace mends it, Space starts afresh ") {
		t.Error(row)
	}
}

func TestEachShipAndEachUpgradeChangesHowTheShipLooks(t *testing.T) {
	for _, c := range []struct {
		mode  *game.Mode
		width int
	}{{&fly.Mode, 60}, {&fly.Mode, 80}, {&fall.Mode, 60}} {
		w, seen := crowded(t, c.mode, "english", game.CalmEffects), map[string]string{}
		w.Words = nil
		look := func(name string) {
			board := strings.Join(strings.Split(w.draw(c.width, 20), "\n")[2:17], "\n")
			if other, ok := seen[board]; ok {
				t.Errorf("%s at %d: %s looks like %s", c.mode.Name, c.width, name, other)
			}
			seen[board] = name
		}
		for _, ship := range career.Ships() {
			w.Ship = ship.Name
			look(ship.Name)
		}
		for _, b := range arcade.Blueprints[:4] {
			w.Fittings = append(w.Fittings, arcade.Fitting{Upgrade: b.Upgrade})
			look(string(b.Upgrade))
		}
	}
}

func TestShortFreezesDoNotMakeTheNoticeFlash(t *testing.T) {
	w := crowded(t, &fly.Mode, "english", game.CalmEffects)
	for tick := range 2 * second {
		if tick%15 == 0 {
			w.Frozen = 5
		}
		w.step()
		w.sees(t, 60, 20, "FROZEN")
	}
}

func TestNoUpgradeCoversOrTouchesAWord(t *testing.T) {
	for i, mode := range modes {
		w, typist := crowded(t, mode, "english", game.FullEffects, "bolt", "ember", "frost", "mortar", "drone", "sniper"), style{70, 0.03, shrewd}.pilot(1)
		for ; !w.Over() && w.Ticks < minute; w.view.Step() {
			typist.tick(w.Game)
			if w.Ticks%5 != 0 {
				continue
			}
			screen := w.draw(60+20*i, 20)
			for _, word := range w.Words {
				if !w.Choosing() && !w.Faded(&word) && !standsClear(screen, word.Card.Prompt) {
					t.Fatalf("%s: %q is crowded:\n%s", mode.Name, word.Card.Prompt, screen)
				}
			}
		}
	}
}
