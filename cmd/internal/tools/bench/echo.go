//go:build linux

package main

import (
	"crypto/ed25519"
	"fmt"
	"io"
	"net"

	"golang.org/x/crypto/ssh"
)

// serveEcho is the baseline for a host: an ssh server on loopback that sends back what it gets.
func serveEcho() {
	_, key, err := ed25519.GenerateKey(nil)
	check(err)
	config := &ssh.ServerConfig{NoClientAuth: true}
	config.AddHostKey(must(ssh.NewSignerFromKey(key)))
	listener := must(net.Listen("tcp", "127.0.0.1:0"))
	fmt.Printf("ssh -p %d anybody@127.0.0.1\n", listener.Addr().(*net.TCPAddr).Port)
	for {
		go echoTo(must(listener.Accept()), config)
	}
}

func echoTo(conn net.Conn, config *ssh.ServerConfig) {
	defer conn.Close()
	_, channels, requests, err := ssh.NewServerConn(conn, config)
	if err != nil {
		return
	}
	go ssh.DiscardRequests(requests)
	for offer := range channels {
		channel, requests, err := offer.Accept()
		if err != nil {
			return
		}
		go func() {
			for request := range requests {
				_ = request.Reply(true, nil) // The guest has gone if this fails.
			}
		}()
		_, _ = io.Copy(channel, channel) // It ends when the guest leaves.
	}
}
