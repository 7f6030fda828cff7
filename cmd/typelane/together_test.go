//go:build unix

package main_test

import (
	"encoding/json"
	"fmt"
	"slices"
	"sync"
	"testing"

	"typelane/cmd/internal/ptytest"
)

func TestTwoGamesAtOnceLoseNoResultAndNoPractice(t *testing.T) {
	inEveryMode(t, func(t *testing.T, h *home, m gameMode) {
		const rounds = 3
		for range rounds {
			screens := []*ptytest.Terminal{m.beginBrief(h), m.beginBrief(h)}
			for _, screen := range screens {
				screen.Send(m.finishing)
			}
			for _, screen := range screens {
				screen.Await("Results")
				quit(t, screen)
			}
		}
		if results, saves := h.results(), h.files(savesDir); len(results) != 2*rounds || len(saves) != 0 {
			t.Errorf("results %v, saves %.80q", results, saves)
		}
		if m.name == race.name || m.name == quiz.name {
			return // Neither measures keys.
		}
		var practice struct {
			Players map[string]struct {
				Keys map[string]struct{ Right int }
			}
		}
		h.must(json.Unmarshal([]byte(h.read(practiceFile)), &practice))
		if presses := practice.Players["tester"].Keys["k"].Right; presses != 2*rounds {
			t.Errorf("practice counted %d presses of k, want %d", presses, 2*rounds)
		}
	})
}

func TestTheEndOfOneGameLeavesTheSaveOfAnother(t *testing.T) {
	inEveryMode(t, func(t *testing.T, h *home, m gameMode) {
		ending, lasting := m.beginBrief(h), m.begin(h)
		m.leaveMark(t, lasting)
		m.finish(t, ending)
		quit(t, lasting)
		quit(t, ending)
		m.expectMarkSaved(h)
	})
}

func TestAnOpenWindowWarnsOfTheSaveThatAnotherHasMadeSince(t *testing.T) {
	t.Parallel()
	h := newHome(t)
	open := h.start()
	open.Await("* Start")
	other := fly.begin(h)
	fly.leaveMark(t, other)
	quit(t, other)
	open.Send(keyEnter)
	open.Await("Enter replaces it; c continues it")
	quit(t, open)
	fly.expectMarkSaved(h)
}

func TestAPausedWindowGoesOnFromTheNewerSaveOfItsGame(t *testing.T) {
	t.Parallel()
	h := newHome(t)
	old := fly.begin(h)
	old.Until("the first save", func() bool { return h.read(fly.saveFile()) != "" })
	first := h.read(fly.saveFile())
	old.Send(keyEsc)
	old.Until("the pause's save", func() bool { return h.read(fly.saveFile()) != first })
	newer := h.resume()
	fly.leaveMark(t, newer)
	quit(t, newer)
	old.Send(keyEnter)
	old.Await("SCORE")
	quit(t, old)
	fly.expectMarkSaved(h)
}

func TestTwoGamesAtOnceLoseNoBindingAndNoOption(t *testing.T) {
	t.Parallel()
	h := newHome(t)
	players := []struct {
		screen      *ptytest.Terminal
		option, key string
	}{{h.start(), "Practice", "a"}, {h.start(), "Rules", "b"}}
	for _, p := range players {
		p.screen.Await("Start") // both have read the files before either writes
	}
	for _, p := range players {
		openItem(t, p.screen, "Key Bindings")
		openItem(t, p.screen, "Strafe left")
		p.screen.Send(p.key, keyEnter, keyEsc)
		p.screen.Await("* Key Bindings")
		openItem(t, p.screen, "Options")
		p.screen.Await("Pace")
		openItem(t, p.screen, p.option)
	}
	for _, p := range players {
		quit(t, p.screen)
	}
	var keys map[string][]string
	h.must(json.Unmarshal([]byte(h.read(keysFile)), &keys))
	if got := slices.Sorted(slices.Values(keys["strafe-left"])); !slices.Equal(got, []string{"Left", "a", "b", "h"}) {
		t.Errorf("keys: %v", keys)
	}
	options, _, _ := h.pipe("config", "show")
	expectText(t, options, `"practice": true`, `"rules": "classic"`)
}

func TestTwentyProcessesAddingWordsLoseNone(t *testing.T) {
	t.Parallel()
	// A file to be made, one to be copied first, and one with no line end.
	for _, source := range []string{"fresh", "english", "./pets.txt"} {
		t.Run(source, func(t *testing.T) {
			h := newHome(t)
			h.write("pets.txt", "Pets\r\nyak")
			prompts := func() (found []string) {
				out, _, _ := h.pipe("words", "check", "--json", source)
				var list struct{ Entries []struct{ Prompt string } }
				_ = json.Unmarshal([]byte(out), &list) // a file that is still to be made has none
				for _, entry := range list.Entries {
					found = append(found, entry.Prompt)
				}
				return found
			}
			want := prompts()
			var processes sync.WaitGroup
			for i := range 20 {
				word := fmt.Sprint("word", i)
				want = append(want, word)
				processes.Go(func() {
					if _, problem, status := h.pipe("words", "add", source, word); status != 0 {
						t.Errorf("status %d: %s", status, problem)
					}
				})
			}
			processes.Wait()
			if got := prompts(); !slices.Equal(slices.Sorted(slices.Values(got)), slices.Sorted(slices.Values(want))) {
				t.Errorf("%d entries, want %d; the last are %v", len(got), len(want), got[max(len(got)-21, 0):])
			}
		})
	}
}
