package merge

import (
	"bytes"
	"errors"
	"fmt"
	"path/filepath"
	"strings"

	"typelane/board"
	"typelane/board/game"
	"typelane/persist/history"
	"typelane/persist/store"
	"typelane/persist/threeway"
	"typelane/scene/config"
	"typelane/scene/keeper"
)

// A rule merges two versions of one format. It asks takeTheirs about each contradiction, by its name for the player.
type rule func(files threeway.Versions[[]byte], takeTheirs func(name string) bool) ([]byte, error)

// neverAsks is the rule for a format in which nothing can contradict.
func neverAsks(merge func(threeway.Versions[[]byte]) ([]byte, error)) rule {
	return func(files threeway.Versions[[]byte], _ func(string) bool) ([]byte, error) { return merge(files) }
}

// take plans for one file.
func (p *Plan) take(path string) {
	dirs := p.dirs
	switch {
	case path == dirs.Columns():
		p.takeColumns(path)
	case read(path) != nil && bytes.Equal(read(path), p.theirs[path]):
	case store.IsDeck(dirs, path), p.library.IsRecord(path): // Each of these comes with its save or its list, or not at all.
	case path == store.RenameLog(dirs):
	case store.IsSave(dirs, path):
		p.takeSave(path)
	case p.isList(path):
		p.takeList(path)
	case path == dirs.Configuration():
		p.merge(path, "the options", mergeOptions)
	case path == dirs.Keys():
		p.merge(path, "the key bindings", mergeKeys)
	case path == dirs.Practice():
		p.merge(path, "what practice has learnt", neverAsks(keeper.MergePractice))
	case path == dirs.Course():
		p.merge(path, "the progress in Learn", neverAsks(keeper.MergeCourses))
	case path == dirs.Career():
		p.merge(path, "the feats", neverAsks(keeper.MergeCareers))
	case path == dirs.Results():
		p.merge(path, "the last results", neverAsks(keeper.MergeLastResults))
	case path == dirs.Bookmarks():
		p.merge(path, "the places in books", neverAsks(store.MergeBookmarks))
	case path == dirs.Ghosts():
		p.merge(path, "the ghosts of best runs", neverAsks(store.MergeOldGhosts[game.Ghost]))
	case filepath.Dir(path) == dirs.GhostFolder() && filepath.Ext(path) == ".json":
		p.merge(path, "the ghosts of best runs", neverAsks(store.MergeGhost[game.Ghost]))
	case path == dirs.History():
		p.merge(path, "the history", joinLogs)
	case path == dirs.Answers():
		p.merge(path, "the answers of quizzes", joinLogs)
	case path == dirs.Rulings():
		p.merge(path, "the accepted answers", joinLogs)
	default:
		p.takeWhole(path, filepath.Base(path))
	}
}

// takeWhole plans for a file that cannot be merged, and reports whether theirs is taken.
func (p *Plan) takeWhole(path, name string) bool {
	isNew := read(path) == nil
	if isNew {
		note(&p.Added, name)
	}
	taken := isNew || p.takeTheirs(name)
	if taken {
		p.write(path, p.theirs[path])
	}
	return taken
}

func (p *Plan) merge(path, name string, merge rule) { p.mergeInto(read(path), path, name, merge) }

// mergeInto is merge for a file of mine that may have been changed by the plan already.
func (p *Plan) mergeInto(current []byte, path, name string, merge rule) {
	files := threeway.Versions[[]byte]{Base: p.base[path], Mine: current, Theirs: p.theirs[path]}
	keepMine := func(string) bool { return false }
	// Merging a file with itself checks it, and writes it as the rule would, so that it can be compared.
	alone := func(data []byte) ([]byte, error) {
		return merge(threeway.Versions[[]byte]{Mine: data, Theirs: data}, keepMine)
	}
	if _, err := alone(files.Theirs); err != nil {
		note(&p.Unusable, name)
		return
	}
	mine, damage := alone(files.Mine)
	withoutLoss, err := merge(files, keepMine)
	if files.Mine == nil || errors.Join(damage, err) != nil {
		p.takeWhole(path, name)
		return
	}
	if !bytes.Equal(withoutLoss, mine) {
		note(&p.Merged, name)
	}
	merged, _ := merge(files, p.takeTheirs) // The same files have just been merged.
	if !bytes.Equal(merged, mine) {
		p.write(path, merged)
	}
}

func mergeOptions(files threeway.Versions[[]byte], takeTheirs func(string) bool) ([]byte, error) {
	return config.Merge(files, func(label string) bool { return takeTheirs("the option " + label) })
}

func joinLogs(files threeway.Versions[[]byte], _ func(string) bool) ([]byte, error) {
	return history.Join(files.Mine, files.Theirs), nil
}

// takeSave never displaces another game: the save waits behind it, as one from another window does.
func (p *Plan) takeSave(path string) {
	save, err := store.PlaceSave(p.dirs, path, p.theirs[path])
	mode, unknown := board.FindMode(save.Mode)
	if err != nil || unknown != nil {
		note(&p.Unusable, "a game in progress")
		return
	}
	name, hasDeck := "a game of "+mode.Title+" in progress", read(save.Deck) != nil
	switch {
	case save.Path == "":
		return
	case !hasDeck && p.theirs[save.Deck] == nil:
		note(&p.Unusable, name)
		return
	case !save.Replaces:
		note(&p.Added, name)
	case !p.takeTheirs(name):
		return
	}
	if !hasDeck {
		p.write(save.Deck, p.theirs[save.Deck])
	}
	p.write(save.Path, p.theirs[path])
}

// freePath returns the first of NAME-2, NAME-3 and so on that no file has.
func freePath(path string) string {
	extension := filepath.Ext(path)
	for n := 2; ; n++ {
		if free := fmt.Sprintf("%s-%d%s", strings.TrimSuffix(path, extension), n, extension); read(free) == nil {
			return free
		}
	}
}
