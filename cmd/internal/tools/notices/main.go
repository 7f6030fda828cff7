// Notices prints the licences of everything in a release: the game, its word data, Go, and each linked module.
package main

import (
	"fmt"
	"log"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"typelane/wordfiles/library"
)

var licenceName = regexp.MustCompile(`(?i)^(licen[cs]e|copying|notice|patents)([.-](txt|md))?$`)

func main() {
	if _, err := os.Stdout.WriteString(notices()); err != nil {
		log.Fatal(err)
	}
}

func notices() string {
	folders := linkedFolders()
	var text strings.Builder
	section := func(title, body string) {
		fmt.Fprintf(&text, "%s\n%s\n\n%s\n\n\n", title, strings.Repeat("=", len(title)), strings.TrimSpace(body))
	}
	for _, name := range slices.Sorted(maps.Keys(folders)) {
		licences, err := licencesIn(folders[name])
		if err != nil {
			log.Fatalf("%s: %v", name, err)
		}
		section(name, licences)
	}
	section("The built-in wordfiles and keyboard layouts", library.Licences())
	return text.String()
}

// linkedFolders maps each module in the game's binary, on any system, to its folder.
func linkedFolders() map[string]string {
	folders := map[string]string{"Go": strings.TrimSpace(goOutput(nil, "env", "GOROOT"))}
	for _, system := range []string{"linux", "darwin", "windows", "freebsd"} {
		list := goOutput([]string{"GOOS=" + system, "GOARCH=amd64"},
			"list", "-deps", "-f", "{{with .Module}}{{.Path}} {{.Version}}\t{{.Dir}}{{end}}", "typelane/cmd/typelane")
		for line := range strings.Lines(list) {
			name, folder, _ := strings.Cut(line, "\t")
			folders[strings.TrimSpace(name)] = strings.TrimSpace(folder)
		}
	}
	return folders
}

func goOutput(env []string, args ...string) string {
	command := exec.Command("go", args...)
	command.Env, command.Stderr = append(os.Environ(), env...), os.Stderr
	output, err := command.Output()
	if err != nil {
		log.Fatal(err)
	}
	return string(output)
}

func licencesIn(folder string) (string, error) {
	files, err := os.ReadDir(folder)
	if err != nil {
		return "", err
	}
	var texts []string
	for _, file := range files {
		if !licenceName.MatchString(file.Name()) {
			continue
		}
		text, err := os.ReadFile(filepath.Join(folder, file.Name()))
		if err != nil {
			return "", err
		}
		texts = append(texts, string(text))
	}
	if len(texts) == 0 {
		return "", fmt.Errorf("%s has no licence file, so it cannot be shipped", folder)
	}
	return strings.Join(texts, "\n"), nil
}
