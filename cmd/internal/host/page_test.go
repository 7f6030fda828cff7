package host

import (
	"context"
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

func TestThePageBehindATLSProxy(t *testing.T) {
	if _, err := browser.Find(); err != nil {
		testenv.Skip(t, err.Error())
	}
	r := openRoom(t, nil)
	address := behindTLS(r)
	tab := browser.Open(func(err error) { t.Fatal(err) })
	defer tab.Close()
	browser.Run(tab, chromedp.Func(func(ctx context.Context, target *chromedp.Target) error {
		// Nobody has signed the test's own certificate.
		_, err := cdp.Call(ctx, target, security.SetIgnoreCertificateErrors, security.SetIgnoreCertificateErrorsParams{Ignore: true})
		return err
	}))
	browser.Run(tab, chromedp.Navigate(address))
	tab.Await(`^Room code\s*Join$`)
	tab.Type("tigger\r")
	tab.Await(string(wrongCode))
	must(t, os.WriteFile(filepath.Join(t.ArtifactDir(), "code.png"), tab.Screenshot(), 0o644))
	tab.Type("tiger 42.Zoë\r")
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
	tab.Tap("#keys [name=Escape]")
	tab.Compose("go")
	first.expectKeys(t, "Esc\ng\no\n")

	first.Terminal.(*terminal).conn.drop()
	reconnected := <-r.admitted
	reconnected.draw(t, "back again")
	tab.Await("^back again")
	browser.Run(tab, chromedp.Reload())
	reloaded := <-r.admitted
	<-reconnected.ctx.Done()
	if len(first.Ticket) < 16 || reconnected.Ticket != first.Ticket || reloaded.Ticket != first.Ticket {
		t.Errorf("the tickets are %q, %q and %q", first.Ticket, reconnected.Ticket, reloaded.Ticket)
	}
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
