//go:build unix

package main_test

import (
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"typelane/persist"
	"typelane/persist/testenv"
)

// withFileLimit lets no file grow past some blocks of 512 bytes. To the program that is a full disk.
func (h *home) withFileLimit(blocks string) *home {
	return h.running("sh", "-c", "ulimit -f "+blocks+`; exec "$0" "$@"`, binary)
}

// readOnly takes the right to write from every folder. That would not bind root, who therefore plays as nobody.
func (h *home) readOnly() *home {
	setFolders := func(mode fs.FileMode) {
		h.must(filepath.WalkDir(h.dir, func(path string, entry fs.DirEntry, err error) error {
			if err != nil || !entry.IsDir() {
				return err
			}
			return os.Chmod(path, mode)
		}))
	}
	setFolders(0o555)
	h.t.Cleanup(func() { setFolders(0o755) })
	bound := *h
	if os.Getuid() == 0 {
		bound.user = &syscall.Credential{Uid: 65534, Gid: 65534}
		if _, problem, status := bound.pipe("--version"); status != 0 {
			testenv.Skip(h.t, "cannot run as another user: "+problem)
		}
	}
	return &bound
}

func TestWhenNothingCanBeWrittenTheGamePlaysAndTheOldSaveStays(t *testing.T) {
	t.Parallel()
	for cause, hinder := range map[string]func(*home) *home{
		"file too large":    func(h *home) *home { return h.withFileLimit("0") },
		"permission denied": (*home).readOnly,
	} {
		t.Run(cause, func(t *testing.T) {
			inEveryMode(t, func(t *testing.T, h *home, m gameMode) {
				screen := m.begin(h)
				m.leaveMark(t, screen)
				quit(t, screen)
				before := h.files(".")

				// A new game, which would replace both the save and its deck.
				hindered, other := hinder(h), m
				other.lasting = append([]string{"--wordfile", "rust", "-t", "canyon"}, m.lasting...)
				screen = other.begin(hindered)
				screen.Await("Cannot save")
				m.leaveMark(t, screen)
				screen.Send(keyCtrlC)
				expectEnd(t, screen, 1)
				screen.Await("cannot save", m.name, cause)

				if after := h.files("."); !maps.Equal(before, after) {
					t.Errorf("the files changed from\n%.80q\nto\n%.80q", before, after)
				}
				m.expectMarkSaved(hindered)
			})
		})
	}
}

func TestSavingGoesOnOnceTheFolderIsUsableAgain(t *testing.T) {
	inEveryMode(t, func(t *testing.T, h *home, m gameMode) {
		h.write(savesDir, "a file in the folder's place")
		screen := m.begin(h)
		m.leaveMark(t, screen)
		screen.Await("Cannot save")
		h.must(os.Remove(h.path(savesDir)))
		quit(t, screen)
		m.expectMarkSaved(h)
	})
}

func TestADiskThatFillsInMidLineLeavesTheHistoryWhole(t *testing.T) {
	t.Parallel()
	h := newHome(t)
	quit(t, race.beginBrief(h))
	almostFull := strings.Repeat("\n", 500)
	h.write(historyFile, almostFull)

	screen := h.withFileLimit("1").resume()
	race.finish(t, screen)
	screen.Await("Cannot save the result")
	screen.Send(keyCtrlC)
	expectEnd(t, screen, 1)
	if h.read(historyFile) != almostFull {
		t.Errorf("the history ends in %q", strings.TrimSpace(h.read(historyFile)))
	}

	if results, saves := h.results(), h.files(savesDir); len(results) != 1 || len(saves) != 0 {
		t.Errorf("results %v, saves %.80q", results, saves)
	}
}

func TestAResultIsStoredAsSoonAsTheHistoryIsMended(t *testing.T) {
	inEveryMode(t, func(t *testing.T, h *home, m gameMode) {
		for _, next := range []string{"r", keyCtrlC} {
			before := len(h.results())
			kept := h.read(historyFile)
			_ = os.Remove(h.path(historyFile)) // there is none in the first round
			h.must(os.MkdirAll(h.path(historyFile), 0o755))
			screen := m.beginBrief(h)
			m.finish(t, screen)
			screen.Await("Cannot save the result", "play again")
			h.must(os.Remove(h.path(historyFile)))
			h.write(historyFile, kept)
			if next == keyCtrlC {
				screen.Send(next)
			} else {
				m.playAgain(screen)
			}
			screen.Until("the result", func() bool { return strings.Count(h.read(historyFile), "\n") > before })
			if next == keyCtrlC {
				expectEnd(t, screen, 0)
			} else {
				quit(t, screen)
			}
			h.must(os.RemoveAll(h.path(savesDir)))
		}
	})
}

func TestCtrlCLeavesWhileAnotherProcessHoldsTheLock(t *testing.T) {
	t.Parallel()
	h := newHome(t)
	screen := fly.begin(h)
	screen.Until("the first save", func() bool { return h.read(fly.saveFile()) != "" })
	h.must(persist.Locked(t.Context(), h.path(fly.saveFile()), func(persist.WriteFunc) error {
		fly.leaveMark(t, screen)
		screen.Send(keyCtrlC)
		expectEnd(t, screen, 1)
		screen.Await("the next launch tries again")
		return nil
	}))
	fly.expectMarkSaved(h)
}

func TestWithNoHomeTheGamePlaysAndSaysSo(t *testing.T) {
	inEveryMode(t, func(t *testing.T, h *home, m gameMode) {
		before := h.files(".")
		screen := m.begin(h.with("HOME"))
		screen.Await("Cannot save", "HOME")
		m.leaveMark(t, screen)
		screen.Send(keyCtrlC)
		expectEnd(t, screen, 1)
		screen.Await("cannot save", "set HOME")

		screen = m.beginBrief(h.with("HOME"))
		m.finish(t, screen)
		screen.Await("Cannot save the result")
		if after := h.files("."); !maps.Equal(before, after) {
			t.Errorf("files appeared in the working folder: %.80q", after)
		}
	})
}

func TestDamagedFilesAreKeptAndNamed(t *testing.T) {
	t.Parallel()
	for damage, content := range map[string]string{"junk": "\x00\xff\x1b[2J{[", "cut": `{"version": 1, "pla`, "newer": `{"version": 99}`} {
		for _, file := range []string{fly.saveFile(), historyFile, practiceFile, ghostsFile, configurationFile, keysFile} {
			t.Run(damage+" "+filepath.Base(file), func(t *testing.T) {
				t.Parallel()
				h := newHome(t)
				h.write("pets.txt", oneWord)
				h.write(file, content)
				screen := h.start("--wordfile", "pets.txt", "--once")
				if file != historyFile { // which is read only when a result or the statistics need it
					screen.Await(filepath.Base(file))
				}
				openItem(t, screen, "Start")
				fly.finish(t, beginGame(t, screen))
				quit(t, screen)
				screen.Await(h.path(file))
				if kept := h.read(file + ".kept-1"); kept != content && !strings.HasPrefix(h.read(file), content) {
					t.Errorf("the file is now %q, and beside it is %q", h.read(file), kept)
				}
			})
		}
	}
}

func TestASaveWithADamagedDeckIsKeptWithIt(t *testing.T) {
	inEveryMode(t, func(t *testing.T, h *home, m gameMode) {
		quit(t, m.begin(h))
		files := h.files(savesDir)
		for name, content := range files {
			if name != m.saveFile() {
				files[name] = content[:len(content)/2]
				h.write(name, files[name])
			}
		}
		screen := m.begin(h)
		m.leaveMark(t, screen)
		quit(t, screen)
		screen.Await("damaged", h.path(m.saveFile()+".kept-1"))
		for name, content := range files {
			if h.read(name+".kept-1") != content {
				t.Errorf("%s was not kept", name)
			}
		}
		m.expectMarkSaved(h)
	})
}
