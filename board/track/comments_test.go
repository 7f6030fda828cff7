package track_test

import (
	"reflect"
	"strings"
	"testing"

	"typelane/board/track"
	"typelane/wordfiles/tracks"
)

func TestATrackWithoutItsCommentsMakesTheSameRows(t *testing.T) {
	sources := []string{"```track\n# One\r\nmiddlePredefinedPart = “K.K”'=.=' # two\n```\n"}
	for _, name := range tracks.BuiltinNames() {
		source, _ := tracks.Builtin(name)
		sources = append(sources, source)
	}
	for _, source := range sources {
		bare := track.WithoutComments(source)
		rowsOf := func(source string) run {
			parsed, err := track.Parse("t.track", source)
			if err != nil {
				t.Fatal(err)
			}
			return generate(t, parsed, track.Config{Width: 7, Level: 2}, 1, 200)
		}
		if strings.Contains(bare, "#") || !reflect.DeepEqual(rowsOf(source), rowsOf(bare)) {
			t.Errorf("%q became %q", source, bare)
		}
	}
}
