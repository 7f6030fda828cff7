// Package host listens for guests. It turns each ssh or WebSocket connection that gives the room's code into a
// terminal, and knows nothing of what is played there. It never dials out.
package host

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net"
	"net/netip"
	"sync"
	"time"

	"golang.org/x/crypto/ssh"

	"typelane/scene/room"
)

// Options say where to listen, and whom to let in.
type Options struct {
	// Address is that of one interface. With the zero value all are listened on, but the page answers only nearby computers.
	Address netip.Addr
	// SSHPort and HTTPPort may be 0, for any that is free.
	SSHPort, HTTPPort uint16
	// Code has passed CheckCode, or is empty for a random one.
	Code string
	// KeyPath is where the ssh host key is kept.
	KeyPath string
}

// server is what the connections of one room share.
type server struct {
	// ctx ends when the host stops.
	ctx    context.Context
	limits limits
	admit  room.Admit
	key    ssh.Signer
	gate   *gate
	codes  *codeChecker
	// servesPage reports whether the page answers a remote address.
	servesPage func(remote netip.Addr) bool
}

// Listen opens both ports, and passes guests to admit until stop is called. It is the Listen of a [room.Hosting].
func (o Options) Listen(admit room.Admit) (invitation room.Invitation, stop func(), err error) {
	return o.listen(admit, defaultLimits())
}

func (o Options) listen(admit room.Admit, limits limits) (room.Invitation, func(), error) {
	sshListener, err := o.open(o.SSHPort, "--ssh-port")
	if err != nil {
		return room.Invitation{}, nil, err
	}
	webListener, err := o.open(o.HTTPPort, "--http-port")
	if err != nil {
		sshListener.Close()
		return room.Invitation{}, nil, err
	}
	key, err := loadKey(o.KeyPath)
	if err != nil {
		sshListener.Close()
		webListener.Close()
		return room.Invitation{}, nil, err
	}
	code := cmp.Or(o.Code, randomCode())
	ctx, cancel := context.WithCancel(context.Background())
	s := &server{
		ctx: ctx, limits: limits, admit: admit, key: key, gate: newGate(limits), codes: newCodeChecker(code, limits),
		servesPage: o.pageAudience(ownAddresses),
	}
	var accepting sync.WaitGroup
	accepting.Go(func() { s.serveSSH(gatedListener{sshListener, s.gate, sshRefusal(tooBusy)}) })
	accepting.Go(func() { s.serveWeb(gatedListener{webListener, s.gate, webRefusal(tooBusy)}) })
	stop := sync.OnceFunc(func() {
		cancel()
		sshListener.Close()
		webListener.Close()
		accepting.Wait()
		s.gate.closeAll()
	})
	invitation := newInvitation(code, o.addresses(), portOf(sshListener), portOf(webListener))
	invitation.Fingerprint = ssh.FingerprintSHA256(key.PublicKey())
	return invitation, stop, nil
}

// open listens on a port. Its error names the flag that can mend it.
func (o Options) open(port uint16, flag string) (net.Listener, error) {
	network := "tcp"
	if o.Address.Is4() {
		network = "tcp4" // Otherwise 0.0.0.0 would take in IPv6 too.
	}
	listener, err := net.ListenTCP(network, net.TCPAddrFromAddrPort(netip.AddrPortFrom(o.Address, port)))
	if err == nil {
		return listener, nil
	}
	for errors.Unwrap(err) != nil {
		err = errors.Unwrap(err)
	}
	if o.Address.IsValid() && !o.Address.IsUnspecified() && !o.Address.IsLoopback() && !isOwn(o.Address) {
		return nil, fmt.Errorf("cannot listen on %s: %w; give --listen an address of this computer", o.Address, err)
	}
	return nil, fmt.Errorf("cannot listen on port %d: %w; choose another with %s, or 0 for any that is free", port, err, flag)
}

func portOf(listener net.Listener) uint16 { return listener.Addr().(*net.TCPAddr).AddrPort().Port() }

// sleep waits for a duration, and reports whether it passed before done was closed.
func sleep(done <-chan struct{}, duration time.Duration) bool {
	if duration <= 0 {
		return true
	}
	select {
	case <-done:
		return false
	case <-time.After(duration):
		return true
	}
}
