package keeper

import (
	"strings"
	"testing"

	"typelane/persist/threeway"
)

func TestTheCourseOfVersion1OpensWhole(t *testing.T) {
	l := launchOn(t, "v3-learn")
	expectWhole(t, readFile(t, l.Dirs.Course()), playersFormatOf(courses.Of(l.Store, "ada")))
	l.expectSilence()
}

func TestEarlierProgressNeverReplacesLater(t *testing.T) {
	l := launchOn(t, "v3-learn")
	earlier := l.Progress("ada", "qwerty")
	earlier.Taught = "fj"
	must(t, (&courseChange{"ada", "qwerty", earlier}).Apply(l.Store))
	if taught := l.Progress("ada", "qwerty").Taught; taught != "fjdk" {
		t.Errorf("%q is taught", taught)
	}
}

func TestMergedCoursesHaveTheLaterProgressOnEachLayout(t *testing.T) {
	merged, err := MergeCourses(threeway.Versions[[]byte]{
		Mine:   []byte(`{"version":1,"players":{"ada":{"qwerty":{"taught":"mine","games":5},"dvorak":{"taught":"old","games":1}}}}`),
		Theirs: []byte(`{"version":1,"players":{"ada":{"qwerty":{"taught":"old","games":2},"dvorak":{"taught":"theirs","games":3}}}}`),
	})
	if text := string(merged); err != nil || strings.Contains(text, "old") || !strings.Contains(text, "mine") || !strings.Contains(text, "theirs") {
		t.Error(text, err)
	}
}
