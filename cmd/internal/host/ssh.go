package host

import (
	"cmp"
	"encoding/binary"
	"net"
	"strings"

	"golang.org/x/crypto/ssh"
)

const sshVersion = "SSH-2.0-typelane"

func (s *server) serveSSH(listener net.Listener) {
	for {
		accepted, err := listener.Accept()
		if err != nil {
			return
		}
		c := accepted.(*conn)
		go guard(c, func() { s.serveSSHConn(c) })
	}
}

// serveSSHConn serves one connection. It gets one session, and no other channel.
func (s *server) serveSSHConn(c *conn) {
	defer c.drop()
	client, channels, requests, err := ssh.NewServerConn(c, s.sshConfig(c))
	if err != nil {
		return
	}
	go ssh.DiscardRequests(requests)
	hasSession := false
	for offered := range channels {
		if hasSession || offered.ChannelType() != "session" {
			_ = offered.Reject(ssh.Prohibited, "this is only a game") // A broken connection ends the loop.
			continue
		}
		channel, requests, err := offered.Accept()
		if err == nil {
			hasSession = true
			go guard(c, func() { newSession(s, c, client, channel).serve(requests) })
		}
	}
}

// sshConfig takes the user name for the code, and asks if that is wrong. Public keys are not offered, since a client
// with many would use up its tries on them.
func (s *server) sshConfig(c *conn) *ssh.ServerConfig {
	try := func(given, otherName string) (*ssh.Permissions, error) {
		code, name := codeAndName(given)
		if err := s.codes.check(s.ctx, c.from, code); err != nil {
			return nil, err
		}
		return &ssh.Permissions{Extensions: map[string]string{"name": cmp.Or(name, otherName)}}, nil
	}
	config := &ssh.ServerConfig{
		ServerVersion: sshVersion,
		MaxAuthTries:  maxCodePrompts,
		NoClientAuth:  true,
		NoClientAuthCallback: func(client ssh.ConnMetadata) (*ssh.Permissions, error) {
			return try(client.User(), "")
		},
		KeyboardInteractiveCallback: func(client ssh.ConnMetadata, ask ssh.KeyboardInteractiveChallenge) (*ssh.Permissions, error) {
			answers, err := ask("", "", []string{"Room code: "}, []bool{true})
			if err != nil {
				return nil, err
			}
			_, name, _ := strings.Cut(client.User(), ".")
			permissions, err := try(answers[0], name)
			if err != nil {
				return nil, &ssh.BannerError{Err: err, Message: err.Error() + "\r\n"}
			}
			return permissions, nil
		},
	}
	config.AddHostKey(s.key)
	return config
}

// sshRefusal is a greeting and a disconnection (RFC 4253, 6 and 11.1). A client shows its reason, and it costs no key exchange.
func sshRefusal(reason refusal) []byte {
	const disconnect, tooManyConnections = 1, 12
	payload := ssh.Marshal(struct {
		Type           uint8
		Code           uint32
		Text, Language string
	}{disconnect, tooManyConnections, string(reason), ""})
	padding := 16 - (5+len(payload))%8
	packet := binary.BigEndian.AppendUint32([]byte(sshVersion+"\r\n"), uint32(1+len(payload)+padding))
	packet = append(append(packet, byte(padding)), payload...)
	return append(packet, make([]byte, padding)...)
}
