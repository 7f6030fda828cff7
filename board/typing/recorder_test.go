package typing_test

import (
	"fmt"
	"strings"
	"testing"

	"typelane/board/boardtest"
	"typelane/board/game"
)

func attemptsOf(p *boardtest.Player) string {
	var texts []string
	for _, a := range p.TakeEvidence().Attempts {
		texts = append(texts, fmt.Sprint(a.Text, a.Millis))
	}
	return strings.Join(texts, " ")
}

func TestRunningTextTimesEachWord(t *testing.T) {
	for keys, want := range map[string]string{
		"red fox ":        "red[0 100 100] fox[0 100 100]",
		"rxd\b\bed ":      "red[0 -1 100]",
		"rd fox ":         "red[0 -1] fox[0 100 100]",
		"re fox ":         "red[0 100 -1] fox[0 100 100]",
		"reds\b ":         "red[0 100 100 -1]",
		"red\b\b\bred fo": "red[0 100 100]",
	} {
		p := boardtest.StartPassage(t, game.Whole, "red fox runs")
		for _, key := range keys {
			p.TypeAt(string(key), 6)
			p = p.Resumed()
		}
		if got, again := attemptsOf(p), attemptsOf(p.Resumed()); got != want || again != "" {
			t.Errorf("%q: %s, and then %q", keys, got, again)
		}
	}
}

func TestEveryModeTimesWordsWithoutTheWaitBeforeThem(t *testing.T) {
	for _, v := range append(boardtest.TypingGames, boardtest.Variant{Mode: "drive", Rules: game.Classic}) {
		p := v.Start(t, boardtest.Words(t, "ice cap"))
		if v.Mode != "sprint" {
			p.WaitFor("ice cap")
		}
		p.TypeAt("ice cx\bap ", 6)
		if got := attemptsOf(p); got != "ice[0 100 100 100] cap[0 -1 100]" {
			t.Errorf("%v: %s", v, got)
		}
	}
}

func TestAHiddenAnswerIsKeptOnlyAsPairs(t *testing.T) {
	p := boardtest.Start(t, "sprint", boardtest.Words(t, "Pferd,horse"))
	p.TypeAt("horx\bse", 6)
	evidence := p.TakeEvidence()
	if got := fmt.Sprint(evidence.Attempts); got != "[{ho [0 100] true} {or [0 100] true} {se [0 100] true}]" {
		t.Error(got)
	}
}

func TestAPasteOrALongWaitTeachesNoDelay(t *testing.T) {
	text := strings.Repeat("red fox ", 20)
	p := boardtest.StartPassage(t, game.Whole, text+"end")
	p.TypeAt("re", 6)
	p.TypeAt("d ", 20*boardtest.Second)
	if got := attemptsOf(p); got != "red[0 100 0]" {
		t.Error(got)
	}
	p.Type(text[len("red "):])
	attempts, _ := p.Typed()
	if evidence := p.TakeEvidence(); len(evidence.Attempts)+len(evidence.Keys)+len(attempts) > 0 {
		t.Errorf("%+v", evidence)
	}
}
