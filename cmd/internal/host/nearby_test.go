package host

import (
	"net/http"
	"net/http/httptest"
	"net/netip"
	"strings"
	"testing"
)

// ask hands the page's handler a request from a made-up address, on a computer with made-up interfaces.
func ask(options Options, remote, path string) *httptest.ResponseRecorder {
	s := &server{servesPage: options.pageAudience(func() (own []ownAddress) {
		for _, text := range []string{"198.51.100.7/25", "2001:db8:1:2::7/64", "192.0.2.9/0"} {
			subnet := netip.MustParsePrefix(text)
			own = append(own, ownAddress{subnet.Addr(), "eth0", subnet})
		}
		return own
	})}
	request, response := httptest.NewRequest(http.MethodGet, path, nil), httptest.NewRecorder()
	request.RemoteAddr = remote
	request.Header.Set("X-Forwarded-For", "127.0.0.1")
	s.route(response, request)
	return response
}

func TestByDefaultThePageAnswersOnlyNearbyAddresses(t *testing.T) {
	for _, remote := range []string{
		"127.0.0.1:1", "[::1]:1", "10.9.8.7:1", "172.31.0.1:1", "192.168.1.20:1", "[::ffff:192.168.1.20]:1", "169.254.3.4:1",
		"[fd12::1]:1", "[fe80::1%eth0]:1", "198.51.100.127:1", "[::ffff:198.51.100.8]:1", "[2001:db8:1:2:ffff::1]:1", "192.0.2.9:1",
	} {
		if response := ask(Options{}, remote, "/"); response.Code != http.StatusOK {
			t.Errorf("%s gets %d", remote, response.Code)
		}
	}
	for _, remote := range []string{
		"203.0.113.5:1", "[::ffff:203.0.113.5]:1", "172.32.0.1:1", "100.64.0.1:1", "198.51.100.128:1", "[2001:db8:1:3::1]:1", "192.0.2.10:1", "junk",
	} {
		for _, path := range []string{"/", "/guest.js", "/socket"} {
			response := ask(Options{}, remote, path)
			if text := response.Body.String(); response.Code != http.StatusForbidden || !strings.Contains(text, "ssh") || !strings.Contains(text, "TLS proxy") {
				t.Errorf("%s gets %d for %s: %.80s", remote, response.Code, path, text)
			}
		}
	}
}

func TestAHostWhoNamesAnAddressHasThePageAnswerEverybody(t *testing.T) {
	for _, address := range []string{"0.0.0.0", "::", "198.51.100.7"} {
		expect(t, ask(Options{Address: netip.MustParseAddr(address)}, "203.0.113.5:1", "/").Code, http.StatusOK)
	}
}
