package cli

import (
	"net"
	"strconv"
	"strings"
	"testing"
)

func TestHostRefusesBadFlagsAndAPortInUse(t *testing.T) {
	s := newShell(t)
	taken, err := net.Listen("tcp", "127.0.0.1:0")
	s.must(err)
	defer taken.Close()
	port := strconv.Itoa(taken.Addr().(*net.TCPAddr).Port)
	// Should a mistake be accepted, the port in use still keeps a room from opening.
	common := []string{"host", "--headless", "--listen", "localhost", "--ssh-port", port, "--http-port", "0"}
	for line, want := range map[string]string{
		"fyl": "did you mean fly", "fly a b": "unexpected argument",
		"--listen my.example": "--listen cannot", "--listen 127.0.0.1:80": "--listen cannot", "--listen=": "--listen cannot",
		"--http-port 65536": "--http-port cannot", "--http-port -1": "--http-port cannot", "--http-port " + port: "cannot both",
		"--max-players 0": "from 1 to 500", "--max-players 501": "from 1 to 500",
		"--room-code a.b.c": "--room-code cannot", "--room-code=": "--room-code cannot",
	} {
		_, errOut, status := s.run(append(common, strings.Fields(line)...)...)
		if status != statusUsage || !strings.Contains(errOut, want) {
			t.Errorf("%s: status %d, want %q\n%s", line, status, want, errOut)
		}
	}
	_, errOut, status := s.run(common...)
	if status != statusFailure || !strings.Contains(errOut, "--ssh-port") {
		t.Errorf("a port in use: status %d\n%s", status, errOut)
	}
}
