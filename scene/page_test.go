package scene

import (
	"path/filepath"

	"typelane/scene/player"

	"typelane/engine"
)

// visit launches the game as a web page does. It drops files, given as names and contents in turn.
func (h *home) visit(page player.Page, launch Launch, dropped ...string) *session {
	h.Helper()
	page.Chose = func(string, bool) {}
	launch.Page = &page
	for i := 0; i < len(dropped); i += 2 {
		launch.Dropped = append(launch.Dropped, File{dropped[i], []byte(dropped[i+1])})
	}
	s := &session{home: h, player: newPlayer(launch, h.environment())}
	menu := firstMenu(s.player, launch.Page)
	s.stack = program(s.player, append([]engine.Scene{menu}, takeFiles(s.player, menu, launch)...)...).Stack
	h.Cleanup(func() {
		s.settle()
		_ = s.player.Close() // a test that cares has looked at the files
	})
	s.settle()
	return s
}

func (h *home) listPath(fileName string) string { return filepath.Join(h.dirs.Wordfiles(), fileName) }

// choose stores a choice of columns, given as JSON, for one of the player's lists.
func (h *home) choose(fileName, choice string) {
	h.write(h.dirs.Columns(), `{"version": 1, "files": {"./`+fileName+`": `+choice+`}}`)
}
