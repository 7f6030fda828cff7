package host

import (
	"context"
	"fmt"
	"io"
	"log"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/security"
	"github.com/chromedp/chromedp"

	"typelane/cmd/internal/web/browser"
	"typelane/persist/testenv"
)

// behindTLS serves a room under /typing/, as a proxy that replaces Host does.
func behindTLS(r *testRoom) string {
	proxy := &httputil.ReverseProxy{Rewrite: func(request *httputil.ProxyRequest) {
		request.SetURL(&url.URL{Scheme: "http", Host: r.webAt})
		request.SetXForwarded()
	}}
	front := httptest.NewUnstartedServer(http.StripPrefix("/typing", proxy))
	front.Config.ErrorLog = log.New(io.Discard, "", 0) // The browser's first handshakes end at the certificate.
	front.StartTLS()
	r.t.Cleanup(front.Close)
	return front.URL + "/typing/"
}

// draw shows a line on a page, and is long enough to be compressed.
func (s seat) draw(t *testing.T, text string) {
	_, err := io.WriteString(s.Terminal, `{"looks":[[0,"","",""]],"runs":[0,0,0,"`+text+`"]}`+strings.Repeat(" ", minCompressed))
	must(t, err)
}

// fakeClock makes a page's timers wait for pass.
const fakeClock = `let now = 0, made = 0;
	const timers = new Map();
	globalThis.setTimeout = (call, delay) => (timers.set(++made, {call, due: now + delay}), made);
	globalThis.clearTimeout = (number) => timers.delete(number);
	globalThis.nextTimer = () => Math.min(...[...timers.values()].map(({due}) => due));
	globalThis.pass = (time) => {
		now += time;
		timers.forEach(({call, due}, number) => due <= now && timers.delete(number) && call());
	};`

func pass(tab *browser.Tab, d time.Duration) {
	browser.Run(tab, chromedp.Evaluate[chromedp.Void](fmt.Sprintf("pass(%d)", d.Milliseconds())))
}

func nextTimer(tab *browser.Tab) int { return browser.Run(tab, chromedp.Evaluate[int]("nextTimer()")) }

func TestThePageBehindATLSProxy(t *testing.T) {
	if _, err := browser.Find(); err != nil {
		testenv.Skip(t, err.Error())
	}
	r := openRoom(t, func(l *limits) { l.pingInterval, l.probe = time.Hour, time.Minute })
	address := behindTLS(r)
	tab := browser.Open(func(err error) { t.Fatal(err) })
	defer tab.Close()
	browser.Run(tab, chromedp.Func(func(ctx context.Context, target *chromedp.Target) error {
		// Nobody has signed the test's own certificate.
		_, err := cdp.Call(ctx, target, security.SetIgnoreCertificateErrors, security.SetIgnoreCertificateErrorsParams{Ignore: true})
		return err
	}))
	tab.Prepare(address, fakeClock)
	browser.Run(tab, chromedp.Navigate(address))
	tab.Await(`^Room code\s*Join$`)
	tab.Type("tigger.Zoë\r")
	tab.Await(string(wrongCode))
	must(t, os.WriteFile(filepath.Join(t.ArtifactDir(), "code.png"), tab.Screenshot(), 0o644))
	tab.Type(r.Links[0] + "\r")
	first := <-r.admitted
	expect(t, first.Name, "Zoë")
	first.draw(t, "<b>only text</b>")
	tab.Await("^<b>only text</b>")
	tab.Type("hi\r")
	first.expectKeys(t, "h\ni\nEnter\n")
	tab.Resize(100, 30, 1)
	for !strings.HasPrefix(first.size(), "100 ") {
		<-first.Terminal.Resized()
	}
	tab.Phone(320, 230)
	for strings.HasPrefix(first.size(), "100 ") {
		<-first.Terminal.Resized()
	}
	tab.Tap("#keys [name=Esc]")
	tab.Compose("go")
	first.expectKeys(t, "Esc\ng\no\n")
	tab.Wheel(100, 100, -1000)
	first.expectKeys(t, strings.Repeat("wheel up\n", 3))
	tab.Tap("#rows > :first-child")
	first.expectKeys(t, "click ")

	first.Terminal.(*terminal).conn.drop()
	tab.Await("Connecting again")
	pass(tab, time.Second)
	silent := <-r.admitted
	silent.draw(t, "back again")
	tab.Await("^back again")
	// A line on which the host only pings is alive, and one with nothing at all is dead within 20 seconds.
	for range 3 {
		pass(tab, defaultLimits().pingInterval+5*time.Second)
		due := nextTimer(tab)
		expect(t, silent.Ping(t.Context()), true)
		tab.AwaitScreen("sign of life", func(screen string) bool { return nextTimer(tab) > due && strings.HasPrefix(screen, "back again") })
	}
	pass(tab, 20*time.Second)
	tab.Await("(?s)Connecting again.*line to the host is down")
	pass(tab, time.Second)
	reconnected := <-r.admitted
	browser.Run(tab, chromedp.Reload())
	reloaded := <-r.admitted
	<-reconnected.ctx.Done()
	expect(t, [2]bool{first.Terminal.Profile().Touch, reloaded.Terminal.Profile().Touch}, [2]bool{false, true})
	if len(first.Ticket) < 16 || reconnected.Ticket != first.Ticket || reloaded.Ticket != first.Ticket {
		t.Errorf("the tickets are %q, %q and %q", first.Ticket, reconnected.Ticket, reloaded.Ticket)
	}
	expect(t, reconnected.Name+" "+reloaded.Name, "Zoë Zoë")
	reloaded.leave <- "See you soon."
	tab.Await(`(?s)See you soon\..*Join again`)
	tab.Type("still typing\r")
	tab.Await(`See you soon`)
	tab.Type("\t\r")
	expect(t, (<-r.admitted).Ticket, first.Ticket)

	other := tab.Another()
	browser.Run(other, chromedp.Navigate(r.Links[0]))
	expect(t, (<-r.admitted).Ticket == first.Ticket, false)
	expect(t, strings.Join(append(tab.Errors(), other.Errors()...), "\n"), "")
	r.stop()
	other.Await(string(hostStopped))
}
