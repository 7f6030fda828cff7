package address

import (
	"crypto/rand"
	"errors"
	"net/url"
	"os"
	"reflect"
	"testing"

	"typelane/persist"
	"typelane/scene"
	"typelane/scene/player"
	"typelane/wordfiles"
)

func open(t *testing.T, address, stored string, chosen ...string) scene.Launch {
	t.Helper()
	launch, err := tryOpen(t, address, stored, chosen...)
	if err != nil {
		t.Fatal(err)
	}
	return launch
}

func tryOpen(t *testing.T, address, stored string, chosen ...string) (scene.Launch, error) {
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
	return visit.Launch(dirs)
}

func TestALinkThatIsCutAnywhereStartsNothing(t *testing.T) {
	for _, list := range []*player.Carried{nil, {Name: "a.csv", Data: []byte("a,b")}} {
		whole, _ := Of(player.Link{Options: map[string]string{"sprintSeconds": "30"}, Seed: new(uint64(1234)), List: list})
		if c := open(t, whole, "{}").Config; c.Seconds != 30 || len(c.Warnings) > 0 {
			t.Errorf("%s gives %d seconds and %q", whole, c.Seconds, c.Warnings)
		}
		for end := len("?" + opening); end < len(whole); end++ {
			if launch, err := tryOpen(t, whole[:end], "{}"); !errors.Is(err, LinkError{errDamaged}) || launch.Config != nil {
				t.Errorf("%s gives %v", whole[:end], err)
			}
		}
	}
}

func TestOnlyAFaultOfTheAddressIsTheLinks(t *testing.T) {
	for _, c := range [][2]string{{"?pace=warp", "{}"}, {"?seed=x", "{}"}, {"", `{"pace": "warp"}`}} {
		_, err := tryOpen(t, c[0], c[1])
		if _, inLink := errors.AsType[LinkError](err); err == nil || inLink != (c[0] != "") {
			t.Errorf("%q gives %#v", c, err)
		}
	}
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
		if _, err := tryOpen(t, "#"+bad, "{}"); !errors.Is(err, LinkError{errDamaged}) {
			t.Errorf("%.40s gives %v", bad, err)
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
