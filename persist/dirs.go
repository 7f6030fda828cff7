// Package persist finds the player's folders, and reads and writes files so that nothing in them is lost.
package persist

import (
	"errors"
	"os"
	"path/filepath"

	"github.com/adrg/xdg"
)

// ErrNoHome is the error of writing to an empty path. A player with no home folder has only empty paths.
var ErrNoHome = errors.New("there is no home folder; set HOME")

// Dirs holds a program's folders. One that cannot be found is empty, and so is every path within it.
type Dirs struct {
	Config, State, Data string
	// Shared lists the XDG data folders, the player's own first. Wordfiles and tracks for everyone are installed there.
	Shared []string
}

// Locate finds the folders of the program with a name, by the XDG rules. It creates nothing.
func Locate(program string) Dirs {
	_, noHome := os.UserHomeDir()
	base := func(variable, dir string) string {
		// Without a home, xdg would hand out folders under the root directory.
		if noHome != nil && !filepath.IsAbs(os.Getenv(variable)) {
			return ""
		}
		return dir
	}
	data := base("XDG_DATA_HOME", xdg.DataHome)
	dirs := Dirs{
		Config: Within(base("XDG_CONFIG_HOME", xdg.ConfigHome), program),
		State:  Within(base("XDG_STATE_HOME", xdg.StateHome), program),
		Data:   Within(data, program),
	}
	if data != "" {
		dirs.Shared = []string{data}
	}
	dirs.Shared = append(dirs.Shared, xdg.DataDirs...)
	return dirs
}

// Within is filepath.Join, except that a player with no home folder has only empty paths.
func Within(dir, name string) string {
	if dir == "" {
		return ""
	}
	return filepath.Join(dir, name)
}

// Configuration is the path of the options file.
func (d Dirs) Configuration() string { return Within(d.Config, "configuration.json") }

// Keys is the path of the key bindings file.
func (d Dirs) Keys() string { return Within(d.Config, "keys.json") }

// Saves is the folder of games in progress.
func (d Dirs) Saves() string { return Within(d.State, "saves") }

// History is the path of the list of finished games.
func (d Dirs) History() string { return Within(d.State, "history.jsonl") }

// Practice is the path of what practice has learnt.
func (d Dirs) Practice() string { return Within(d.State, "practice.json") }

// GhostFolder is the folder of the best runs.
func (d Dirs) GhostFolder() string { return Within(d.State, "ghosts") }

// Ghosts is the path of the one file that held them all in version 1.
func (d Dirs) Ghosts() string { return Within(d.State, "ghosts.json") }

// HostKey is the path of the key by which ssh knows this computer's rooms.
func (d Dirs) HostKey() string { return Within(d.State, "ssh_host_key") }

// Answers is the path of the answers given in quizzes.
func (d Dirs) Answers() string { return Within(d.State, "answers.jsonl") }

// Rulings is the path of the answers that a teacher has accepted.
func (d Dirs) Rulings() string { return Within(d.State, "rulings.jsonl") }

// Course is the path of the progress in Learn.
func (d Dirs) Course() string { return Within(d.State, "course.json") }

// Career is the path of the deeds in arcade games.
func (d Dirs) Career() string { return Within(d.State, "career.json") }

// Results is the path of each player's last result.
func (d Dirs) Results() string { return Within(d.State, "results.json") }

// Bookmarks is the path of the places at which books go on.
func (d Dirs) Bookmarks() string { return Within(d.State, "bookmarks.json") }

// Columns is the path of how the player has chosen to have each wordfile read.
func (d Dirs) Columns() string { return Within(d.State, "columns.json") }

// Wordfiles is the folder of the player's wordfiles.
func (d Dirs) Wordfiles() string { return Within(d.Data, "wordfiles") }

// Tracks is the folder of the player's tracks.
func (d Dirs) Tracks() string { return Within(d.Data, "tracks") }
