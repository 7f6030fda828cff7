package host

import (
	"context"
	"fmt"
	"io"
	"log"
	"net"
	"net/http"
	"net/netip"
	"net/url"
	"path"
	"strings"

	"typelane/cmd/internal/web/site"
)

const contentPolicy = "default-src 'none'; script-src 'self'; style-src 'self'; connect-src 'self'; img-src 'self'; " +
	"base-uri 'none'; form-action 'none'; frame-ancestors 'none'"

// connKey finds a request's conn in its context.
type connKey struct{}

func (s *server) serveWeb(listener net.Listener) {
	web := &http.Server{
		Handler:           http.HandlerFunc(s.route),
		ReadHeaderTimeout: s.limits.silence,
		ReadTimeout:       s.limits.silence,
		WriteTimeout:      s.limits.write,
		MaxHeaderBytes:    maxHeader,
		ErrorLog:          log.New(io.Discard, "", 0), // Standard error may be the host's own game.
		ConnContext:       func(ctx context.Context, c net.Conn) context.Context { return context.WithValue(ctx, connKey{}, c) },
	}
	// A browser would keep six connections open, and they would all count as pending.
	web.SetKeepAlivesEnabled(false)
	_ = web.Serve(listener) // It ends only when the listener is closed.
}

// route goes by the last part of the path alone, so that a proxy may put the page under any other.
func (s *server) route(w http.ResponseWriter, r *http.Request) {
	header := w.Header()
	header.Set("Content-Security-Policy", contentPolicy)
	header.Set("X-Content-Type-Options", "nosniff")
	header.Set("Referrer-Policy", "no-referrer")
	header.Set("Cache-Control", "no-cache")
	_, name := path.Split(r.URL.Path)
	data, contentType, found := site.GuestFile(name)
	// No header is believed about the address, since any client can set one. The zero value of a bad one is not nearby.
	remote, _ := netip.ParseAddrPort(r.RemoteAddr)
	switch {
	case !s.servesPage(remote.Addr()):
		http.Error(w, string(tooFar), http.StatusForbidden)
	case r.Method != http.MethodGet && r.Method != http.MethodHead:
		header.Set("Allow", "GET, HEAD")
		http.Error(w, "Only GET is served.", http.StatusMethodNotAllowed)
	case name == "socket" && !sameOrigin(r):
		http.Error(w, "Only the room's own page may connect. A proxy must pass on Host, or set X-Forwarded-Host.", http.StatusForbidden)
	case name == "socket":
		s.serveSocket(w, r, r.Context().Value(connKey{}).(*conn))
	case found:
		header.Set("Content-Type", contentType)
		_, _ = w.Write(data) // The browser has left.
	default:
		http.NotFound(w, r)
	}
}

// sameOrigin keeps other sites' pages from guessing codes through a visitor's browser. Such a page can neither leave
// out Origin nor set X-Forwarded-Host.
func sameOrigin(r *http.Request) bool {
	if r.Header.Get("Origin") == "" {
		return true
	}
	origin, err := url.Parse(r.Header.Get("Origin"))
	if err != nil || origin.Host == "" {
		return false
	}
	forwarded, _, _ := strings.Cut(r.Header.Get("X-Forwarded-Host"), ",")
	return strings.EqualFold(origin.Host, r.Host) || strings.EqualFold(origin.Host, strings.TrimSpace(forwarded))
}

// webRefusal is a whole HTTP response that gives a reason.
func webRefusal(reason refusal) []byte {
	return fmt.Appendf(nil, "HTTP/1.1 503 Service Unavailable\r\nConnection: close\r\nContent-Type: text/plain\r\nContent-Length: %d\r\n\r\n%s", len(reason), reason)
}
