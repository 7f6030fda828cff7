package main

import (
	"encoding/json"
	"errors"
	"fmt"
	"os/exec"
	"path/filepath"
)

// npmExport decodes the value that an npm package exports under its own name.
// The data is JavaScript, so Node is the right parser for it.
func npmExport[T any](from sources, name string) (T, error) {
	const script = `
		const [path, name] = process.argv.slice(1)
		const module = await import((await import('node:url')).pathToFileURL(path))
		console.log(JSON.stringify(module[name]))`
	var value T
	path := filepath.Join(from.nodeModules, name, "index.js")
	text, err := output("node", "--input-type=module", "--eval", script, path, name)
	if err != nil {
		return value, err
	}
	err = json.Unmarshal([]byte(text), &value)
	return value, err
}

// output runs a program and returns what it printed.
func output(program string, args ...string) (string, error) {
	out, err := exec.Command(program, args...).Output()
	if exit, ok := errors.AsType[*exec.ExitError](err); ok {
		return "", fmt.Errorf("%s: %w\n%s", program, err, exit.Stderr)
	}
	return string(out), err
}
