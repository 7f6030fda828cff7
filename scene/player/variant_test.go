package player

import (
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"typelane/board"
	"typelane/board/game"
	"typelane/persist"
	"typelane/scene/config"
	"typelane/wordfiles/tracks"
)

// playerIn takes flags as key=value.
func playerIn(t testing.TB, home, flags string) *Player {
	values := map[string]string{"player": "player"}
	for flag := range strings.FieldsSeq(flags) {
		key, value, _ := strings.Cut(flag, "=")
		values[key] = value
	}
	options, err := config.Load("", false, values)
	if err != nil {
		t.Fatal(err)
	}
	return New(Setup{Environment: Environment{Now: time.Now, Random: func() uint64 { return 1 }, Home: home}, Dirs: persist.Dirs{State: home, Data: home}, Config: options})
}

func dealtBy(t testing.TB, deal *Deal) Dealt {
	t.Helper()
	if deal.Wait(t.Context()); deal.Err != nil {
		t.Fatal(deal.Err)
	}
	return deal.Dealt
}

func writeIn(t testing.TB, home, name, text string) {
	if err := persist.Update(t.Context(), filepath.Join(home, name), func([]byte) ([]byte, error) { return []byte(text), nil }); err != nil {
		t.Fatal(err)
	}
}

func TestAVariantNamesTheOptionsThatCountAndPlayingAgainFindsThem(t *testing.T) {
	const idle = " submit=enter wave=3 theme=mono"
	for flags, want := range map[string]string{
		"mode=fly characterHitPoints=9 numbers=on":        "",
		"mode=fall rules=classic misses=1 minWords=1":     "",
		"mode=race maxWordLength=3 practice=on":           "",
		"mode=sprint misses=1 paceWpm=90":                 "",
		"mode=drive rowCrossingScoreBonus=9":              "",
		"mode=fly misses=3 minWords=30 maxWords=40":       "min words 30, max words 40, misses 3",
		"mode=fall minWords=1 match=exact practice=on":    "match exact, practice, min words 1",
		"mode=sprint minWordLength=2 maxWordLength=3":     "min word length 2, max word length 3",
		"mode=sprint punctuation=on numbers=on":           "punctuation, numbers",
		"mode=drive maxWordLength=4 characterHitPoints=9": "max word length 4, hit points 9",

		"mode=race rowCrossingScoreBonus=1000000 enemyKillingScoreBonus=0 trackPieceCapacity=4": "track rows in view 4, kill bonus 0, row bonus 1000000",
		"mode=race trackWidth=9 trackDifficultyLevel=7 trackStartPartLength=0":                  "track width 9, track difficulty 7, track start length 0",
	} {
		home := t.TempDir()
		game := dealtBy(t, playerIn(t, home, flags+idle).Dealer.New()).Game
		state, _ := game.Save()
		resumed, err := board.Restore(game.Mode().Name, state, game.Material())
		if err != nil || resumed.Summary().Variant != want {
			t.Errorf("%s: %q, %v", flags, game.Summary().Variant, err)
			continue
		}
		later := playerIn(t, home, strings.Fields(flags)[0]+" maxWords=7 minWordLength=1 trackWidth=7")
		if again := dealtBy(t, later.Dealer.Again(resumed.Summary())); !again.Repeats {
			t.Errorf("%s is played again as %+v", flags, again.Game.Summary().Kind())
		}
	}
}

func TestAFileIsToldFromItsNamesakesHoweverItsPathIsWritten(t *testing.T) {
	home := t.TempDir()
	t.Chdir(home)
	track, _ := tracks.Builtin("default")
	for _, name := range []string{"german/lesson1.csv", "russian/lesson1.csv", "wordfiles/mine.csv"} {
		writeIn(t, home, name, "cat,Katze\ndog,Hund\n")
	}
	writeIn(t, home, "wordfiles/accents.txt", "Title\ncat\nкот\n")
	writeIn(t, home, "german/default.track", track)
	writeIn(t, home, "tracks/mine.track", track)
	for flags, want := range map[string]string{
		"wordfile=german/lesson1.csv":              "~/german/lesson1.csv",
		"wordfile=./russian/../german/lesson1.csv": "~/german/lesson1.csv",
		"wordfile=russian/lesson1.csv":             "~/russian/lesson1.csv",
		"wordfile=mine":                            "",
		"wordfile=wordfiles/mine.csv":              "",
		"wordfile=mine mode=sprint numbers=on":     "",
		"wordfile=accents":                         "ASCII only",
		"mode=race trackName=german/default.track": "~/german/default.track",
		"mode=race trackName=tracks/mine.track":    "",
	} {
		if got := dealtBy(t, playerIn(t, home, flags).Dealer.New()).Game.Summary().Variant; got != want {
			t.Errorf("%s: %q, want %q", flags, got, want)
		}
	}
}

func TestWhatIsPipedIsKnownByItsContent(t *testing.T) {
	for flags, texts := range map[string][2]string{
		"wordfile=-":            {"Title\nred\nfox\n", "Title\nred\nhen\n"},
		"mode=race trackName=-": {"staticLengthFinitePart 40\n", "staticLengthFinitePart 41\n"},
	} {
		leagueOn := func(in io.Reader) game.Kind {
			p := playerIn(t, t.TempDir(), flags)
			if err := p.Library.ReadInput(in, ""); err != nil {
				t.Fatal(err)
			}
			return dealtBy(t, p.Dealer.New()).Game.Summary().Kind()
		}
		first := leagueOn(strings.NewReader(texts[0]))
		if first != leagueOn(strings.NewReader(texts[0])) || first == leagueOn(strings.NewReader(texts[1])) {
			t.Errorf("%s: %+v", flags, first)
		}
	}
}

func TestQuotationsAndCodeShareAKindOnlyWithinTheirSource(t *testing.T) {
	const quotations = "Red fox runs.\n%\nA big hen sits on the wall.\n%\nNo.\n"
	function := func(name string) string {
		return "func " + name + "() {\n" + strings.Repeat("\tprintln(alpha, "+name+")\n", 5) + "}\n\n"
	}
	home := t.TempDir()
	for _, folder := range []string{"a", "b"} {
		writeIn(t, home, folder+"/sayings", quotations)
		writeIn(t, home, folder+"/src/main.go", "package main\n\n"+function("first")+function("second"))
	}
	openCode := func(l *Library, folder string) error { return l.OpenCode(filepath.Join(home, folder, "src")) }
	for _, test := range []struct {
		mode string
		open func(l *Library, folder string) error
	}{
		{"sprint", func(l *Library, folder string) error { return l.ReadInput(nil, filepath.Join(home, folder, "sayings")) }},
		{"sprint", func(l *Library, folder string) error { return l.ReadInput(strings.NewReader(folder+quotations), "-") }},
		{"sprint", openCode}, {"fly", openCode},
	} {
		kinds := map[game.Kind]bool{}
		for _, folder := range []string{"a", "b"} {
			p := playerIn(t, home, "mode="+test.mode)
			if err := test.open(p.Library, folder); err != nil {
				t.Fatal(err)
			}
			for range 3 {
				kinds[dealtBy(t, p.Dealer.New()).Game.Summary().Kind()] = true
			}
		}
		if len(kinds) != 2 {
			t.Errorf("%+v", kinds)
		}
	}
}

func historyLine(mode, source, more string, wpm int) string {
	return fmt.Sprintf(`{"version":1,"time":"2026-01-02T03:04:05Z","mode":%q,"source":%q,"player":"player","seconds":20,`+
		`"wpm":%d,"accuracy":97.5,"rawWpm":50,"consistency":80,"asked":25,"right":25,"id":"0123456789abcdef"%s}`+"\n", mode, source, wpm, more)
}

func TestThePaceCarRunsAtTheRecentSpeedUnlessOneIsChosen(t *testing.T) {
	sprint := func(source, more string, wpm, games int) string {
		return strings.Repeat(historyLine("sprint", source, more, wpm), games)
	}
	played := sprint("rust", "", 20, 30) + sprint("rust", "", 70, 10) + sprint("rust", `,"variant":"numbers"`, 55, 2) +
		sprint("go", "", 90, 8) + sprint("rust", `,"pasted":true`, 300, 9) + sprint("rust", "", 19440, 9) + historyLine("fly", "rust", "", 10)
	for _, test := range []struct {
		history, flags string
		want           int
	}{
		{played, "wordfile=rust", 70}, {played, "wordfile=rust numbers=on", 55}, {played, "wordfile=english", 90},
		{played, "wordfile=rust paceWpm=40", 40}, {historyLine("fly", "rust", "", 10), "wordfile=rust", 40},
	} {
		home := t.TempDir()
		writeIn(t, home, "history.jsonl", test.history)
		state, _ := dealtBy(t, playerIn(t, home, "mode=sprint "+test.flags).Dealer.New()).Game.Save()
		if !strings.Contains(string(state), fmt.Sprintf(`"paceWpm":%d,`, test.want)) {
			t.Errorf("%s: the pace is not %d", test.flags, test.want)
		}
	}
}

func TestTheFirstWaveGoesByLikeGamesThatWereTyped(t *testing.T) {
	home := t.TempDir()
	arcadeGame := func(more string) string {
		return historyLine("fall", "english", `,"pace":"normal","length":"arcade",`+more, 50)
	}
	writeIn(t, home, "history.jsonl", arcadeGame(`"wave":22`)+arcadeGame(`"wave":33,"variant":"max word length 3"`)+arcadeGame(`"wave":44,"pasted":true`))
	for flags, want := range map[string]string{"": `"number":9,`, "maxWordLength=3": `"number":20,`} {
		if state, _ := dealtBy(t, playerIn(t, home, "mode=fall wordfile=english "+flags).Dealer.New()).Game.Save(); !strings.Contains(string(state), want) {
			t.Errorf("%q: no %s in %s", flags, want, state)
		}
	}
}

// No game in the history is like the one dealt, which is the worst case.
func BenchmarkDealWithHistory(b *testing.B) {
	for _, mode := range []string{"sprint", "fly"} {
		for _, games := range []int{0, 100_000} {
			b.Run(fmt.Sprint(mode, "/", games), func(b *testing.B) {
				home := b.TempDir()
				if err := os.WriteFile(filepath.Join(home, "history.jsonl"), []byte(strings.Repeat(historyLine(mode, "other", "", 60), games)), 0o644); err != nil {
					b.Fatal(err)
				}
				p := playerIn(b, home, "mode="+mode)
				for b.Loop() {
					dealtBy(b, p.Dealer.New())
				}
			})
		}
	}
}
