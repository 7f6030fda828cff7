package host

import (
	"io"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/coder/websocket"

	"typelane/engine"
)

func get(t *testing.T, address string) (status int, body string, header http.Header) {
	t.Helper()
	response, err := http.Get(address)
	must(t, err)
	defer response.Body.Close()
	data, err := io.ReadAll(response.Body)
	must(t, err)
	return response.StatusCode, string(data), response.Header
}

func TestOnlyThePagesOwnFilesAreServed(t *testing.T) {
	r := openRoom(t, nil)
	for _, name := range []string{"", "guest.js", "under/a/path/screen.js"} {
		status, body, header := get(t, "http://"+r.webAt+"/"+name)
		expect(t, status, http.StatusOK)
		expect(t, header.Get("Content-Security-Policy"), contentPolicy)
		expect(t, strings.Contains(body, testCode), false)
	}
	for _, name := range []string{"main.js", "index.html", "../host.go", "%2e%2e%2fsite.go", "page"} {
		status, _, _ := get(t, "http://"+r.webAt+"/"+name)
		expect(t, status, http.StatusNotFound)
	}
}

func TestAnotherSitesPageCannotConnect(t *testing.T) {
	r := openRoom(t, nil)
	for _, c := range []struct {
		origin, forwarded string
		allowed           bool
	}{
		{"http://" + r.webAt, "", true}, {"https://school.example", "school.example", true},
		{"https://other.example", "school.example", false}, {"https://other.example", "", false}, {"null", "", false},
	} {
		socket, _, err := websocket.Dial(t.Context(), "ws://"+r.webAt+"/socket", &websocket.DialOptions{
			HTTPHeader: http.Header{"Origin": {c.origin}, "X-Forwarded-Host": {c.forwarded}},
		})
		expect(t, err == nil, c.allowed)
		if err == nil {
			must(t, socket.CloseNow())
		}
	}
}

func TestTheHelloMakesTheGuest(t *testing.T) {
	r := openRoom(t, nil)
	expect(t, r.greet(hello{}).farewell(), string(wrongCode))
	r.greet(hello{Code: "tiger42", Name: "Ada", Ticket: "secret", window: window{1 << 31, 500}})
	s := <-r.admitted
	expect(t, s.Name+" "+s.Ticket+" "+s.size(), "Ada secret 250 80")
	expect(t, s.Terminal.Profile(), engine.Profile{Unicode: true, Colors: engine.TrueColor, Frames: true})
}

func TestAHugeOrStrangeMessageEndsTheConnection(t *testing.T) {
	r := openRoom(t, nil)
	g, s := r.joinPage()
	_ = g.press(strings.Repeat("x", maxMessage+1)) // It may be cut off on the way.
	<-s.ctx.Done()
	g, s = r.joinPage()
	must(t, g.sendJSON("no size"))
	<-s.ctx.Done()
	g = r.dialSocket()
	_ = g.sendJSON(hello{Code: testCode, Name: strings.Repeat("x", maxMessage)})
	expect(t, g.farewell(), "")
	expect(t, len(r.admitted), 0)
}

func TestASocketThatSaysNoHelloOrAnswersNoPingIsClosed(t *testing.T) {
	r := openRoom(t, func(l *limits) { l.pingInterval, l.pingTimeout = time.Millisecond, time.Millisecond })
	_, s := r.joinPage()
	<-s.ctx.Done()
	r = openRoom(t, func(l *limits) { l.silence = 500 * time.Millisecond })
	if c, _, err := websocket.Dial(t.Context(), "ws://"+r.webAt+"/socket", nil); err == nil { // Or it was closed even sooner.
		expect(t, pageGuest{c}.farewell(), "")
	}
}
