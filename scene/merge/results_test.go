package merge

import (
	"fmt"
	"path/filepath"
	"testing"

	"typelane/scene/keeper"
)

func TestEachPlayerKeepsTheirLaterResult(t *testing.T) {
	const path = "/state/results.json"
	results := func(adaDay, boDay int) string {
		const game = `{"time": "2026-03-0%dT12:00:00Z", "spec": {"mode": "race"}, "score": %[1]d}`
		return `{"version": 1, "players": {"ada": ` + fmt.Sprintf(game, adaDay) + `, "bo": ` + fmt.Sprintf(game, boDay) + `}}`
	}
	p := pageWith(t, files{path: results(1, 4)})
	p.must(Redo(p.root, filepath.FromSlash(path), nil, []byte(results(2, 3))))
	store := keeper.New(Dirs(p.root), func(err error) { t.Error(err) })
	for name, want := range map[string]int{"ada": 2, "bo": 4} {
		if result, _ := store.LastResult(name); result.Score != want {
			t.Errorf("%s has the game of day %d", name, result.Score)
		}
	}
}
