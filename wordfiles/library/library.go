// Package library finds wordfiles, remembers how each is to be read, and changes them so that it can be undone.
package library

import (
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"typelane/wordfiles"
	"typelane/wordfiles/plaintext"
)

// A Library knows where wordfiles are kept. Its zero value has only the built-in ones.
type Library struct {
	// Dir is the player's wordfiles folder, or "" when there is no home.
	Dir string
	// DataDirs are the XDG data folders, the user's first. They hold the wordfiles
	// that are installed for everyone, and those of typelerate and typespeed.
	DataDirs []string
	// ChoicesFile is where the player's [Choices] are stored, or "" to have none.
	ChoicesFile string
}

// Sources lists the built-in wordfiles (english first), the player's, the
// system's, and then those of typelerate and typespeed. A copy takes the place of its
// original, any file that of a fallback, and the names are unique.
// It opens no file, so a broken one is listed too.
func (l Library) Sources() []Source {
	var sources []Source
	places := map[string]int{}
	add := func(s Source, otherName string) {
		for n := 1; ; n++ {
			if _, taken := places[s.Name]; !taken {
				break
			}
			s.Name = otherName
			if n > 1 {
				s.Name += "-" + strconv.Itoa(n)
			}
		}
		places[s.Name] = len(sources)
		sources = append(sources, s)
	}
	for _, name := range builtinNames() {
		add(Source{Name: name, Origin: OriginBuiltin}, name)
	}
	builtins := len(sources)
	typelerate := filesInAll(l.foldersCalled("typelerate"), OriginTypelerate, "")
	typespeed := filesInAll(l.foldersCalled("typespeed/words"), OriginTypespeed, "words.")
	for _, s := range slices.Concat(typelerate, typespeed) {
		add(s, s.Origin+"-"+s.Name)
	}
	otherGames := len(sources)
	yours := filesIn(l.Dir, OriginYours)
	for _, s := range filesInAll(l.systemFolders(), OriginSystem, "") {
		// The player's file has first claim to a name, even if it is no copy of this one.
		contested := slices.ContainsFunc(yours, func(own Source) bool { return own.Name == s.Name && !own.replaces(s) })
		i, taken := places[s.Name]
		switch {
		case taken && i < builtins && s.replaces(sources[i]):
			sources[i] = s
			continue
		case contested:
			s.Name = OriginSystem + "-" + s.Name
		}
		add(s, OriginSystem+"-"+s.Name)
	}
	system := len(sources)
	for _, s := range yours {
		if i, taken := places[s.Name]; taken && s.replaces(sources[i]) {
			sources[i] = s
		} else {
			add(s, plaintext.Clean(filepath.Base(s.Path)))
		}
	}
	return slices.Concat(sources[:builtins], fallbacks(sources), sources[system:], sources[otherGames:system], sources[builtins:otherGames])
}

// replaces reports whether the file s is a copy of original, which has
// the same name. A spreadsheet that happens to be called english.csv is not.
func (s Source) replaces(original Source) bool {
	kind := func(path string) string {
		return strings.TrimSuffix(strings.ToLower(wordfiles.Extension(path)), ".txt")
	}
	return original.Origin != s.Origin && original.Origin != OriginYours && kind(s.Path) == kind(original.Path)
}

// foldersCalled returns the path of a folder within each data folder.
func (l Library) foldersCalled(name string) []string {
	var folders []string
	for _, dir := range l.DataDirs {
		if folder := filepath.Join(dir, name); dir != "" && folder != l.Dir {
			folders = append(folders, folder)
		}
	}
	return folders
}

func (l Library) systemFolders() []string { return l.foldersCalled("typelane/wordfiles") }

// filesInAll lists the files whose names have a prefix. As XDG has it, a file
// in an earlier folder hides one of the same name in a later folder.
func filesInAll(folders []string, origin, prefix string) []Source {
	var sources []Source
	seen := map[string]bool{}
	for _, folder := range folders {
		for _, s := range filesIn(folder, origin) {
			if name := filepath.Base(s.Path); strings.HasPrefix(name, prefix) && !seen[name] {
				seen[name] = true
				sources = append(sources, s)
			}
		}
	}
	return sources
}

// filesIn lists a folder, without dot files, editors' backups and locks, folders, or pipes
// that would block whoever reads them.
func filesIn(dir, origin string) []Source {
	if dir == "" {
		return nil
	}
	entries, _ := os.ReadDir(dir) // Most of these folders don't exist.
	var sources []Source
	for _, entry := range entries {
		name, kind := entry.Name(), entry.Type()
		path := filepath.Join(dir, name)
		if kind&fs.ModeSymlink != 0 {
			kind = 0 // A broken link is listed, so that its error shows.
			if info, err := os.Stat(path); err == nil {
				kind = info.Mode()
			}
		}
		if kind.IsRegular() && !isHidden(name) {
			sources = append(sources, Source{wordfiles.Stem(name), path, origin})
		}
	}
	return sources
}

func isHidden(fileName string) bool {
	return strings.HasPrefix(fileName, ".") || strings.HasSuffix(fileName, "~") || strings.HasPrefix(fileName, "~$")
}
