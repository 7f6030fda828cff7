package host

import (
	"io"
	"net"
	"net/http"
	"net/netip"
	"sync"
	"testing"
	"testing/synctest"
	"time"
)

func TestPastEachLimitOnConnectionsTheRefusalSaysWhy(t *testing.T) {
	for name, tune := range map[string]func(*limits){
		"in all":          func(l *limits) { l.connections = 3 },
		"pending":         func(l *limits) { l.pending = 2 },
		"from an address": func(l *limits) { l.pendingPerAddress = 2 },
	} {
		t.Run(name, func(t *testing.T) {
			r := openRoom(t, tune)
			g, s := r.joinSSH()
			for range 2 {
				_, err := r.dial(r.sshAt).Read(make([]byte, 1)) // The greeting shows that it has been counted.
				must(t, err)
			}
			_, err := r.login(testCode)
			expectText(t, err, string(tooBusy))
			status, body, _ := get(t, "http://"+r.webAt)
			expect(t, status, http.StatusServiceUnavailable)
			expect(t, body, string(tooBusy))
			must(t, g.press("x"))
			s.expectKeys(t, "x")
		})
	}
}

func TestAClassBehindOneAddressJoinsTogetherWithSomeMistakes(t *testing.T) {
	r := openRoom(t, nil)
	var class sync.WaitGroup
	for range 20 {
		expect(t, r.greet(hello{Code: "tigger"}).farewell(), string(wrongCode))
		r.greet(hello{Code: testCode})
		c := r.dial(r.sshAt)
		class.Go(func() {
			client, err := r.loginOver(c, "pupil", typing(new([]string), "tigger", testCode))
			if err == nil {
				_, err = startShell(client)
			}
			if err != nil {
				t.Error(err)
			}
		})
	}
	class.Wait()
	for i := 0; i < 40 && !t.Failed(); i++ {
		<-r.admitted
	}
}

func TestAHandshakeHasItsTime(t *testing.T) {
	for said, patience := range map[string]time.Duration{"": 10 * time.Second, "SSH-": 2 * time.Minute} {
		synctest.Test(t, func(t *testing.T) {
			start := time.Now()
			s, c, outside := piped(t, nil)
			go func() { _, _ = io.WriteString(outside, said) }()
			_, _ = io.Copy(io.Discard, c)
			expect(t, time.Since(start), patience)
			<-c.closed
			synctest.Wait()
			expect(t, len(s.gate.open)+len(s.gate.pending)+len(s.gate.pendingFrom), 0)
		})
	}
}

func TestAFloodBelowTheGameIsSlowed(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		start := time.Now()
		_, c, outside := piped(t, nil)
		go func() {
			defer outside.Close()
			_, _ = outside.Write(make([]byte, (256+640)<<10))
		}()
		_, _ = io.Copy(io.Discard, c)
		expect(t, time.Since(start).Round(time.Second), 10*time.Second)
	})
}

func TestAnIPv6NetworkIsOneAddress(t *testing.T) {
	of := func(address string) netip.Addr { return sourceAddress(&net.TCPAddr{IP: net.ParseIP(address)}) }
	expect(t, of("2001:db8::1"), of("2001:db8::2:3"))
	expect(t, of("2001:db8::1") == of("2001:db8:0:1::1"), false)
	expect(t, of("::ffff:192.0.2.1"), netip.MustParseAddr("192.0.2.1"))
}
