//go:build unix

package main_test

import (
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"syscall"
	"testing"

	"github.com/chromedp/chromedp"

	"typelane/cmd/internal/ptytest"
	"typelane/cmd/internal/web/browser"
	"typelane/persist/testenv"
)

var onLoopback = []string{"--listen", "127.0.0.1", "--ssh-port", "0", "--http-port", "0"}

const sshInvitation = `ssh -p (\d+) ([\w-]+)@127\.0\.0\.1`

// ssh runs the system's client, with none of the settings of whoever runs the tests.
func (h *home) ssh(port string) *home {
	if _, err := exec.LookPath("ssh"); err != nil {
		testenv.Skip(h.t, err.Error())
	}
	return h.running("ssh", "-F", "/dev/null", "-p", port, "-o", "UserKnownHostsFile="+h.path("known_hosts"),
		"-o", "GlobalKnownHostsFile=/dev/null", "-o", "StrictHostKeyChecking=accept-new", "-o", "IdentityFile=none")
}

func TestSSHAndABrowserPlayEachOtherToThePodium(t *testing.T) {
	t.Parallel()
	if _, err := browser.Find(); err != nil {
		testenv.Skip(t, err.Error())
	}
	h := newHome(t)
	h.write("pets.txt", oneWord)
	host := h.start(append([]string{"host", "sprint", "pets.txt", "--words", "3", "--headless"}, onLoopback...)...)
	invitation, link := host.Match(sshInvitation), host.Match(`http://\S+#\w+-\w+-\d{3}`)[0]

	ada := h.ssh(invitation[1]).start(invitation[2] + ".Ada@127.0.0.1")
	ada.Await("Lobby", "Ada")
	bo := browser.Open(func(err error) { t.Fatal(err) })
	defer bo.Close()
	browser.Run(bo, chromedp.Navigate(link))
	bo.Await("Your name")
	bo.Type("Bob\r")
	bo.Await(`(?s)Lobby.*Ada.*Bob`)
	ada.Await("Bob")

	ada.Send(keyEnter)
	ada.Await("SCORE", "yak yak yak")
	bo.Await(`(?s)SCORE.*yak yak yak`)
	bo.Type("yak ")
	bo.Await("LEFT 2")
	browser.Run(bo, chromedp.Reload())
	bo.Await("LEFT 2")
	ada.Send("yak yak yak")
	ada.Match(`done \d+ WPM`)
	bo.Type("yak yak")
	ada.Match(`(?s)Podium.*1 Ada.*2 Bob`)
	bo.Await(`(?s)Podium.*1 Ada.*2 Bob`)
	h.must(os.WriteFile(filepath.Join(t.ArtifactDir(), "podium.png"), bo.Screenshot(), 0o644))

	host.Signal(syscall.SIGTERM)
	bo.Await("The host has closed the room")
	ada.Await("The host has closed the room")
	if hostStatus, status := host.Wait(), ada.Wait(); hostStatus != 0 || status != 0 || !ada.Normal() || !ada.Cooked() {
		t.Errorf("the host's status is %d and ssh's %d, with this on its screen:\n%s", hostStatus, status, ada.Screen())
	}
	if sheet, _, _ := h.pipe("stats", "--csv"); !strings.Contains(sheet, "Ada") || !strings.Contains(sheet, "Bob") {
		t.Errorf("the results are not kept:\n%s", sheet)
	}
	if errors := bo.Errors(); len(errors) > 0 {
		t.Errorf("the console has errors: %q", errors)
	}
}

func TestSSHIsAskedForTheCodeAndToldWhatItCannotDo(t *testing.T) {
	t.Parallel()
	h := newHome(t)
	host := h.start(append([]string{"host", "--headless", "--room-code", "Year-9", "--max-players", "1"}, onLoopback...)...)
	client := h.ssh(host.Match(sshInvitation)[1])
	for line, want := range map[string]string{"year9@127.0.0.1 echo hello": "exec request failed", "-T year9@127.0.0.1": "needs a terminal"} {
		if out, errOut, status := client.pipe(strings.Fields(line)...); status == 0 || out != "" || !strings.Contains(errOut, want) {
			t.Errorf("ssh %s: status %d\n%s%s", line, status, out, errOut)
		}
	}
	guest := client.start("pupil.Ada@127.0.0.1")
	guest.Await("Room code:")
	guest.Send("year 8\r")
	guest.Match(`(?s)not the room's code.*Room code:`)
	guest.Send("year 9\r")
	guest.Await("Lobby", "Ada")
	if late := client.start("year9@127.0.0.1"); late.Wait() != 1 || !strings.Contains(late.Screen(), "The room is full.") {
		t.Errorf("one too many is told:\n%s", late.Screen())
	}
	guest.Send(keyCtrlC)
	if guest.Wait() != 0 || !guest.Normal() {
		t.Errorf("leaving ends with:\n%s", guest.Screen())
	}
}

func TestTheMenuListensOnlyOnceItHosts(t *testing.T) {
	t.Parallel()
	testenv.NeedFile(t, "/proc/self/fd")
	h := newHome(t)
	command := h.command(onLoopback...)
	host := ptytest.Start(t, command)
	hasSocket := func() bool {
		descriptors, _ := filepath.Glob("/proc/" + strconv.Itoa(command.Process.Pid) + "/fd/*")
		return slices.ContainsFunc(descriptors, func(path string) bool {
			target, _ := os.Readlink(path)
			return strings.HasPrefix(target, "socket:")
		})
	}
	host.Await("Host a Game")
	if hasSocket() {
		t.Error("the menu has opened a socket")
	}
	const cursor = `(?m)^[│ ]*\* (\w.*?)(  |$)`
	for at := host.Match(cursor)[1]; at != "Host a Game"; at = host.Match(cursor)[1] {
		host.Send(keyDown)
		host.Until("the cursor moves", func() bool { return host.Match(cursor)[1] != at })
	}
	host.Send(keyEnter)
	invitation := host.Match(sshInvitation)
	if !hasSocket() {
		t.Error("the room has no socket")
	}
	guest := h.ssh(invitation[1]).start(invitation[2] + ".Ada@127.0.0.1")
	host.Await("Ada")
	host.Send(keyCtrlC)
	guest.Await("The host has closed the room")
}

func TestAKilledHostsQuizTurnsUpOnceInStats(t *testing.T) {
	t.Parallel()
	h := newHome(t)
	h.write("quiz.txt", "Quiz\nqa,yak\nqb,yak\nqc,yak\nqd,yak\n")
	host := h.start(append([]string{"host", "sprint", "quiz.txt", "--once", "--headless"}, onLoopback...)...)
	invitation := host.Match(sshInvitation)
	client, login := h.ssh(invitation[1]), invitation[2]+".Ada@127.0.0.1"
	ada := client.start(login)
	word := ada.Match(`seat word is ([a-z]{6})`)[1]
	ada.Send(keyEnter)
	ada.Await("LEFT 4")
	ada.Send("yak\r")
	ada.Await("LEFT 3")
	ada.Signal(syscall.SIGKILL)
	ada.Wait()
	ada = client.start(login)
	ada.Await("Seat word:")
	ada.Send(word + "\r")
	ada.Await("LEFT 3")
	ada.Send("yak\r")
	ada.Await("LEFT 2")
	stored := func() bool {
		journals, _ := filepath.Glob(filepath.Join(filepath.Dir(h.path(savesDir)), "room-*.json"))
		return slices.ContainsFunc(journals, func(path string) bool {
			text, _ := os.ReadFile(path) // it may be being replaced
			return strings.Contains(string(text), `"right":2`)
		})
	}
	ada.Until("the second answer is on disk", stored)
	if out, _, _ := h.pipe("stats", "--answers"); strings.Contains(out, "Ada") {
		t.Errorf("a quiz that is still on is listed:\n%s", out)
	}
	host.Signal(syscall.SIGKILL)
	host.Wait()
	for range 2 {
		out, _, _ := h.pipe("stats", "--answers")
		if strings.Count(out, "Ada") != 1 || !strings.Contains(out, "2/4") || !strings.Contains(out, "abandoned") {
			t.Errorf("the marks are:\n%s", out)
		}
	}
}
