//go:build !js

// Package term is the engine's driver for a terminal, the process's own or a guest's. A tcell screen draws on it.
package term

import (
	"cmp"
	"os"
	"strings"
	"sync"
)

// neutral has the variables that tcell reads from the process, with the values that leave each terminal to its own
// description. Under LANG=C, for one, tcell would draw question marks for every guest.
var neutral = map[string]string{"LC_ALL": "C.UTF-8", "NO_COLOR": "", "LINES": "24", "COLUMNS": "80", "TCELL_TRUECOLOR": "", "TCELL_ALTSCREEN": ""}

// environment keeps the process's variables neutral for as long as any screen is open.
var environment processEnvironment

type processEnvironment struct {
	mutex   sync.Mutex
	screens int
	// original has those of the neutral variables that the process had.
	original map[string]string
}

func (e *processEnvironment) settle() {
	e.mutex.Lock()
	defer e.mutex.Unlock()
	e.screens++
	if e.screens > 1 {
		return
	}
	e.original = map[string]string{}
	for name, value := range neutral {
		if original, isSet := os.LookupEnv(name); isSet {
			e.original[name] = original
		}
		_ = os.Setenv(name, value) // This fails only for an invalid name.
	}
}

func (e *processEnvironment) restore() {
	e.mutex.Lock()
	defer e.mutex.Unlock()
	e.screens--
	if e.screens > 0 {
		return
	}
	for name := range neutral {
		if original, wasSet := e.original[name]; wasSet {
			_ = os.Setenv(name, original)
		} else {
			_ = os.Unsetenv(name)
		}
	}
}

// Getenv returns a variable as the player has set it, also while a screen is open.
func Getenv(name string) string {
	environment.mutex.Lock()
	defer environment.mutex.Unlock()
	if _, isNeutral := neutral[name]; isNeutral && environment.screens > 0 {
		return environment.original[name]
	}
	return os.Getenv(name)
}

// Unicode reports whether the locale lets the process's own terminal show more than ASCII.
func Unicode() bool {
	return onWindows || IsUnicode(cmp.Or(Getenv("LC_ALL"), Getenv("LC_CTYPE"), Getenv("LANG")))
}

// IsUnicode reports whether a terminal with a locale takes UTF-8, which is assumed unless the locale says otherwise.
func IsUnicode(locale string) bool {
	locale, _, _ = strings.Cut(strings.ToLower(locale), "@")
	_, charset, named := strings.Cut(locale, ".")
	return charset == "utf-8" || charset == "utf8" || !named && locale != "c" && locale != "posix"
}
