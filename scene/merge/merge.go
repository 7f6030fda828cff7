// Package merge takes another version of a page's files into the player's own: an export, or what another tab wrote at
// the same moment. It knows which rule is for which file. The rules themselves are beside the formats that they merge.
package merge

import (
	"context"
	"maps"
	"os"
	"path/filepath"
	"slices"

	"typelane/persist"
	"typelane/scene/keeper"
	"typelane/wordfiles/library"
)

// Choice is what to do where two versions contradict each other.
type Choice string

// The choices. MergeLists is KeepMine, except that a list gains the entries and answers that it lacks.
const (
	KeepMine    Choice = "keep"
	MergeLists  Choice = "merge"
	ReplaceMine Choice = "replace"
)

// Report names what a plan does, in the player's terms. What is the same on both sides is not named.
type Report struct {
	Added  []string `json:"added"`
	Merged []string `json:"merged"`
	// Kept and Replaced are the contradictions, by how each was settled.
	Kept     []string `json:"kept"`
	Replaced []string `json:"replaced"`
	// Unusable is what is left out because it is damaged, is from a newer typelane, or is a list with no entries.
	Unusable []string `json:"unusable"`
	// ListsDiffer tells that MergeLists would do more than KeepMine.
	ListsDiffer bool `json:"listsDiffer"`
}

// Plan is the writes that take some files in. Making one changes nothing.
type Plan struct {
	Report
	dirs    persist.Dirs
	library library.Library
	choice  Choice
	// theirs has the files that come, and base what they were made from, where that is known. Both are by path.
	base, theirs map[string][]byte
	// keptLists and takenLists have the file names of the lists that differ, by whose content stays.
	keptLists, takenLists []string
	writes                []write
}

type write struct {
	path string
	data []byte
}

// Dirs returns the folders of a page whose file system starts at root.
func Dirs(root string) persist.Dirs {
	return persist.Dirs{Config: filepath.Join(root, "config"), State: filepath.Join(root, "state"), Data: filepath.Join(root, "data")}
}

func newPlan(root string, choice Choice) *Plan {
	dirs := Dirs(root)
	return &Plan{
		dirs: dirs, library: keeper.LibraryIn(dirs), choice: choice,
		base: map[string][]byte{}, theirs: map[string][]byte{},
	}
}

// Import plans to take in an export.
func Import(root string, export []byte, choice Choice) (*Plan, error) {
	files, err := readExport(export)
	if err != nil {
		return nil, err
	}
	p := newPlan(root, choice)
	for path, data := range files {
		p.theirs[filepath.Join(root, path)] = data
	}
	for _, path := range slices.Sorted(maps.Keys(p.theirs)) {
		if path != p.dirs.Columns() {
			p.take(path)
		}
	}
	p.take(p.dirs.Columns()) // The columns follow the lists, even if the export has none.
	return p, nil
}

// Redo makes a change again that another tab has written over. The change turned the file at path from before, which is
// nil for a new file, into after. Where it contradicts the file as it is now, the file stays.
func Redo(root, path string, before, after []byte) error {
	p := newPlan(root, MergeLists)
	path = filepath.Join(root, path)
	p.base[path], p.theirs[path] = before, after
	p.take(path)
	if len(p.Kept) > 0 && (p.isList(path) || filepath.Dir(path) == p.dirs.Tracks()) {
		p.writes = []write{{freePath(path), after}} // Nobody can be asked, and it may be the only copy.
	}
	return p.Apply()
}

// Apply makes the writes, and stops at the first that fails.
func (p *Plan) Apply() error {
	for _, w := range p.writes {
		var err error
		if p.isList(w.path) {
			err = p.library.Put(context.Background(), w.path, w.data, nil)
		} else {
			err = persist.Locked(context.Background(), w.path, func(write persist.WriteFunc) error { return write(w.path, w.data) })
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func (p *Plan) write(path string, data []byte) { p.writes = append(p.writes, write{path, data}) }

// read returns nil for a file that is missing, or whose item in the storage has been damaged by hand.
func read(path string) []byte {
	data, err := os.ReadFile(path)
	if err != nil {
		return nil
	}
	return data
}

// note adds a name to a part of the report, once.
func note(names *[]string, name string) {
	if !slices.Contains(*names, name) {
		*names = append(*names, name)
	}
}

// takeTheirs settles a contradiction as the player has chosen, and reports it.
func (p *Plan) takeTheirs(name string) bool {
	if p.choice == ReplaceMine {
		note(&p.Replaced, name)
		return true
	}
	note(&p.Kept, name)
	return false
}
