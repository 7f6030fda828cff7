package address

import (
	"crypto/rand"
	"errors"
	"net/url"
	"os"
	"reflect"
	"strings"
	"testing"

	"typelane/persist"
	"typelane/scene"
	"typelane/scene/player"
	"typelane/wordfiles"
)

func open(t *testing.T, address, stored string, chosen ...string) scene.Launch {
	t.Helper()
	dirs := persist.Dirs{Config: t.TempDir()}
	parsed, err := url.Parse(address)
	if err := errors.Join(err, os.WriteFile(dirs.Configuration(), []byte(stored), 0o644)); err != nil {
		t.Fatal(err)
	}
	visit := Visit{Query: map[string]string{}, Fragment: parsed.EscapedFragment(), Chosen: chosen}
	for name, values := range parsed.Query() {
		visit.Query[name] = values[0]
	}
	launch, err := visit.Launch(dirs)
	if err != nil {
		t.Fatal(err)
	}
	return launch
}

func TestALinkGivesTheSameOptionsWhateverIsStored(t *testing.T) {
	const pupil = `{"reverse": true, "sprintWords": 3, "sprintSeconds": 9, "minWordLength": 8, "theme": "day"}`
	for _, own := range []string{`{}`, `{"once": true, "sprintWords": 25}`, `{"once": true}`, `{"sprintSeconds": 30, "mode": "sprint"}`} {
		teacher := open(t, "", own).Config
		address, err := Of(player.Link{Options: teacher.Shared()})
		want := teacher.Values
		want.Theme = "day"
		if got := open(t, address, pupil).Config.Values; err != nil || got != want {
			t.Errorf("%s gives %+v, want %+v: %v", address, got, want, err)
		}
	}
	if !open(t, "?theme=day", pupil).Config.Reverse || !open(t, "?once", pupil, "reverse").Config.Reverse {
		t.Error("a stored option is lost to a theme, or after it was chosen")
	}
}

func TestFilesTravelWholeOrNotAtAll(t *testing.T) {
	link := player.Link{
		List: &player.Carried{Name: "a&b ü.csv", Data: []byte("a;b\xff")}, Track: &player.Carried{Name: "t.track", Data: []byte("x")},
		Reading: wordfiles.Options{PromptColumn: 2},
	}
	fragment, _ := pack(link)
	if got, err := unpack(fragment); err != nil || !reflect.DeepEqual(got, link) {
		t.Errorf("got %+v, %v", got, err)
	}
	for _, bad := range []string{fragment[:len(fragment)-3], "list-file=a.csv", "list=" + compress(make([]byte, maxUnpacked+1))} {
		if warnings := open(t, "#"+bad, "{}").Config.Warnings; len(warnings) != 1 || !strings.Contains(warnings[0], "damaged") {
			t.Errorf("%.40s gives %q", bad, warnings)
		}
	}
	link.List.Data = make([]byte, maxFragment)
	_, _ = rand.Read(link.List.Data)
	if _, err := Of(link); !errors.Is(err, errTooLong) {
		t.Errorf("a long list gives %v", err)
	}
}

func TestALinkOfTheFirstFormatOpens(t *testing.T) {
	launch := open(t, "?once=on#list-file=vocab.csv&list=eNpLT81IzdMpyVdIz-cCABz4BBc", "{}")
	if launch.Config.Wordfile != "vocab (link)" || string(launch.Page.Link.List.Data) != "gehen,to go\n" {
		t.Errorf("got %q", launch.Config.Wordfile)
	}
}

func TestWhatOtherSitesAddCausesNoWarning(t *testing.T) {
	launch := open(t, "?fbclid=1&utm_source=a&utm_medium=b&gclid=2&ref=x&si=3#_=_", "{}")
	if len(launch.Config.Warnings) > 0 || launch.Page.Link != nil {
		t.Errorf("got %q and %v", launch.Config.Warnings, launch.Page.Link)
	}
}

func TestCrossedLimitsCostOnlyOneOfThem(t *testing.T) {
	c := open(t, "", `{"minWordLength": 8, "maxWordLength": 5, "reverse": true}`).Config
	if c.MinWordLength != 8 || c.MaxWordLength != 0 || !c.Reverse || len(c.Warnings) != 1 {
		t.Errorf("got %+v and %q", c.Values, c.Warnings)
	}
}
