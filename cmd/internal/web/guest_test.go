package web

import (
	"io"
	"net/netip"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"typelane/cmd/internal/host"
	"typelane/cmd/internal/web/browser"
	"typelane/persist"
	"typelane/scene"
	"typelane/scene/config"
	"typelane/scene/room"
)

// joinOnPhone opens a headless room with some options and a list of two questions, and returns a guest who has typed their name.
func joinOnPhone(t *testing.T, flags map[string]string) player {
	t.Helper()
	p, dir := newPlayer(t), t.TempDir()
	flags["wordfile"] = filepath.Join(dir, "pets.txt")
	must(t, os.WriteFile(flags["wordfile"], []byte("Pets\nqa,yak\nqb,yak\n"), 0o644))
	options, err := config.Load(filepath.Join(dir, "none.json"), false, flags)
	must(t, err)
	links, done := make(chan string, 1), make(chan error, 1)
	listen := func(admit room.Admit) (room.Invitation, func(), error) {
		invitation, stop, err := host.Options{Address: netip.MustParseAddr("127.0.0.1"), KeyPath: filepath.Join(dir, "key")}.Listen(admit)
		if err == nil {
			links <- invitation.Links[0]
		}
		return invitation, stop, err
	}
	go func() {
		done <- scene.Host(t.Context(), scene.Launch{
			Dirs: persist.Dirs{Config: dir, State: dir, Data: dir}, Config: options, Out: io.Discard, Err: io.Discard,
			Hosting: room.Hosting{MaxPlayers: 2, Headless: true, Listen: listen},
		})
	}()
	select {
	case p.address = <-links:
	case err := <-done:
		t.Fatal(err)
	}
	t.Cleanup(func() { must(t, <-done) })
	p.Phone(upright[0], upright[1])
	browser.Run(p.Tab, chromedp.Navigate(p.address))
	p.hold(sidewaysTyping, "Your name", 16)
	p.hold(upright, "Your name", 16)
	if !p.offersKeyboard() {
		t.Error("the form does not say to tap to type")
	}
	p.Type("Zoë\r")
	return p
}

func TestAGuestTakesAQuizOnAPhoneAndKeepsTheirName(t *testing.T) {
	p := joinOnPhone(t, map[string]string{"mode": "quiz"})
	p.holdEveryWay("Zoë")
	browser.Run(p.Tab, chromedp.Reload())
	p.Await("Zoë")
	if !evaluate[bool](p, `fetch("worker.js").then((response) => response.ok)`) {
		t.Error("nothing would replace the worker of a game's page that was once served at the room's address")
	}
	p.tapKey("Enter")
	p.Await("q[ab]")
	p.holdEveryWay("q[ab]")
	p.Type("yak\ryak\r")
	p.holdEveryWay("2 of 2|2/2")
}

func TestAGuestsRaceHasButtonsAndIsNeverPaused(t *testing.T) {
	p := joinOnPhone(t, map[string]string{"mode": "race", "characterProgressSpeed": "0.01"})
	p.holdEveryWay("Lobby")
	p.tapText("Start")
	p.Await("TIME")
	p.hold(upright, "KILLS", 10.5)
	p.awaitTrue(`keys.textContent.includes("Swing left")`)
	evaluate[chromedp.Void](p, `dispatchEvent(new Event("blur"))`)
	p.Type("z", kb.ModifierCtrl)
	for _, size := range [][2]int{upright, sidewaysTyping} {
		p.hold(size, "TIME 0:0[1-9]|TIME 0:[1-5]|turn your phone", 10.5)
		if screen := p.Screen(); strings.Contains(screen, "Paused") {
			t.Errorf("the clock runs on, but:\n%s", screen)
		}
	}
	p.Await("turn your phone")
}
