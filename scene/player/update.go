package player

import (
	"bytes"
	"cmp"
	"context"
	"fmt"
	"reflect"
	"slices"
	"strings"

	"typelane/persist/threeway"
	"typelane/wordfiles"
	"typelane/wordfiles/edit"
	"typelane/wordfiles/read"
)

// OwnChanges is what a list would lose if a new version of its file simply took its place.
type OwnChanges struct {
	// Prompts are those of the entries, covered if a quiz hides them.
	Prompts []string
	// Known tells that the player has added, edited or removed them. Otherwise it is not known what the list came as,
	// and the author of the new version may have dropped them on purpose.
	Known bool
	// Unwritable tells that the changes cannot be made in the new version.
	Unwritable bool
}

// listUpdate is a new version of one of the player's lists, fitted to the list as it is now.
type listUpdate struct {
	old      edit.File
	followed edit.Followed
	// merged is the new version with the player's own changes, unless there is an error.
	merged      edit.Merged
	err         error
	hasOriginal bool
}

func (d *Drops) planUpdate(path string, a *Arrival) listUpdate {
	old, data := d.library.wordfiles.File(path), a.data
	old.Options.LegacyEncoding = cmp.Or(old.Options.LegacyEncoding, a.encoding)
	u := listUpdate{old: old, followed: edit.Follow(withEncodingOf(a, old), data)}
	original := edit.File{Name: old.Name, Data: d.library.wordfiles.Original(path)}
	original.Options = edit.Follow(old, original.Data).Alike
	u.hasOriginal = original.Data != nil
	if !u.hasOriginal && !old.Writable() {
		original = old // Nothing can have been changed in it.
	}
	next := edit.File{Name: old.Name, Data: data, Options: u.followed.Alike}
	u.merged, u.err = edit.Merge(threeway.Versions[edit.File]{Base: original, Mine: next, Theirs: old})
	if u.err == nil && u.merged.Count() > 0 && edit.Follow(next, u.merged.Data).Empty {
		u.merged = edit.Merged{Data: data} // Whoever has emptied a list and drops its file wants the entries back.
	}
	return u
}

// withEncodingOf returns a file in UTF-8, with options that also read an arrival whose encoding had to be asked.
func withEncodingOf(a *Arrival, file edit.File) edit.File {
	if a.encoding != "" {
		text, _, _ := read.Decode(string(file.Data), file.Options, &wordfiles.Notes{}) // What is no text has no entries either way.
		file.Data, file.Options.Encoding, file.Options.LegacyEncoding = []byte(text), "", a.encoding
	}
	return file
}

func (u listUpdate) ownChanges(secrecy Secrecy) OwnChanges {
	own := OwnChanges{Known: u.hasOriginal, Unwritable: u.err != nil}
	for _, entry := range slices.Concat(u.merged.Added, u.merged.Edited, u.merged.Removed) {
		own.Prompts = append(own.Prompts, secrecy.card(entry, sideOf(u.old.Options)).Prompt)
	}
	return own
}

// putList stores a list that has been dropped. It works from the file as it is now, since another tab may have changed
// it while the player was being asked. The warnings are of choices that do not fit the new version.
func (d *Drops) putList(ctx context.Context, path string, a *Arrival) (warnings []string, err error) {
	switch old := d.library.wordfiles.File(path); {
	case bytes.Equal(old.Data, a.data):
		return nil, nil // It may be a download, and the player's changes in it are still theirs.
	case old.Data == nil:
		err = d.library.wordfiles.Put(ctx, path, a.data, nil)
	default:
		warnings, err = d.updateList(ctx, path, a)
	}
	if err == nil {
		_ = d.library.wordfiles.KeepOriginal(path, a.data) // Without it, the next update asks about every entry that it lacks.
	}
	return warnings, err
}

func (d *Drops) updateList(ctx context.Context, path string, a *Arrival) (warnings []string, err error) {
	u, data := d.planUpdate(path, a), a.data
	before := u.old.Options
	before.LegacyEncoding = u.followed.Choice.LegacyEncoding // A new answer alone must not count as accepting the guesses.
	if !a.alone {
		data, err = u.merged.Data, u.err
	}
	switch {
	case err != nil:
	case reflect.DeepEqual(u.followed.Choice, before):
		err = d.library.wordfiles.Put(ctx, path, data, nil)
	default:
		err = d.library.wordfiles.Put(ctx, path, data, &u.followed.Choice)
	}
	return u.warnings(), forScreen(err)
}

func (u listUpdate) warnings() (warnings []string) {
	if u.followed.LostColumns {
		warnings = append(warnings, "the new file lacks a column that you had chosen. Check its cards on Columns")
	} else if u.followed.NewDoubts {
		warnings = append(warnings, "the new file may be read wrongly. Check its cards on Columns")
	}
	if lost := u.followed.LostTags; len(lost) > 0 {
		warnings = append(warnings, fmt.Sprintf("the new file has no lesson %s. Pick its lessons on Columns", strings.Join(lost, ", ")))
	}
	return warnings
}
