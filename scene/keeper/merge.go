package keeper

import (
	"encoding/json"
	"errors"
	"maps"
	"slices"

	"typelane/board/game"

	"typelane/board/learn"
	"typelane/input"
	"typelane/persist"
	"typelane/persist/threeway"
)

// MergePractice merges two versions of practice.json.
func MergePractice(files threeway.Versions[[]byte]) ([]byte, error) {
	return new(Keeper).practice().merge(files, learn.Merge)
}

// MergeBookmarks merges two versions of bookmarks.json. Of two places in one book, the further is taken.
func MergeBookmarks(files threeway.Versions[[]byte]) ([]byte, error) {
	return new(Keeper).bookmarks().merge(files, mergeMarks)
}

func mergeMarks(lists threeway.Versions[[]game.Bookmark]) (marks []game.Bookmark) {
	byText := threeway.Maps(threeway.Part(lists, marksByText), func(_ string, mark threeway.Versions[game.Bookmark]) game.Bookmark {
		if mark.Theirs.Place > mark.Mine.Place {
			return mark.Theirs
		}
		return mark.Mine
	})
	for _, old := range slices.Concat(lists.Mine, lists.Theirs) {
		if mark, stays := byText[old.Text]; stays {
			marks = append(marks, mark)
			delete(byText, old.Text)
		}
	}
	return marks
}

func marksByText(marks []game.Bookmark) map[string]game.Bookmark {
	byText := map[string]game.Bookmark{}
	for _, mark := range marks {
		byText[mark.Text] = mark
	}
	return byText
}

func (f playersFile[T]) merge(files threeway.Versions[[]byte], mergeEntry func(threeway.Versions[T]) T) ([]byte, error) {
	players, err := threeway.Convert(files, func(data []byte) (map[string]T, error) {
		if data == nil {
			return nil, nil
		}
		return f.decode(data)
	})
	if err != nil {
		return nil, err
	}
	merged := threeway.Maps(players, func(_ string, entries threeway.Versions[T]) T { return mergeEntry(entries) })
	return json.Marshal(playersFormat[T]{playersVersion, merged})
}

// MergeGhost returns the version of a ghost's file that has the better run.
func MergeGhost(files threeway.Versions[[]byte]) ([]byte, error) {
	var mine, theirs ghostFile
	if err := errors.Join(persist.Decode(files.Mine, ghostVersion, &mine), persist.Decode(files.Theirs, ghostVersion, &theirs)); err != nil {
		return nil, err
	}
	switch {
	case !mine.valid() || !theirs.valid() || mine.ghostKey != theirs.ghostKey:
		return nil, errImpossible
	case theirs.Run.Beats(mine.Run):
		return files.Theirs, nil
	}
	return files.Mine, nil
}

// MergeOldGhosts merges two versions of ghosts.json, in which version 1 kept every ghost.
func MergeOldGhosts(files threeway.Versions[[]byte]) ([]byte, error) {
	return new(Keeper).oldGhosts().merge(files, func(courses threeway.Versions[map[string]game.Ghost]) map[string]game.Ghost {
		return threeway.Maps(courses, func(_ string, ghost threeway.Versions[game.Ghost]) game.Ghost {
			if ghost.Theirs.Beats(ghost.Mine) {
				return ghost.Theirs
			}
			return ghost.Mine
		})
	})
}

// MergeKeys merges two versions of keys.json, so that each action has the keys that either gave it. If one key would
// then have two meanings, takeTheirs decides between the files.
func MergeKeys(files threeway.Versions[[]byte], takeTheirs func() bool) ([]byte, error) {
	values, err := threeway.Convert(files, persist.SettingValues)
	if err != nil {
		return nil, err
	}
	merged := threeway.Maps(values, func(action string, keys threeway.Versions[string]) string {
		if _, known := values.Base[action]; !known {
			defaults := game.NewBindings()
			for _, declared := range defaults.Actions() {
				if declared.Name == action {
					keys.Base = jsonList(defaults.Entry(declared).Keys)
				}
			}
		}
		return jsonList(threeway.Sets(threeway.Part(keys, namesIn)))
	})
	switch {
	case countProblems(merged) <= max(countProblems(values.Mine), countProblems(values.Theirs)):
		return persist.WithSettingValues(files.Mine, merged)
	case takeTheirs():
		return files.Theirs, nil
	}
	return persist.WithSettingValues(files.Mine, values.Mine)
}

func namesIn(value string) []string {
	names, _ := persist.Setting{Value: []byte(value)}.KeyNames() // a launch reports a bad value
	return names
}

func jsonList(names []string) string {
	list, _ := json.Marshal(names) // a list of strings cannot fail
	return string(list)
}

func countProblems(values map[string]string) int {
	var entries []input.Entry
	for _, action := range slices.Sorted(maps.Keys(values)) {
		if names := namesIn(values[action]); names != nil {
			entries = append(entries, input.Entry{Action: action, Keys: names})
		}
	}
	return len(game.NewBindings().Load(entries))
}
