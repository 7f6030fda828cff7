package cli

import (
	"cmp"
	"fmt"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"typelane/board"
	"typelane/board/game"
	"typelane/engine/cell"
	"typelane/input"
	"typelane/persist/history"
	"typelane/wordfiles"
)

// origin is what a game was played on: its source, and the files of its wordfile and track if they were given as paths.
type origin struct {
	source, list, track string
	reversed            bool
	files               [2]string
}

func originOf(r history.Record) origin {
	return originOfSpec(board.SpecOf(game.Kind(r.Kind())), r.Source)
}

func originOfSpec(spec game.Spec, source string) origin {
	o := origin{source: source, list: spec.List, track: spec.Track, reversed: spec.Reversed}
	copy(o.files[:], slices.DeleteFunc([]string{spec.ListPath, spec.TrackPath}, func(path string) bool { return path == "" }))
	return o
}

// names returns the source's own name, and those of its wordfile and its track, whichever way the list was played.
func (o origin) names() []string {
	return []string{o.source, o.list, game.ListName(o.list, o.reversed), o.track}
}

func (o origin) hasFile(like func(file string) bool) bool {
	return slices.ContainsFunc(o.files[:], func(file string) bool { return file != "" && like(file) })
}

// sourceFilter is the value of --source, which is a name, a file's name or a path.
type sourceFilter struct {
	text string
	// listed has the path of each wordfile and track that is played by its name, or "" for a built-in one.
	listed map[string]string
}

// choose returns the origins that the filter means, out of those that were played, and what the player must know of them.
func (f sourceFilter) choose(played []origin) (chosen []origin, warning string, err error) {
	where := func(origins []origin, wanted func(origin) bool) []origin {
		return slices.DeleteFunc(slices.Clone(origins), func(o origin) bool { return !wanted(o) })
	}
	given := cell.Clean(filepath.ToSlash(filepath.Clean(f.text)))
	base := path.Base(given)
	stem, place := strings.TrimSuffix(base, path.Ext(base)), placeOf(f.text)
	_, missing := os.Stat(f.text)
	bare := !strings.Contains(filepath.ToSlash(f.text), "/")

	exact := where(played, func(o origin) bool { return o.hasFile(func(file string) bool { return file == place }) })
	ending := where(played, func(o origin) bool {
		return o.hasFile(func(file string) bool { return file == given || strings.HasSuffix(file, "/"+given) })
	})
	named := where(played, func(o origin) bool { return slices.Contains(o.names(), f.text) })
	// A listed file, a text and a pipe leave no path in the history, and neither does a game from a typelane that stored none.
	pathless := where(played, func(o origin) bool {
		return !o.hasFile(func(file string) bool { return path.Base(file) == base || strings.HasPrefix(path.Base(file), stem+".") }) &&
			slices.ContainsFunc(o.names(), func(name string) bool { return name == base || name == stem })
	})
	listedPath, isListed := f.listed[stem]

	switch {
	case bare && isListed && stem == base, bare && len(exact) == 0:
		chosen = slices.Concat(named, ending, pathless)
	case listedPath != "" && placeOf(listedPath) == place:
		chosen = pathless
	default:
		chosen = exact
		if len(exact) == 0 && missing != nil {
			chosen = slices.Concat(named, ending)
		}
		switch {
		case len(pathless) == 0:
		case len(chosen) > 0 || isListed:
			warning = fmt.Sprintf("games on %s that were stored with no path are left out; --source %s lists them too", stem, stem)
		default:
			chosen, warning = pathless, fmt.Sprintf("these games on %s were stored with no path, so they may be of another file with that name", stem)
		}
	}
	if _, known := f.listed[f.text]; len(chosen) > 0 || missing == nil || known {
		return chosen, warning, nil
	}
	return nil, "", fmt.Errorf("no game was played on %q, and there is no such wordfile or track; %s", f.text, input.Suggest(f.text, namesOf(played)))
}

// namesOf lists the names and paths that find some origins.
func namesOf(origins []origin) []string {
	var names []string
	for _, o := range origins {
		names = append(names, cmp.Or(o.list, o.source), o.track, o.files[0], o.files[1])
	}
	slices.Sort(names)
	return wordfiles.Distinct(names)
}

// placeOf writes a path as the history does.
func placeOf(file string) string {
	home, _ := os.UserHomeDir() // Without one, every path is absolute.
	return cell.Clean(history.Place(file, home))
}

// labels names each origin by its source, or by its path where sources would be confused.
func labels(origins []origin) map[origin]string {
	namesakes := map[string]int{}
	for _, o := range origins {
		namesakes[o.source]++
	}
	labels := map[origin]string{}
	for _, o := range origins {
		labels[o] = o.source
		if namesakes[o.source] > 1 && o.files[0] != "" {
			labels[o] += " (" + strings.TrimSuffix(strings.Join(o.files[:], ", "), ", ") + ")"
		}
	}
	return labels
}
