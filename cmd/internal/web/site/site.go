// Package site builds the browser version of the game into a folder of static files, and serves such a folder. It also
// holds the page for a host's guests, which has the same screen and keyboard.
package site

import (
	"bytes"
	"crypto/sha256"
	"embed"
	"encoding/base64"
	"encoding/json"
	"errors"
	"fmt"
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

const gameFile, glueFile, workerFile = "typelane.wasm", "wasm_exec.js", "worker.js"

// Build writes the site into dir. It must run inside the module.
func Build(dir string) error {
	game, glue, err := compile(filepath.Join(dir, gameFile))
	if err != nil {
		return err
	}
	return Write(dir, game, glue)
}

// compile builds the game at a path. It returns the game, and the script that runs it, which has to come from the same Go.
func compile(output string) (game, glue []byte, err error) {
	build := exec.Command("go", "build", "-trimpath", "-ldflags=-s -w", "-o", output, "typelane/cmd/typelane")
	build.Env = append(os.Environ(), "GOOS=js", "GOARCH=wasm")
	if complaints, err := build.CombinedOutput(); err != nil {
		return nil, nil, fmt.Errorf("go build: %w\n%s", err, complaints)
	}
	root, err := exec.Command("go", "env", "GOROOT").Output()
	if err != nil {
		return nil, nil, fmt.Errorf("go env: %w", err)
	}
	game, gameErr := os.ReadFile(output)
	glue, glueErr := os.ReadFile(filepath.Join(strings.TrimSpace(string(root)), "lib", "wasm", glueFile))
	return game, glue, errors.Join(gameErr, glueErr)
}

// Write writes the site for a compiled game into dir. It tells the page the game's size, and the worker every file's hash.
func Write(dir string, game, glue []byte) error {
	files := map[string][]byte{gameFile: game, glueFile: glue}
	entries, _ := page.ReadDir("page") // Reading what is embedded cannot fail.
	for _, entry := range entries {
		// The guest's page is of no use without a host.
		if name := entry.Name(); !strings.HasPrefix(name, "guest.") {
			files[name], _ = page.ReadFile(path.Join("page", name))
		}
	}
	fill := func(name, blank, value string) {
		files[name] = bytes.Replace(files[name], []byte(blank), []byte(value), 1)
	}
	fill("index.html", "{{size}}", strconv.Itoa(len(game)))
	hashes := map[string]string{}
	for name, data := range files {
		if name != workerFile {
			hashes[name] = integrity(data)
		}
	}
	list, _ := json.Marshal(hashes) // It is only text.
	fill(workerFile, "{{hashes}}", string(list))
	fill(workerFile, "{{build}}", integrity(list))
	for name, data := range files {
		if err := os.WriteFile(filepath.Join(dir, name), data, 0o644); err != nil {
			return err
		}
	}
	return nil
}

// integrity returns a hash in the form in which a browser checks one.
func integrity(data []byte) string {
	sum := sha256.Sum256(data)
	return "sha256-" + base64.StdEncoding.EncodeToString(sum[:])
}

// Serve serves dir to this machine only, until stop is called. Port 0 takes any that is free.
func Serve(dir string, port int) (address string, stop func(), err error) {
	listener, err := net.Listen("tcp", net.JoinHostPort("127.0.0.1", strconv.Itoa(port)))
	if err != nil {
		return "", nil, err
	}
	files := http.FileServer(http.Dir(dir))
	server := &http.Server{ReadHeaderTimeout: 10 * time.Second, Handler: http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Cache-Control", "no-cache") // A new build must never meet an old script.
		files.ServeHTTP(w, r)
	})}
	go func() { _ = server.Serve(listener) }() // It ends only through stop.
	return "http://" + listener.Addr().String() + "/", func() { _ = server.Close() }, nil
}
