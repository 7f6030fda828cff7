package persist

import (
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"github.com/adrg/xdg"

	"typelane/persist/testenv"
)

func TestReadHoldsToItsLimit(t *testing.T) {
	path := fileWith(t, "12345")
	if content, err := Read(path, 5); string(content) != "12345" || err != nil {
		t.Error(content, err)
	}
	refused := map[string]string{path: "over the limit", filepath.Dir(path): "a folder"}
	if _, err := os.Stat("/dev/zero"); err == nil {
		refused["/dev/zero"] = "over the limit"
	}
	for path, cause := range refused {
		if _, err := Read(path, 4); err == nil || !strings.Contains(err.Error(), path+" is "+cause) {
			t.Errorf("%s: %v", path, err)
		}
	}
}

func TestTextIsTheSameHoweverAnEditorSavedIt(t *testing.T) {
	for _, saved := range []string{
		"aé\nb", "\ufeffaé\r\nb", "aé\rb",
		"\xff\xfea\x00\xe9\x00\r\x00\n\x00b\x00", "\xfe\xff\x00a\x00\xe9\x00\n\x00b",
	} {
		if got := Text([]byte(saved)); got != "aé\nb" {
			t.Errorf("%q gives %q", saved, got)
		}
	}
}

func TestDecodeTellsANewerFileFromADamagedOne(t *testing.T) {
	for content, want := range map[string]string{
		`{"version": 1, "n": 7}`: "", `{"version": 2, "n": 7}`: "",
		`{"version": 3, "n": "a new type"}`: "newer", `{"version": 2, "n": "7"}`: "damaged", `{"n": 7}`: "damaged", ``: "damaged",
	} {
		var state struct{ N int }
		if err := Decode([]byte(content), 2, &state); want == "" && (err != nil || state.N != 7) || want != "" && (err == nil || !strings.Contains(err.Error(), want)) {
			t.Errorf("%s: %+v, %v", content, state, err)
		}
	}
}

func TestLocateFollowsTheXDGRules(t *testing.T) {
	if runtime.GOOS != "linux" {
		testenv.Skip(t, "other systems have other defaults")
	}
	t.Cleanup(xdg.Reload)
	for _, c := range []struct{ home, state, want string }{
		{"/home/ada", "", "/home/ada/.config/typelane/keys.json /home/ada/.local/state/typelane/saves /home/ada/.local/share/typelane/tracks"},
		{"/home/ada", "/state", "/home/ada/.config/typelane/keys.json /state/typelane/saves /home/ada/.local/share/typelane/tracks"},
		{"", "/state", " /state/typelane/saves "},
		{"", "relative", "  "},
	} {
		for name, value := range map[string]string{"HOME": c.home, "XDG_STATE_HOME": c.state, "XDG_CONFIG_HOME": "", "XDG_DATA_HOME": ""} {
			t.Setenv(name, value)
		}
		xdg.Reload()
		if dirs := Locate("typelane"); dirs.Keys()+" "+dirs.Saves()+" "+dirs.Tracks() != c.want {
			t.Errorf("HOME=%s XDG_STATE_HOME=%s: %+v", c.home, c.state, dirs)
		}
	}
}
