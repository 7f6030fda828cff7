// Layoutgen regenerates the layouts of board/keyboard, and their licence notice, from xkeyboard-config.
//
// Usage, from the module's root:
//
//	apt-get install xkb-data libxkbcommon-tools x11proto-dev
//	go run ./cmd/internal/tools/layoutgen
package main

import (
	"fmt"
	"log"
	"os"
	"os/exec"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// A source says where xkb has a layout, and what xkb does not know: the shape of the keyboard and what is printed on it.
type source struct {
	name, layout, variant string
	iso                   bool
	// altGr names the keys whose third level is printed. xkb fills the others with characters that only it has.
	altGr string
	// noShift names the keys whose second level is not printed.
	noShift string
}

var sources = []source{
	{name: "qwerty", layout: "us"},
	{name: "uk", layout: "gb", iso: true, altGr: "AE04"},
	{name: "qwertz", layout: "de", iso: true, altGr: "AE02 AE03 AE07 AE08 AE09 AE10 AE11 AD01 AD03 AD12 LSGT AB07"},
	{name: "azerty", layout: "fr", iso: true, altGr: "AE02 AE03 AE04 AE05 AE06 AE07 AE08 AE09 AE10 AE11 AE12 AD03 AD12", noShift: "TLDE"},
	{name: "spanish", layout: "es", iso: true, altGr: "TLDE AE01 AE02 AE03 AE04 AE06 AD03 AD11 AD12 AC11 BKSL"},
	{name: "russian", layout: "ru"},
	{name: "dvorak", layout: "us", variant: "dvorak"},
	{name: "colemak", layout: "us", variant: "colemak"},
}

var (
	keysymDefinition = regexp.MustCompile(`#define XK_(\w+)\s+\w+\s+/\*.U\+([0-9A-F]+)`)
	keyDefinition    = regexp.MustCompile(`key <(\w+)>\s*\{[^}]*?\[ ([^\]]*)\]`)
)

func main() {
	log.SetFlags(0)
	log.SetPrefix("layoutgen: ")
	characters := keysyms(read("/usr/include/X11/keysymdef.h"))
	for _, s := range sources {
		keymap, err := exec.Command("xkbcli", "compile-keymap", "--layout", s.layout, "--variant", s.variant).Output()
		if err != nil {
			log.Fatalf("xkbcli gave no keymap for %s: %v", s.name, err)
		}
		write("board/keyboard/layouts/"+s.name+".txt", s.text(string(keymap), characters))
	}
	const heading = "The keyboard layouts: xkeyboard-config"
	notice := heading + "\n" + strings.Repeat("=", len(heading)) + "\n\n" + read("/usr/share/doc/xkb-data/copyright")
	write("wordfiles/library/licences/xkeyboard-config.txt", notice)
}

// keysyms returns the character of each keysym. That of a dead key is its combining mark on a dotted circle.
func keysyms(header string) map[string]string {
	characters := map[string]string{
		"dead_grave": "◌\u0300", "dead_acute": "◌\u0301", "dead_circumflex": "◌\u0302", "dead_diaeresis": "◌\u0308",
	}
	for _, match := range keysymDefinition.FindAllStringSubmatch(header, -1) {
		code, _ := strconv.ParseInt(match[2], 16, 32) // The pattern lets only hexadecimal digits through.
		characters[match[1]] = string(rune(code))
	}
	return characters
}

// text returns a line for each row, with a word for each key, of a character for each level.
func (s source) text(keymap string, characters map[string]string) string {
	levels := map[string][]string{}
	for _, match := range keyDefinition.FindAllStringSubmatch(keymap, -1) {
		levels[match[1]] = strings.Fields(strings.ReplaceAll(match[2], ",", " "))
	}
	var text strings.Builder
	for _, row := range s.rows() {
		words := make([]string, len(row))
		for i, key := range row {
			for _, keysym := range levels[key][:s.printedLevels(key)] {
				if characters[keysym] == "" {
					log.Fatalf("%s: the keysym %s on %s has no character", s.name, keysym, key)
				}
				words[i] += characters[keysym]
			}
		}
		text.WriteString(strings.Join(words, " ") + "\n")
	}
	return text.String()
}

func (s source) printedLevels(key string) int {
	switch {
	case strings.Contains(s.altGr, key):
		return 3
	case strings.Contains(s.noShift, key):
		return 1
	}
	return 2
}

// rows returns xkb's names for the keys of each row.
func (s source) rows() [4][]string {
	numbered := func(prefix string, count int) (names []string) {
		for i := range count {
			names = append(names, fmt.Sprintf("%s%02d", prefix, i+1))
		}
		return names
	}
	rows := [4][]string{slices.Insert(numbered("AE", 12), 0, "TLDE"), numbered("AD", 12), numbered("AC", 11), numbered("AB", 10)}
	if s.iso {
		rows[2], rows[3] = append(rows[2], "BKSL"), slices.Insert(rows[3], 0, "LSGT")
	} else {
		rows[1] = append(rows[1], "BKSL")
	}
	return rows
}

func read(path string) string {
	text, err := os.ReadFile(path)
	if err != nil {
		log.Fatal(err)
	}
	return string(text)
}

func write(path, text string) {
	if err := os.WriteFile(path, []byte(text), 0o644); err != nil {
		log.Fatal(err)
	}
}
