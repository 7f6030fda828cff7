package keeper

import (
	"encoding/json"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"typelane/board"
	"typelane/board/game"
	"typelane/persist/history"
	"typelane/persist/store"
)

const oneCard = "German\ncat,Katze\n"

func named(list string) func(*game.Setup) {
	return func(s *game.Setup) { s.Source, s.Wordfile, s.TrackName, s.Words = list, list, "default", 1 }
}

func (l *launch) finishCard(adjust ...func(*game.Setup)) game.Summary {
	game := newGame(l.t, "sprint", oneCard, adjust...)
	typeIn(game, "Katze", 40)
	l.Finish(game, noon, nil)
	return game.Summary()
}

func (l *launch) sources() string {
	var sources []string
	for _, game := range l.results() {
		sources = append(sources, game.Source)
	}
	return strings.Join(sources, ", ")
}

func (l *launch) rename(from, to string) {
	l.RenameRecords(board.Renaming{From: from, To: to})
	l.Wait()
}

func TestAllRecordsOfAListFollowItsRenaming(t *testing.T) {
	l := launchIn(t, t.TempDir())
	course := l.finishCard(named("pets")).Course
	l.finishCard(named("pets"), func(s *game.Setup) { s.Once = true })
	l.finishCard(named("pets"), func(s *game.Setup) { s.Variant = "~/other/pets.csv" })
	l.finishCard(named("pets, old"))
	for _, mode := range []string{"fly", "fall", "drive", "sprint", "race"} {
		l.Save(newGame(t, mode, cards, named("pets"), func(s *game.Setup) { s.Reverse = mode == "fall" }), noon)
	}
	l.Wait()
	damaged := readFile(t, l.Dirs.History()) + `{"source":"pets", torn` + "\n"
	writeFile(t, l.Dirs.History(), damaged)

	l.rename("pets", "zoo")
	if got, want := readFile(t, l.Dirs.History()), strings.Replace(damaged, `"source":"pets"`, `"source":"zoo"`, 2); got != want {
		t.Errorf("the history is\n%s\nwant\n%s", got, want)
	}
	var answered []string
	_, err := history.ScanAnswers(l.Dirs.Answers(), func(_ string, a history.Answer) { answered = append(answered, a.Source) })
	must(t, err)
	if !slices.Equal(answered, []string{"zoo"}) {
		t.Error(answered)
	}
	newCourse := strings.Replace(course, "pets", "zoo", 1)
	if l.Ghost("ada", newCourse, "").Millis == nil || l.Ghost("ada", course, "").Millis != nil || l.Ghost("ada", course, "~/other/pets.csv").Millis == nil {
		t.Error("the wrong ghosts have moved")
	}
	for mode, want := range map[string]string{"fly": "zoo", "fall": "zoo (reversed)", "drive": "zoo · default", "sprint": "zoo", "race": "pets"} {
		if got := l.again().Load(mode).Summary(); got.Source != want || mode != "race" && strings.Contains(got.Course, "pets") {
			t.Errorf("%s is saved as %s, on %s", mode, got.Source, got.Course)
		}
	}
	l.expectSilence()
}

func TestCardsFollowARenaming(t *testing.T) {
	l := launchIn(t, t.TempDir())
	l.finishCard(named("pets"))
	l.rename("pets", "zoo")
	if topics := l.Memory("ada").Topics; len(topics) != 1 || len(topics["zoo"].Cards) != 1 || topics["zoo"].Entries != 1 {
		t.Error(topics)
	}
}

func TestAListThatGoesBackLeavesTheGamesThatItFound(t *testing.T) {
	l := launchIn(t, t.TempDir())
	course := l.finishCard(named("zoo")).Course
	l.finishCard(named("pets"))
	l.rename("pets", "zoo")
	l.finishCard(named("zoo"))
	l.rename("zoo", "pets")
	if got := l.sources(); got != "zoo, pets, pets" || l.Ghost("ada", course, "").Millis == nil {
		t.Error(got)
	}
}

func TestAGameThatBeganBeforeARenamingEndsUnderTheNewName(t *testing.T) {
	l := launchIn(t, t.TempDir())
	l.again().rename("pets", "animals")
	l.again().rename("animals", "zoo")
	course := strings.Replace(l.finishCard(named("pets")).Course, "pets", "zoo", 1)
	l.Wait()
	if l.Ghost("ada", course, "").Millis == nil || len(l.Memory("ada").Topics["zoo"].Cards) != 1 {
		t.Error("the ghost or the card is under the old name")
	}
	writeFile(t, filepath.Join(l.Dirs.Wordfiles(), "pets.txt"), oneCard)
	l.finishCard(named("pets"))
	if got := l.sources(); got != "zoo, pets" {
		t.Error(got)
	}
}

func TestARenamingThatCannotBeWrittenWaitsForTheNextLaunch(t *testing.T) {
	l := launchIn(t, t.TempDir())
	l.finishCard(named("pets"))
	l.Wait()
	release := l.holdLock(l.Dirs.History())
	l.rename("pets", "zoo")
	if told := l.told(); !strings.Contains(told, "the records of zoo") {
		t.Error(told)
	}
	release()
	if got := l.again().sources(); got != "zoo" {
		t.Error(got)
	}
}

func TestRenamesAndAmendmentsOfVersion1OpenWhole(t *testing.T) {
	l := launchOn(t, "v1-renames")
	expectWhole(t, readFile(t, store.RenameLog(l.Dirs)), struct {
		Version int            `json:"version"`
		Renames []store.Rename `json:"renames"`
	}{1, l.Renames()})
	if got := readFile(t, filepath.Join(l.Dirs.Wordfiles(), "zoo.csv")); got != "German,English\nHund,dog\nKöter,dog\nKuh,cow\n" || l.sources() != "zoo" {
		t.Errorf("%q, %s", got, l.sources())
	}
	if pending, _ := os.ReadDir(l.pendingFolder()); len(pending) > 0 {
		t.Error(pending)
	}
	l.expectSilence()
}

func TestSavesOfEarlierReleasesFollowARenaming(t *testing.T) {
	l := launchOn(t, "v1-additions")
	l.rename("pets", "zoo")
	if game := l.Load("drive"); !strings.Contains(picture(game), "zoo · canyon") {
		t.Error(picture(game))
	}
	l.expectSilence()
}

func TestASaveRemembersHowItsListWasRead(t *testing.T) {
	l := launchOn(t, "v1-renames")
	stored, game := readFile(t, l.savePath("sprint")), l.Load("sprint")
	saved := savedAt(t, l.savePath("sprint"))
	l.Save(game, saved)
	l.expectSilence()
	expectWhole(t, stored, json.RawMessage(readFile(t, l.savePath("sprint"))))
	if dispute, ok := game.Dispute(); !ok || dispute.Reading.PromptColumn != 2 {
		t.Errorf("%+v", dispute)
	}
}
