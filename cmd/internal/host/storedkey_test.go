package host

import (
	"os"
	"path/filepath"
	"testing"

	"golang.org/x/crypto/ssh"
)

// A release made the key in testdata for this test alone. It guards no room, and never changes.
func TestAHostKeyOfAReleaseKeepsItsFingerprint(t *testing.T) {
	dir := t.TempDir()
	must(t, os.CopyFS(dir, os.DirFS("testdata")))
	path := filepath.Join(dir, "ssh_host_key")
	must(t, os.Chmod(path, 0o600))
	key, err := loadKey(path)
	must(t, err)
	expect(t, ssh.FingerprintSHA256(key.PublicKey()), "SHA256:WEvNOhq6jUleUBsTxhL1oU4DwV+gOpep8PYln7HtO8E")
}
