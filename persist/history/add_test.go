package history

import (
	"bytes"
	"encoding/json"
	"fmt"
	"os"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"typelane/persist"
	"typelane/persist/testenv"
)

func must(tb testing.TB, err error) {
	tb.Helper()
	if err != nil {
		tb.Fatal(err)
	}
}

func quiz(id string, questions int) Game {
	g := Game{Record: game(id, 1)}
	g.Length, g.Asked, g.Questions = "once", questions, questions
	for i := range questions {
		g.Answers = append(g.Answers, Answer{Time: g.Time, Player: g.Player, Source: g.Source, Prompt: strconv.Itoa(i), Typed: "x", Verdict: "wrong"})
	}
	return g
}

// addOthers adds quizzes of ten questions until the files have this many more answers. It syncs nothing, to be quick.
func addOthers(tb testing.TB, dirs persist.Dirs, answers int) {
	var games, sheets bytes.Buffer
	for i := range answers / 10 {
		g := quiz(fmt.Sprint("other ", i), 10)
		must(tb, json.NewEncoder(&games).Encode(line{version, g.Record, g.ID}))
		for i, answer := range g.Answers {
			must(tb, json.NewEncoder(&sheets).Encode(answerLine{version, g.ID, g.Mode, i + 1, answer, false, g.ID}))
		}
	}
	for path, text := range map[string][]byte{dirs.History(): games.Bytes(), dirs.Answers(): sheets.Bytes()} {
		must(tb, os.WriteFile(path, append([]byte(contentOf(path)), text...), 0o644))
	}
}

func contentOf(path string) string {
	content, _ := os.ReadFile(path) // A missing file is empty.
	return string(content)
}

// storedOf returns what readers find of a game.
func storedOf(t *testing.T, dirs persist.Dirs, id string) (records []Record, prompts []string) {
	t.Helper()
	_, err := Scan(dirs.History(), func(r Record) {
		if r.ID == id {
			records = append(records, r)
		}
	})
	must(t, err)
	_, err = ScanAnswers(dirs.Answers(), func(_ string, a Answer) {
		if a.Game == id {
			prompts = append(prompts, a.Prompt)
		}
	})
	must(t, err)
	return records, prompts
}

// bytesRead is the kernel's count of what this process has read, so it misses no way of reading.
func bytesRead(t *testing.T) (count int) {
	testenv.NeedFile(t, "/proc/self/io")
	_, err := fmt.Sscanf(contentOf("/proc/self/io"), "rchar: %d", &count)
	must(t, err)
	return count
}

func TestAWriteReadsOnlyTheEndOfEachFile(t *testing.T) {
	dirs := persist.Dirs{State: t.TempDir()}
	addOthers(t, dirs, 30000)
	before := bytesRead(t)
	must(t, Add(t.Context(), dirs, quiz("new", 10)))
	if read := bytesRead(t) - before; read > 66<<10 {
		t.Errorf("read %d bytes of %d", read, len(contentOf(dirs.History()))+len(contentOf(dirs.Answers())))
	}
	if records, prompts := storedOf(t, dirs, "new"); len(records) != 1 || len(prompts) != 10 {
		t.Error(records, prompts)
	}
}

func TestAWriteThatIsTriedAgainAddsNothing(t *testing.T) {
	for _, questions := range []int{0, 3, 1000} {
		dirs := persist.Dirs{State: t.TempDir()}
		for range 2 {
			must(t, Add(t.Context(), dirs, quiz("a", questions)))
			must(t, Add(t.Context(), dirs, quiz("b", 1)))
		}
		if games, answers := strings.Count(contentOf(dirs.History()), "\n"), strings.Count(contentOf(dirs.Answers()), "\n"); games != 2 || answers != questions+1 {
			t.Errorf("%d questions: %d games and %d answers", questions, games, answers)
		}
	}
}

func TestAGameCountsOnceHoweverLateItComesAgain(t *testing.T) {
	unnumbered := func(text string) string { return regexp.MustCompile(`"number":\d+,`).ReplaceAllString(text, "") }
	torn := func(text string) string { return text[:len(text)/2] }
	for name, change := range map[string]func(string) string{"whole": strings.Clone, "with no numbers": unnumbered, "torn": torn} {
		for _, between := range []int{0, 2000} {
			dirs := persist.Dirs{State: t.TempDir()}
			first, again, abandoned := quiz("a", 3), quiz("a", 3), quiz("a", 2)
			again.Score, abandoned.Abandoned = 99, true
			must(t, Add(t.Context(), dirs, first))
			rewrite(t, dirs.Answers(), change(contentOf(dirs.Answers()))+"\n")
			addOthers(t, dirs, between)
			must(t, Add(t.Context(), dirs, abandoned))
			must(t, Add(t.Context(), dirs, again))
			if records, prompts := storedOf(t, dirs, "a"); !slices.Equal(records, []Record{first.Record}) || !slices.Equal(prompts, []string{"0", "1", "2"}) {
				t.Errorf("%s, %d between: %+v, %v", name, between, records, prompts)
			}
		}
	}
}

func TestGamesWithNoIDAreNoRepeats(t *testing.T) {
	dirs := persist.Dirs{State: t.TempDir()}
	for range 2 {
		must(t, Add(t.Context(), dirs, quiz("", 1)))
	}
	if records, prompts := storedOf(t, dirs, ""); len(records) != 2 || len(prompts) != 2 {
		t.Error(records, prompts)
	}
}

func BenchmarkAddAQuiz(b *testing.B) {
	for _, answers := range []int{300, 30000} {
		b.Run(fmt.Sprint(answers, " answers"), func(b *testing.B) {
			dirs, g := persist.Dirs{State: b.TempDir()}, quiz("new", 10)
			addOthers(b, dirs, answers)
			must(b, Add(b.Context(), dirs, quiz("syncs the others", 1)))
			sizes := map[string]int{dirs.History(): len(contentOf(dirs.History())), dirs.Answers(): len(contentOf(dirs.Answers()))}
			for b.Loop() {
				must(b, Add(b.Context(), dirs, g))
				b.StopTimer()
				for path, size := range sizes {
					must(b, os.Truncate(path, int64(size)))
				}
				b.StartTimer()
			}
		})
	}
}
