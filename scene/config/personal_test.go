package config

import (
	"maps"
	"path/filepath"
	"testing"
)

func TestALinkPassesOnNothingOfThePlayersKeyboardOrCourse(t *testing.T) {
	flags := map[string]string{"layout": "dvorak", "emulate": "true", "learned": "true", "stopOnError": "true"}
	c, err := Load(filepath.Join(t.TempDir(), "none.json"), false, flags)
	if err != nil {
		t.Fatal(err)
	}
	if want := map[string]string{"mode": "fly", "stopOnError": "on"}; !maps.Equal(c.Shared(), want) {
		t.Errorf("the link has %v, want %v", c.Shared(), want)
	}
}
