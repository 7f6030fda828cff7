package web

import (
	"fmt"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

func TestAGameGoesOnAfterAReload(t *testing.T) {
	p := visit(t, "?seed=7")
	p.start()
	p.clearWord()
	score := p.clearWord()
	// Typed just before the reload, so only the save on leaving the page can have it.
	p.Type("qz")
	p.Reload()
	p.Await(`\* Continue +` + score + " points")
	p.Type("\r")
	p.Await(`(?s)SCORE ` + score + ` .*> qz\s`)
	p.Type(kb.Backspace + kb.Backspace)
	p.clearWord()
	p.screenshot("continued")
}

func TestATabWarnsOfTheSaveThatAnotherHasMadeSince(t *testing.T) {
	p := visit(t, "")
	other := p.another(still)
	other.start()
	score := other.clearWord()
	other.Reload()
	other.Close()
	p.Choose("Start")
	p.Await("Enter replaces it; c continues it")
	p.Type("c")
	p.Await("SCORE " + score + " ")
}

func TestFallPlaysWithEmoji(t *testing.T) {
	p := visit(t, "?mode=fall")
	p.play("Pets\n🐈,cat\n")
	p.Await(`\[🐈\]`)
	p.screenshot("fall")
	p.Type("cat")
	p.Await(`SCORE [1-9]`)
}

func TestRaceTakesNewKeysThatSurviveAReload(t *testing.T) {
	p := visit(t, "?mode=race&track-start-part-length=0&character-progress-speed=0.01")
	p.drop("open.track", `repeatedSequenceWhere 20 middlePredefinedPart . ".K..." sequenceEnd`)
	p.Await(`(?s)Mode +Race.*Track Select +open`)
	p.Choose("Key Bindings")
	p.Choose("Swing left")
	p.Type("ö\r")
	p.Await("Swing left +j, ö")
	p.Reload()
	p.start()
	p.Type("ö")
	p.Await("KILLS 1")
	p.screenshot("race")
}

func TestASprintIsInTheHistoryAfterAReload(t *testing.T) {
	p := visit(t, still+"&mode=sprint&words=3")
	sprint := func() {
		p.Type("lane ")
		p.Await(`TIME 0:0[1-9]`) // a run that takes no time is a paste
		p.Type("lane lane")
	}
	p.play("One word\nlane\n")
	sprint()
	p.Await("your first game")
	p.Reload()
	p.start()
	sprint()
	p.Await(`#\d of 2`)
	p.Reload()
	p.Choose("Statistics")
	p.Await("2 games here")
}

func TestTextComesFromKeysAndInputMethods(t *testing.T) {
	p := visit(t, still)
	p.play("Mixed\ngrüß日本🙂\n")
	p.Type("grüß")
	p.Compose("にほん")
	if screen := p.Screen(); !strings.Contains(screen, "> grüß\n") {
		t.Fatalf("the line should hold just what is finished:\n%s", screen)
	}
	p.Commit("日本")
	p.Await("> grüß日本\n")
	p.screenshot("composed")
	p.Commit("🙂")
	p.Await("SCORE [1-9]")
}

func TestEditingKeysReachTheGame(t *testing.T) {
	p := visit(t, still)
	p.play("Phrases\none two three four\n")
	p.Await("Ctrl-Backspace")
	p.Type("one two three")
	p.Type(kb.Backspace, kb.ModifierCtrl)
	p.Await("> one two\n")
	p.Type(kb.Backspace, kb.ModifierAlt)
	p.Await("> one\n")
	p.Type("u", kb.ModifierCtrl)
	p.Await(">\n")
	p.Type(kb.Escape)
	p.Await(`\* Continue`)
	p.Type(kb.ArrowUp)
	p.Await(`\* Quit`)
	p.Type(kb.Home)
	p.Await(`\* Continue`)
}

func TestAPasteIsIgnoredInPlayAndTakenByAddWords(t *testing.T) {
	p := visit(t, still)
	paste := func() {
		evaluate[chromedp.Void](p, `{
			const clipboardData = new DataTransfer();
			clipboardData.setData("text/plain", "größe");
			document.activeElement.dispatchEvent(new ClipboardEvent("paste", {clipboardData}));
		}`)

	}
	p.start()
	paste()
	p.Type("z")
	p.Await(`> z\s`)
	p.Type(kb.Escape)
	p.Choose("Add Words")
	paste()
	p.Type("\r\r")
	p.Await("Added to english: größe")
}

func TestLeavingTheWindowAndCtrlZPause(t *testing.T) {
	p := visit(t, still)
	p.start()
	p.Await(wordInBox)
	evaluate[chromedp.Void](p, `dispatchEvent(new Event("blur"))`)
	p.Await("Paused. Press Enter")
	p.clearWord()
	p.Type("z", kb.ModifierCtrl)
	p.Await("Paused. Press Enter")
}

func TestQuitOffersToStartAgain(t *testing.T) {
	p := visit(t, still)
	p.start()
	score := p.clearWord()
	p.Type("c", kb.ModifierCtrl)
	p.Await("Start again")
	p.screenshot("quit")
	p.Type("\r")
	p.Await(`\* Continue +` + score + " points")
	p.Type("\r")
	p.Await("SCORE " + score)
}

func TestLearnRecognisesTheLayoutAndKeepsItsProgressAcrossAReload(t *testing.T) {
	p := visit(t, "?seed=7")
	p.Choose("Learn")
	p.Await("Run a finger")
	p.Type("aoeuidhtns-\r")
	p.Await("Dvorak")
	p.Type("\r")
	p.Await(`Ready\?`)
	p.Type("\r")
	text := p.Await(`(?s)(uu hh [uh\s]*[uh])\s+Rest your fingers`)[1]
	for i, word := range strings.Fields(text) {
		// The clock must pass a second now and then, or the keys would count as pasted.
		if i > 0 && i%4 == 0 {
			p.Await(fmt.Sprintf(`TIME 0:(0[%d-9]|[1-9])`, i/4))
		}
		p.Type(word + " ")
	}
	p.Await("STARS 3")
	p.Reload()
	p.Choose("Learn")
	p.Await("A short test|Lesson 2")
}
