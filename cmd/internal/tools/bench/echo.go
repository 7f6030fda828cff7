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
func serveEcho() error {
	_, key, err := ed25519.GenerateKey(nil)
	if err != nil {
		return err
	}
	signer, err := ssh.NewSignerFromKey(key)
	if err != nil {
		return err
	}
	config := &ssh.ServerConfig{NoClientAuth: true}
	config.AddHostKey(signer)
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		return err
	}
	fmt.Printf("ssh -p %d anybody@127.0.0.1\n", listener.Addr().(*net.TCPAddr).Port)
	for {
		conn, err := listener.Accept()
		if err != nil {
			return err
		}
		go echoTo(conn, config)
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
				_ = request.Reply(true, nil) // the guest has gone if this fails
			}
		}()
		_, _ = io.Copy(channel, channel) // it ends when the guest leaves
	}
}
