package host

import (
	"io"

	"golang.org/x/crypto/ssh"
)

// session is the one channel of an ssh connection.
type session struct {
	server   *server
	client   *ssh.ServerConn
	channel  ssh.Channel
	terminal *terminal

	// These are set by requests, until the session has begun.
	begun, hasPty bool
	term          string
	locale        locale
}

func newSession(s *server, c *conn, client *ssh.ServerConn, channel ssh.Channel) *session {
	send := func(frame []byte) error {
		_, err := channel.Write(frame)
		return err
	}
	return &session{server: s, client: client, channel: channel, terminal: newTerminal(s.ctx, c, send)}
}

// serve answers requests until the channel closes. It never waits for the game, since unread ones freeze the connection.
func (s *session) serve(requests <-chan *ssh.Request) {
	for request := range requests {
		granted, next := s.answer(request.Type, request.Payload)
		_ = request.Reply(granted, nil) // A broken connection ends the loop.
		if next != nil {
			s.begun = true
			go guard(s.terminal.conn, next)
		}
	}
	s.terminal.end(nil)
	// The client hangs up by itself, and would report an error if the host were quicker.
	s.terminal.conn.dropSoon()
}

// answer tells whether a request is granted, and what to start once that has been said.
func (s *session) answer(kind string, payload []byte) (granted bool, next func()) {
	switch {
	case kind == "window-change":
		var window struct{ Columns, Rows, Width, Height uint32 }
		if ssh.Unmarshal(payload, &window) == nil {
			s.terminal.resize(window.Columns, window.Rows)
			return true, nil
		}
	case s.begun:
	case kind == "pty-req":
		var pty struct {
			Term                         string
			Columns, Rows, Width, Height uint32
			Modes                        string
		}
		if ssh.Unmarshal(payload, &pty) == nil {
			s.hasPty, s.term = true, pty.Term
			s.terminal.setSize(pty.Columns, pty.Rows)
			return true, nil
		}
	case kind == "env":
		var variable struct{ Name, Value string }
		return ssh.Unmarshal(payload, &variable) == nil && s.locale.set(variable.Name, variable.Value), nil
	case kind == "shell" && s.hasPty && s.term != "dumb":
		s.terminal.profile = profileOf(s.term, s.locale)
		return true, s.play
	case kind == "shell":
		return true, s.refuse
	}
	return false, nil
}

func (s *session) play() {
	go guard(s.terminal.conn, s.readKeys)
	farewell := s.server.serveGuest(s.terminal, s.client.Permissions.Extensions["name"], "", func() error {
		_, _, err := s.client.SendRequest("keepalive@openssh.com", true, nil) // A refusal is an answer too.
		return err
	})
	var status uint32
	if !s.terminal.isClosed() {
		status = 1 // They never got to play.
	}
	s.leave(s.channel, farewell, status)
}

func (s *session) readKeys() {
	defer s.terminal.end(nil)
	keys := make([]byte, 1024)
	for {
		n, err := s.channel.Read(keys)
		if err != nil {
			return
		}
		s.terminal.receiveKeys(keys[:n])
	}
}

func (s *session) refuse() {
	s.terminal.conn.dropSoon()
	s.leave(s.channel.Stderr(), string(noTerminal), 1)
}

// leave ends the session. Its errors would only mean that the guest has left first.
func (s *session) leave(out io.Writer, line string, status uint32) {
	if line != "" {
		_, _ = io.WriteString(out, line+"\r\n")
	}
	_, _ = s.channel.SendRequest("exit-status", false, ssh.Marshal(struct{ Status uint32 }{status}))
	s.channel.Close()
}
