package main

import (
	"encoding/json"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
)

// sources says where the raw material is installed.
type sources struct {
	nodeModules, scowl, scowlNotice, unicodeNotice, rust, python, wordfreq string
}

// checkSource ends the program if a source cannot be used. Nothing has been written by then.
func checkSource(err error) {
	if err != nil {
		log.Fatalf("%v (docs/dev/builtin-lists.md says how to install the sources)", err)
	}
}

// read returns the text of the file whose path has these parts.
func read(path ...string) string {
	text, err := os.ReadFile(filepath.Join(path...))
	checkSource(err)
	return string(text)
}

// output runs a program and returns what it printed, without the last line's end.
func output(program string, args ...string) string {
	return run(exec.Command(program, args...))
}

// run is output for a command that has its own input or environment.
func run(command *exec.Cmd) string {
	command.Stderr = os.Stderr
	out, err := command.Output()
	checkSource(err)
	return strings.TrimSpace(string(out))
}

func decode[T any](text string) (value T) {
	checkSource(json.Unmarshal([]byte(text), &value))
	return value
}

// npmExport decodes the value that an npm package exports under its own name.
// The data is JavaScript, so Node is the right parser for it.
func npmExport[T any](from sources, name string) T {
	const script = `
		const [path, name] = process.argv.slice(1)
		const module = await import((await import('node:url')).pathToFileURL(path))
		console.log(JSON.stringify(module[name]))`
	return decode[T](output("node", "--input-type=module", "--eval", script, filepath.Join(from.nodeModules, name, "index.js"), name))
}

// bannedWords returns the words of a list, and every word that cuss rates.
func bannedWords(from sources, list string) map[string]bool {
	banned := listedWords(list)
	for word := range npmExport[map[string]int](from, "cuss") {
		banned[word] = true
	}
	return banned
}
