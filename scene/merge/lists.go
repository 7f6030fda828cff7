package merge

import (
	"bytes"
	"path/filepath"

	"typelane/persist/threeway"
	"typelane/wordfiles/edit"
	"typelane/wordfiles/library"
)

func (p *Plan) isList(path string) bool { return filepath.Dir(path) == p.dirs.Wordfiles() }

func (p *Plan) takeList(path string) {
	name := filepath.Base(path)
	if read(path) != nil && p.mergeList(path) || !p.takeWhole(path, name) {
		p.keptLists = append(p.keptLists, name)
		return
	}
	p.takenLists = append(p.takenLists, name)
	if original := p.library.OriginalPath(path); p.theirs[original] != nil || read(original) != nil {
		p.write(original, p.theirs[original])
	}
}

// mergeList plans for a list that both sides have, and reports whether that settles it.
func (p *Plan) mergeList(path string) (settled bool) {
	name := filepath.Base(path)
	mine := p.library.File(path)
	followed := edit.Follow(mine, p.theirs[path])
	if followed.Empty && p.base[path] == nil {
		note(&p.Unusable, name)
		return true
	}
	merged, err := edit.Merge(threeway.Versions[edit.File]{
		Base:   edit.File{Name: name, Data: p.base[path], Options: followed.Alike},
		Mine:   mine,
		Theirs: edit.File{Name: name, Data: p.theirs[path], Options: followed.Alike},
	})
	gains := err == nil && merged.Count() > 0
	p.ListsDiffer = p.ListsDiffer || gains
	switch {
	case p.choice != MergeLists || err != nil:
		return false
	case gains:
		note(&p.Merged, name)
		p.write(path, merged.Data)
	}
	return true
}

// takeColumns merges the choices of columns. A choice only fits the content that it was made for, so where a list is not
// the same on both sides, only the choice of the side whose content stays counts.
func (p *Plan) takeColumns(path string) {
	mine, _ := library.WithoutChoices(read(path), p.takenLists)
	if !bytes.Equal(mine, read(path)) {
		p.write(path, mine)
	}
	theirs, left := library.WithoutChoices(p.theirs[path], p.keptLists)
	if left == 0 && p.base[path] == nil {
		return
	}
	p.theirs[path] = theirs
	p.mergeInto(mine, path, "the columns of the lists", func(files threeway.Versions[[]byte], takeTheirs func(string) bool) ([]byte, error) {
		return library.MergeChoices(files, func(list string) bool { return takeTheirs("the columns of " + list) })
	})
}
