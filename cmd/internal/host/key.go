package host

import (
	"context"
	"crypto/ed25519"
	"encoding/pem"
	"errors"
	"fmt"
	"os"
	"path/filepath"

	"golang.org/x/crypto/ssh"

	"typelane/persist"
)

const maxKeyFile = 64 << 10

// loadKey returns the host key, and makes it the first time. It is kept because ssh refuses a host whose key has
// changed. Where nothing can be stored, the key lasts for this room only.
func loadKey(path string) (ssh.Signer, error) {
	data, err := persist.Read(path, maxKeyFile)
	if path == "" || persist.IsMissing(err) {
		data, err = makeKey(path)
	}
	if err != nil {
		return nil, fmt.Errorf("the ssh host key: %w", err)
	}
	key, err := ssh.ParsePrivateKey(data)
	if err != nil {
		return nil, fmt.Errorf("%s is not a usable ssh host key; delete it to get a new one", path)
	}
	return key, nil
}

func makeKey(path string) ([]byte, error) {
	_, private, err := ed25519.GenerateKey(nil)
	if err != nil {
		return nil, err
	}
	block, err := ssh.MarshalPrivateKey(private, "typelane")
	if err != nil {
		return nil, err
	}
	data := pem.EncodeToMemory(block)
	_ = persist.Locked(context.Background(), path, func(persist.WriteFunc) error { // A key that cannot be stored still works.
		if stored, err := persist.Read(path, maxKeyFile); err == nil {
			data = stored // Another host was quicker.
			return nil
		}
		return writeSecret(path, data)
	})
	return data, nil
}

// writeSecret writes a file atomically. Nobody else can read it at any moment.
func writeSecret(path string, data []byte) error {
	file, err := os.CreateTemp(filepath.Dir(path), ".key-*")
	if err != nil {
		return err
	}
	defer os.Remove(file.Name())
	_, err = file.Write(data)
	if err := errors.Join(err, file.Sync(), file.Close()); err != nil {
		return err
	}
	return os.Rename(file.Name(), path)
}
