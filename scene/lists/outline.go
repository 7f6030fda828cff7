package lists

import (
	"slices"

	"typelane/engine/ui"
	"typelane/input"
	"typelane/scene/player"
	"typelane/wordfiles/library"
)

// outline is a cursor on a catalog of wordfiles, whose groups fold. The filter searches the folded groups too.
type outline struct {
	ui.List
	rows     []outlineRow
	unfolded map[library.Group]bool
}

// outlineRow is an item of the catalog, or the heading of the group that begins with that item.
type outlineRow struct {
	item    int
	group   library.Group
	heading bool
}

// fill makes the rows of a catalog that has been listed, and puts the cursor on one of its items.
func (o *outline) fill(catalog *player.Catalog[player.WordfileFacts], selected int) {
	o.rows = nil
	for i, item := range catalog.Items {
		if item.Group != library.Ungrouped && (i == 0 || item.Group != catalog.Items[i-1].Group) {
			o.rows = append(o.rows, outlineRow{i, item.Group, true})
		}
		o.rows = append(o.rows, outlineRow{i, item.Group, false})
	}
	o.Count = len(o.rows)
	o.Folded = func(i int) bool { return !o.rows[i].heading && !o.unfolded[o.rows[i].group] }
	o.Text = func(i int) string {
		if o.rows[i].heading {
			return ""
		}
		item := catalog.Items[o.rows[i].item]
		return wordfileName(item) + " " + item.Facts.Title + " " + item.Group.String()
	}
	if o.Count > 0 {
		o.reveal(outlineRow{item: selected, group: catalog.Items[selected].Group})
	}
}

// reveal puts the cursor on an item, and unfolds its group.
func (o *outline) reveal(row outlineRow) {
	o.unfolded[row.group] = true
	o.MoveTo(slices.Index(o.rows, row))
}

// row returns the row under the cursor, unless the filter leaves none.
func (o *outline) row() (row outlineRow, ok bool) {
	at, ok := o.Item()
	if !ok {
		return row, false
	}
	return o.rows[at], true
}

// handle is List.Handle with the keys that fold and unfold.
func (o *outline) handle(key input.Key, bound *input.Action) *input.Action {
	row, ok := o.row()
	filtered := o.Filter() != ""
	action := o.Handle(key, bound)
	switch {
	case ok && filtered && bound == input.Back && o.Filter() == "":
		o.reveal(row)
	case !ok || filtered || row.group == library.Ungrouped:
	case !o.unfolded[row.group] && (action == input.Select || bound == nil && key == input.Right):
		o.unfolded[row.group] = true
		o.ShowAhead(len(slices.DeleteFunc(slices.Clone(o.rows), func(other outlineRow) bool { return other.heading || other.group != row.group })))
		return nil
	case row.heading && action == input.Select, bound == nil && key == input.Left:
		o.unfolded[row.group] = false
		o.MoveTo(slices.IndexFunc(o.rows, func(other outlineRow) bool { return other.group == row.group }))
		return nil
	}
	return action
}
