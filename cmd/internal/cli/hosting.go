package cli

import (
	"math"
	"net/netip"
	"strings"

	"github.com/spf13/cobra"

	"typelane/cmd/internal/host"
	"typelane/persist"
	"typelane/scene/room"
)

const maxGuests = 500

// hosting holds the flags that shape a room.
type hosting struct {
	listen, code, class, keyPath  string
	sshPort, httpPort, maxPlayers int
	headless                      bool
	// tune sets the runtime up for one player, or for a room. It may be nil.
	tune func(hosting bool)
}

func defaultHosting(dirs persist.Dirs) hosting {
	return hosting{keyPath: dirs.HostKey(), sshPort: 2222, httpPort: 8080, maxPlayers: 100}
}

func (h *hosting) addFlags(command *cobra.Command) {
	set := command.Flags()
	set.SortFlags = false
	set.StringVar(&h.listen, "listen", "", "host on this IP `address` only, and let the page answer any network")
	set.IntVar(&h.sshPort, "ssh-port", h.sshPort, "the `port` for guests with ssh; 0 picks a free one")
	set.IntVar(&h.httpPort, "http-port", h.httpPort, "the `port` for guests with a browser; 0 picks a free one")
	set.StringVar(&h.code, "room-code", "", "the `code` that guests must give, in place of a random one")
	set.IntVar(&h.maxPlayers, "max-players", h.maxPlayers, "the largest `number` of guests at a time, up to 500")
	set.StringVar(&h.class, "class", "", "a `file` of names: each pupil picks theirs, and has one seat and one try")
	underHeading(command, "Hosting", "listen", "ssh-port", "http-port", "room-code", "max-players", "class")
}

// checked returns the hosting that the flags ask for. Nothing listens yet.
func (h *hosting) checked(command *cobra.Command) (none room.Hosting, err error) {
	options := host.Options{Code: h.code, KeyPath: h.keyPath}
	if options.SSHPort, err = port("--ssh-port", h.sshPort); err != nil {
		return none, err
	}
	if options.HTTPPort, err = port("--http-port", h.httpPort); err != nil {
		return none, err
	}
	if h.sshPort == h.httpPort && h.sshPort != 0 {
		return none, usage("--ssh-port and --http-port cannot both be %d", h.sshPort)
	}
	if h.maxPlayers < 1 || h.maxPlayers > maxGuests {
		return none, usage("--max-players cannot be %d; give a number from 1 to %d", h.maxPlayers, maxGuests)
	}
	if err := host.CheckCode(h.code); err != nil && command.Flags().Changed("room-code") {
		return none, usage("--room-code cannot be %q; %w", h.code, err)
	}
	if command.Flags().Changed("class") && h.class == "" {
		return none, usage("--class needs the path of a list of names")
	}
	if command.Flags().Changed("listen") {
		if options.Address, err = listenAddress(h.listen); err != nil {
			return none, err
		}
	}
	listen := options.Listen
	if h.tune != nil {
		h.tune(false)
		listen = func(admit room.Admit) (room.Invitation, func(), error) {
			h.tune(true)
			return options.Listen(admit)
		}
	}
	return room.Hosting{Listen: listen, MaxPlayers: h.maxPlayers, Headless: h.headless, Class: h.class}, nil
}

func port(flag string, number int) (uint16, error) {
	if number < 0 || number > math.MaxUint16 {
		return 0, usage("%s cannot be %d; give a number from 0 to %d", flag, number, math.MaxUint16)
	}
	return uint16(number), nil
}

// listenAddress parses --listen. It takes no name but localhost, since looking one up would use the network.
func listenAddress(text string) (netip.Addr, error) {
	if strings.EqualFold(text, "localhost") {
		text = "127.0.0.1"
	}
	address, err := netip.ParseAddr(strings.Trim(text, "[]"))
	if err != nil {
		return address, usage("--listen cannot be %q; give an IP address such as 127.0.0.1, and the ports with --ssh-port and --http-port", text)
	}
	return address.Unmap(), nil
}
