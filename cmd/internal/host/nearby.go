package host

import (
	"net/netip"
	"slices"
)

const tooFar refusal = "This page is not encrypted, so it answers only the host's own network. " +
	"Join with ssh, or ask the host to put the page behind a TLS proxy."

// pageAudience returns the test for the addresses that the page answers. A host who has named an address to listen on has
// chosen the audience. own is asked each time, since a laptop may change its network while a room is open.
func (o Options) pageAudience(own func() []ownAddress) func(remote netip.Addr) bool {
	return func(remote netip.Addr) bool {
		remote = remote.Unmap().WithZone("")
		if o.Address.IsValid() || remote.IsLoopback() || remote.IsPrivate() || remote.IsLinkLocalUnicast() {
			return true
		}
		// Some tunnels claim a prefix of no bits, which would take in the whole internet.
		return slices.ContainsFunc(own(), func(a ownAddress) bool {
			return a.Addr == remote || a.subnet.Bits() > 0 && a.subnet.Contains(remote)
		})
	}
}
