// Package site builds the browser version of the game into a folder of static files, and serves such a folder. It also
// holds the page for a host's guests, which has the same screen and keyboard.
package site

import (
	"embed"
	"fmt"
	"io/fs"
	"net"
	"net/http"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"strconv"
	"strings"
	"time"
)

//go:embed page
var page embed.FS

// Build writes the site into dir. It must run inside the module.
func Build(dir string) error {
	if err := os.MkdirAll(dir, 0o755); err != nil {
		return err
	}
	files, _ := fs.Glob(page, "page/*") // The pattern is valid.
	for _, file := range files {
		if strings.HasPrefix(file, "page/guest.") {
			continue // The guest's page is of no use without a host.
		}
		if err := copyInto(dir, page, file); err != nil {
			return err
		}
	}
	// The glue has to come from the same Go as the binary.
	root, err := exec.Command("go", "env", "GOROOT").Output()
	if err != nil {
		return fmt.Errorf("go env: %w", err)
	}
	if err := copyInto(dir, os.DirFS(strings.TrimSpace(string(root))), "lib/wasm/wasm_exec.js"); err != nil {
		return err
	}
	build := exec.Command("go", "build", "-trimpath", "-ldflags=-s -w", "-o", filepath.Join(dir, "typelane.wasm"), "typelane/cmd/typelane")
	build.Env = append(os.Environ(), "GOOS=js", "GOARCH=wasm")
	if output, err := build.CombinedOutput(); err != nil {
		return fmt.Errorf("go build: %w\n%s", err, output)
	}
	return nil
}

func copyInto(dir string, from fs.FS, file string) error {
	data, err := fs.ReadFile(from, file)
	if err != nil {
		return err
	}
	return os.WriteFile(filepath.Join(dir, path.Base(file)), data, 0o644)
}

// Serve serves dir to this machine only, until stop is called. Port 0 takes any that is free.
func Serve(dir string, port int) (address string, stop func(), err error) {
	listener, err := net.Listen("tcp", net.JoinHostPort("127.0.0.1", strconv.Itoa(port)))
	if err != nil {
		return "", nil, err
	}
	files := http.FileServer(http.Dir(dir))
	server := &http.Server{ReadHeaderTimeout: 10 * time.Second, Handler: http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Cache-Control", "no-store") // A new build must never meet an old script.
		files.ServeHTTP(w, r)
	})}
	go func() { _ = server.Serve(listener) }() // It ends only through stop.
	return "http://" + listener.Addr().String() + "/", func() { _ = server.Close() }, nil
}
