package host

import (
	"io"
	"testing"

	"golang.org/x/crypto/ssh"

	"typelane/engine"
)

// typing answers the host's questions in turn, and notes them.
func typing(asked *[]string, answers ...string) ssh.AuthMethod {
	return ssh.RetryableAuthMethod(ssh.KeyboardInteractive(func(name, instruction string, questions []string, _ []bool) ([]string, error) {
		*asked = append(*asked, name+instruction+questions[0])
		return []string{answers[len(*asked)-1]}, nil
	}), len(answers))
}

func TestTheUserNameIsTheCodeAndTheName(t *testing.T) {
	r := openRoom(t, nil)
	for _, c := range []struct{ user, answer, name string }{
		{"tiger42", "", ""}, {"TIGER-42.Ada L.", "", "Ada L."}, {"root", "tiger 42", ""}, {"tigger.Ada", testCode, "Ada"}, {"root", "tiger42.Bo", "Bo"},
		{"root", r.Links[0], ""}, {"root", " 192.168.1.20:8080#tiger-42.Zo%C3%AB ", "Zoë"}, {"root", "#tiger42.100%", "100%"}, {"tiger42.No#1", "", "No#1"},
	} {
		var asked []string
		client, err := r.login(c.user, typing(&asked, c.answer))
		must(t, err)
		_, err = startShell(client)
		must(t, err)
		expect(t, (<-r.admitted).Name, c.name)
		expect(t, len(asked) > 0, c.answer != "")
	}
}

func TestAWrongCodeGetsOnlyThreeRequestsForIt(t *testing.T) {
	r := openRoom(t, nil)
	var asked []string
	offersKeys := ssh.PublicKeysCallback(func() ([]ssh.Signer, error) {
		t.Error("the host takes public keys")
		return nil, nil
	})
	if _, err := r.login("root", offersKeys, typing(&asked, "a", "b", "c", testCode)); err == nil {
		t.Error("a fourth answer was accepted")
	}
	expect(t, len(asked), 3)
	expect(t, asked[0], "Room code: ")
	expect(t, len(r.admitted), 0)
}

func TestAGuestGetsTheGameAndNothingElse(t *testing.T) {
	r := openRoom(t, nil)
	g, s := r.joinSSH()
	// The forwards lead back to this test's own host.
	for what, try := range map[string]func() error{
		"a second session":  func() error { _, err := g.client.NewSession(); return err },
		"a local forward":   func() error { _, err := g.client.Dial("tcp", r.webAt); return err },
		"a remote forward":  func() error { _, err := g.client.Listen("tcp", "127.0.0.1:0"); return err },
		"a later subsystem": func() error { return g.RequestSubsystem("sftp") },
	} {
		if try() == nil {
			t.Errorf("%s is granted", what)
		}
	}
	for _, request := range []string{"auth-agent-req@openssh.com", "x11-req", "shell", "exec", "signal"} {
		if granted, err := g.SendRequest(request, true, nil); granted || err != nil {
			t.Errorf("%s: %v, %v", request, granted, err)
		}
	}
	must(t, g.press("x"))
	s.expectKeys(t, "x")
}

func TestACommandIsRefusedAndAClientWithNoTerminalIsToldSo(t *testing.T) {
	r := openRoom(t, nil)
	newSession := func() *ssh.Session {
		client, err := r.login(testCode)
		must(t, err)
		session, err := client.NewSession()
		must(t, err)
		return session
	}
	expectText(t, newSession().Start("echo hello"), "failed")
	expectText(t, newSession().RequestSubsystem("sftp"), "failed")
	dumb := newSession()
	must(t, dumb.RequestPty("dumb", 24, 80, nil))
	for _, session := range []*ssh.Session{newSession(), dumb} {
		complaints, _ := session.StderrPipe()
		must(t, session.Shell())
		text, _ := io.ReadAll(complaints)
		expect(t, string(text), string(noTerminal)+"\r\n")
		expectText(t, session.Wait(), "status 1")
	}
	expect(t, len(r.admitted), 0)
}

func TestAGuestsTerminalOwesNothingToTheHostsEnvironment(t *testing.T) {
	t.Setenv("LC_ALL", "C")
	t.Setenv("NO_COLOR", "1")
	r := openRoom(t, nil)
	_, s := r.joinSSH("PATH=/tmp")
	expect(t, s.Terminal.Profile(), engine.Profile{Term: "xterm-256color", Unicode: true, Colors: engine.Colors256})
	_, s = r.joinSSH("LANG=en_GB.UTF-8", "LC_CTYPE=de_DE.ISO-8859-1")
	expect(t, s.Terminal.Profile().Unicode, false)
	for l, want := range map[locale]bool{{lang: "C"}: false, {lang: "C", all: "C.utf8"}: true, {ctype: "UTF-8"}: true, {lang: "sr_RS.UTF-8@latin"}: true} {
		expect(t, l.unicode(), want)
	}
	for term, want := range map[string]string{
		"": "xterm-256color", "../../x": "xterm-256color", "screen.xterm-256color": "screen-256color", "linux": "linux", "vt220": "vt100",
	} {
		expect(t, profileOf(term, locale{}).Term, want)
	}
}
