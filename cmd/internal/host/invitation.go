package host

import (
	"cmp"
	"fmt"
	"net"
	"net/netip"
	"slices"
	"strings"

	"rsc.io/qr"

	"typelane/scene/room"
)

// ownAddress is an address of this computer, with the name of its interface and the subnet that it is in.
type ownAddress struct {
	netip.Addr
	device string
	subnet netip.Prefix
}

func ownAddresses() []ownAddress {
	var own []ownAddress
	devices, _ := net.Interfaces() // Without them there is still the loopback address.
	for _, device := range devices {
		if device.Flags&net.FlagRunning == 0 {
			continue
		}
		addresses, _ := device.Addrs()
		for _, address := range addresses {
			if prefix, err := netip.ParsePrefix(address.String()); err == nil {
				own = append(own, ownAddress{prefix.Addr(), device.Name, prefix})
			}
		}
	}
	return own
}

func isOwn(address netip.Addr) bool {
	return slices.ContainsFunc(ownAddresses(), func(own ownAddress) bool { return own.Addr == address.WithZone("") })
}

// addresses lists where guests can reach the host.
func (o Options) addresses() []netip.Addr {
	if o.Address.IsValid() && !o.Address.IsUnspecified() {
		return []netip.Addr{o.Address}
	}
	return rankAddresses(ownAddresses(), o.Address.Is4())
}

// rankAddresses orders the addresses that others may reach: real networks before virtual ones, IPv4 before IPv6, and
// private before public.
func rankAddresses(own []ownAddress, onlyIPv4 bool) []netip.Addr {
	rank := func(a ownAddress) (rank int) {
		virtual := slices.ContainsFunc([]string{"docker", "br-", "veth", "vEthernet", "virbr", "vmnet", "vbox", "lxc", "lxd", "cni", "podman", "tun", "utun", "wg", "tailscale"},
			func(prefix string) bool { return strings.HasPrefix(a.device, prefix) })
		for _, worse := range []bool{virtual, a.Is6(), !a.IsPrivate()} {
			rank *= 2
			if worse {
				rank++
			}
		}
		return rank
	}
	var addresses []netip.Addr
	for _, a := range slices.SortedStableFunc(slices.Values(own), func(a, b ownAddress) int { return cmp.Compare(rank(a), rank(b)) }) {
		if a.IsGlobalUnicast() && (a.Is4() || !onlyIPv4) {
			addresses = append(addresses, a.Addr)
		}
	}
	if addresses == nil {
		return []netip.Addr{netip.AddrFrom4([4]byte{127, 0, 0, 1})}
	}
	return addresses
}

func newInvitation(code string, addresses []netip.Addr, sshPort, webPort uint16) room.Invitation {
	invitation := room.Invitation{Code: code}
	for _, address := range addresses {
		invitation.Commands = append(invitation.Commands, fmt.Sprintf("ssh -p %d %s@%s", sshPort, code, address))
		invitation.Links = append(invitation.Links, fmt.Sprintf("http://%s/#%s", netip.AddrPortFrom(address, webPort), code))
	}
	invitation.QR = qrModules(invitation.Links[0])
	return invitation
}

// qrModules encodes a text as a QR code. It uses the least error correction, which a screen does not need,
// for the smallest picture.
func qrModules(text string) [][]bool {
	code, err := qr.Encode(text, qr.L)
	if err != nil {
		return nil
	}
	rows := make([][]bool, code.Size)
	for y := range rows {
		for x := range code.Size {
			rows[y] = append(rows[y], code.Black(x, y))
		}
	}
	return rows
}
