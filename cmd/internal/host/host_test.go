package host

import (
	"fmt"
	"net"
	"net/netip"
	"os"
	"path/filepath"
	"runtime"
	"testing"

	"golang.org/x/crypto/ssh"
	"rsc.io/qr"
)

func TestAPortInUseNamesItsFlag(t *testing.T) {
	taken, err := net.Listen("tcp", "127.0.0.1:0")
	must(t, err)
	defer taken.Close()
	_, _, err = Options{Address: loopback, SSHPort: portOf(taken)}.Listen(nil)
	expectText(t, err, "--ssh-port")
	_, _, err = Options{Address: loopback, HTTPPort: portOf(taken)}.Listen(nil)
	expectText(t, err, "--http-port")
	expectText(t, err, fmt.Sprint(portOf(taken)))
}

func TestTheHostKeyIsKeptAndSecret(t *testing.T) {
	path := filepath.Join(t.TempDir(), "state", "key")
	fingerprint := func(path string) string {
		key, err := loadKey(path)
		must(t, err)
		return ssh.FingerprintSHA256(key.PublicKey())
	}
	first := fingerprint(path)
	expect(t, fingerprint(path), first)
	info, err := os.Stat(path)
	must(t, err)
	if runtime.GOOS != "windows" {
		expect(t, info.Mode().Perm(), 0o600)
	}
	// With nowhere to store one, a room still opens.
	expect(t, fingerprint("") == fingerprint(filepath.Join(path, "key")), false)
	must(t, os.WriteFile(path, []byte("damaged"), 0o600))
	_, err = loadKey(path)
	expectText(t, err, path)
}

func TestTheInvitationPutsTheLikeliestAddressFirst(t *testing.T) {
	var own []ownAddress
	for _, a := range [][2]string{
		{"127.0.0.1", "lo"}, {"172.17.0.1", "docker0"}, {"fe80::1", "eth0"}, {"2001:db8::1", "eth0"}, {"203.0.113.9", "eth1"}, {"192.168.1.20", "wlan0"},
	} {
		own = append(own, ownAddress{Addr: netip.MustParseAddr(a[0]), device: a[1]})
	}
	expect(t, fmt.Sprint(rankAddresses(own, false)), "[192.168.1.20 203.0.113.9 2001:db8::1 172.17.0.1]")
	expect(t, fmt.Sprint(rankAddresses(own, true)), "[192.168.1.20 203.0.113.9 172.17.0.1]")
	expect(t, fmt.Sprint(rankAddresses(own[:1], false)), "[127.0.0.1]")

	invitation := newInvitation("owl", rankAddresses(own, false), 2222, 8080)
	expect(t, invitation.Commands[0], "ssh -p 2222 owl@192.168.1.20")
	expect(t, invitation.Links[2], "http://[2001:db8::1]:8080/#owl")
	code, err := qr.Encode("http://192.168.1.20:8080/#owl", qr.L)
	must(t, err)
	expect(t, len(invitation.QR), 25)
	for y, row := range invitation.QR {
		for x, dark := range row {
			expect(t, dark, code.Black(x, y))
		}
	}
}
