package keeper

import (
	"encoding/json"
	"fmt"
	"hash/fnv"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"typelane/board"
	"typelane/engine/crash"
	"typelane/persist/testenv"
)

// expectKept checks that a file was moved aside unchanged, and that the player was told where. It then frees that name.
func (l *launch) expectKept(path, content string) {
	l.t.Helper()
	keptAt := path + ".kept-1"
	if told := l.told(); !strings.Contains(told, keptAt) || readFile(l.t, keptAt) != content {
		l.t.Fatalf("for %.200q the player was told %q", content, told)
	}
	must(l.t, os.Remove(keptAt))
}

// expectSaveKept also puts the deck back, for the next round.
func (l *launch) expectSaveKept(mode, content, deck string) {
	l.t.Helper()
	l.expectKept(l.savePath(mode), content)
	must(l.t, os.Rename(deck+".kept-1", deck))
}

// numbers finds each number of a JSON text, and its key if it is the first after that.
var numbers = regexp.MustCompile(`(?:"(\w+)":\[?|[\[,])(-?\d+)\b`)

// bursts finds the sparks that version 1 kept. They are no longer read.
var bursts = regexp.MustCompile(`"bursts":\[[^]]*\],`)

func TestNoNumberInASaveCanCrashOrHangTheGame(t *testing.T) {
	// These are refused wherever they stand: a position, a count of things, an index into the deck.
	bounded := []string{"row", "along", "column", "entry", "width", "hp", "ticks", "score", "dealt", "maxWords", "inView"}
	forEachSave(t, func(t *testing.T, l *launch, fixture savedFixture) {
		path, deck := l.savePath(fixture.mode), l.decks(fixture.mode)[0]
		stored, material := readFile(t, path), readFile(t, deck)
		var file saveFile
		must(t, json.Unmarshal([]byte(stored), &file))
		whole := bursts.ReplaceAllString(string(file.Game), "")
		key, tried, refused, played := "", map[string]int{}, "", map[string]bool{}
		for _, at := range numbers.FindAllStringSubmatchIndex(whole, -1) {
			if at[2] >= 0 {
				key = whole[at[2]:at[3]]
			}
			if tried[key]++; tried[key] > 3 {
				continue // The rest of the list is alike.
			}
			for value, impossible := range map[string]bool{
				"0": false, "1000": false, "1073741824": false,
				"-7": true, "4000000000": true, "9223372036854775807": true, "-9223372036854775808": true, "1e40": true,
			} {
				content := whole[:at[4]] + value + whole[at[5]:]
				restored, err := board.Restore(fixture.mode, []byte(content), material)
				if err != nil {
					refused = content
					continue
				}
				// A boss has words of its own, which are the entries just below 0.
				ofBoss := key == "entry" && value == "-7" && strings.Contains(whole, `"boss":`)
				if impossible && !ofBoss && slices.Contains(bounded, key) {
					t.Errorf("loaded a %s of %s", key, value)
				}
				if played[content] {
					continue // Each number that is 0 already gives the same save.
				}
				played[content] = true
				if err := crash.Guard(func() { must(t, exercise(NewGame(restored, "ada"))) }); err != nil {
					t.Fatalf("%s = %s at byte %d: %v", key, value, at[4], err)
				}
			}
		}
		// The store treats all that the rules refuse alike, so only one goes through the disk.
		content := strings.Replace(stored, string(file.Game), refused, 1)
		writeFile(t, path, content)
		if l.Load(fixture.mode) != nil {
			t.Fatalf("loaded %s", content)
		}
		l.expectSaveKept(fixture.mode, content, deck)
	})
}

func FuzzLoadingASave(f *testing.F) {
	testenv.LimitMinimizing(f)
	modes := board.ModeNames()
	for _, fixture := range savedFixtures {
		l := launchOn(f, fixture.folder)
		f.Add(uint(slices.Index(modes, fixture.mode)), readFile(f, l.savePath(fixture.mode)), readFile(f, l.decks(fixture.mode)[0]))
	}
	deckName := regexp.MustCompile(`"deck":"\w*"`)
	f.Fuzz(func(t *testing.T, which uint, save, deck string) {
		l, mode := launchIn(t, t.TempDir()), modes[which%uint(len(modes))]
		// The checksum is made to fit, or no changed deck would reach the rules.
		hash := fnv.New64a()
		hash.Write([]byte(deck))
		sum := fmt.Sprintf("%016x", hash.Sum64())
		save = deckName.ReplaceAllString(save, `"deck":"`+sum+`"`)
		writeFile(t, l.savePath(mode), save)
		writeFile(t, filepath.Join(l.Dirs.Saves(), mode+"-"+sum+".deck"), deck)
		if game := l.Load(mode); game == nil {
			l.expectKept(l.savePath(mode), save)
		} else {
			must(t, exercise(game))
		}
	})
}

func TestSpoiltPracticeAndGhostsAreKept(t *testing.T) {
	l := launchOn(t, "v1")
	l.finishSprint(10)
	l.Wait()
	raced := l.sprintKey()
	for _, file := range []struct {
		path  string
		count func() int
	}{
		{l.Dirs.Practice(), func() int { return len(l.Memory("ada").Keys) }},
		{l.Dirs.Ghosts(), func() int {
			l.MoveOldGhosts()
			return l.ghostCount(fixtureGhost)
		}},
		{l.ghostPath(raced), func() int { return l.ghostCount(raced) }},
	} {
		whole := readFile(t, file.path)
		contents := testenv.SpoiltState(whole)
		for _, at := range numbers.FindAllStringSubmatchIndex(whole, -1) {
			for _, impossible := range []string{"-4000000000", "9223372036854775807"} {
				contents = append(contents, whole[:at[4]]+impossible+whole[at[5]:])
			}
		}
		for _, content := range contents {
			writeFile(t, file.path, content)
			if file.count() != 0 {
				t.Errorf("%s: loaded %q", filepath.Base(file.path), content)
				continue
			}
			l.expectKept(file.path, content)
		}
	}
}

func TestLearningKeepsASpoiltFileAndBeginsANewOne(t *testing.T) {
	l := launchIn(t, t.TempDir())
	writeFile(t, l.Dirs.Practice(), "junk")
	writeFile(t, l.ghostPath(l.sprintKey()), "junk")
	l.finishSprint(10)
	if told := l.told(); strings.Count(told, ".kept-1") != 2 || len(l.Memory("ada").Keys) == 0 || l.ghostCount(l.sprintKey()) != 1 {
		t.Errorf("told %q; files %v", told, fileNames(l.Dirs.State))
	}
}
