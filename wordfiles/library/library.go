// Package library finds wordfiles, remembers how each is to be read, and changes them so that it can be undone.
package library

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"typelane/input"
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
	for _, s := range l.otherGamesFiles() {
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

func (l Library) otherGamesFiles() []Source {
	return slices.Concat(
		filesInAll(l.foldersCalled("typelerate"), OriginTypelerate, ""),
		filesInAll(l.foldersCalled("typespeed/words"), OriginTypespeed, "words."))
}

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
			kind = 0 // a broken link is listed, so that its error shows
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

// Find returns the wordfile with that name, or else at that path. What has a
// slash is a path, unless it is a name such as "Unit 1/2". If there is none, the error matches [fs.ErrNotExist],
// and lists the nearest names.
func (l Library) Find(nameOrPath string) (Source, error) {
	if slices.Contains(builtinNames(), nameOrPath) && !l.mayHaveCopy(nameOrPath) {
		return Source{Name: nameOrPath, Origin: OriginBuiltin}, nil
	}
	file := Source{wordfiles.Stem(filepath.Base(nameOrPath)), nameOrPath, OriginFile}
	_, err := os.Stat(nameOrPath)
	if err == nil && looksLikePath(nameOrPath) {
		return file, nil
	}
	if isNameWithSlash(nameOrPath) {
		if named, unknown := l.Find(WithoutSlashes(nameOrPath)); unknown == nil && named.Origin == OriginYours {
			return named, nil
		}
	}
	if hasSlash(nameOrPath) {
		return Source{}, wordfiles.InFile(nameOrPath, err)
	}

	sources := l.Sources()
	if i := slices.IndexFunc(sources, func(s Source) bool { return s.Name == nameOrPath }); i >= 0 {
		return sources[i], nil
	}
	if err == nil {
		return file, nil
	}
	names := make([]string, len(sources))
	for i, s := range sources {
		if s.resembles(nameOrPath) {
			return s, nil
		}
		names[i] = s.Name
	}
	return Source{}, &unknownError{nameOrPath, input.Suggest(wordfiles.Stem(nameOrPath), names)}
}

// resembles reports whether name is the source's in any case, or is that of its file.
func (s Source) resembles(name string) bool {
	return strings.EqualFold(s.Name, name) || s.Path != "" && filepath.Base(s.Path) == name
}

// Absolute returns a form of nameOrPath that means the same wordfile in any
// working folder, even if the file is still to be made. A name stays as it is.
func (l Library) Absolute(nameOrPath string) string {
	source, err := l.Find(nameOrPath)
	if source.Origin == OriginFile || err != nil && looksLikePath(nameOrPath) {
		if absolute, err := filepath.Abs(nameOrPath); err == nil {
			return absolute
		}
	}
	return nameOrPath
}

// Own is Absolute for a player who has no working folder in mind: a new file name, such as spanish.csv, means a
// file in their own folder.
func (l Library) Own(nameOrPath string) string {
	if isNameWithSlash(nameOrPath) {
		nameOrPath = WithoutSlashes(nameOrPath)
	}
	if _, err := l.Find(nameOrPath); err != nil && l.Dir != "" && !hasSlash(nameOrPath) && looksLikePath(nameOrPath) {
		return filepath.Join(l.Dir, nameOrPath)
	}
	return l.Absolute(nameOrPath)
}

// mayHaveCopy reports whether a file might replace a built-in wordfile. Asking
// is quicker than listing every folder, which most launches can then skip.
func (l Library) mayHaveCopy(name string) bool {
	exists := func(path string) bool {
		_, err := os.Lstat(path)
		return !errors.Is(err, fs.ErrNotExist)
	}
	return slices.ContainsFunc(append(l.systemFolders(), l.Dir), func(dir string) bool {
		path := filepath.Join(dir, name)
		return dir != "" && exists(dir) && slices.ContainsFunc([]string{path + ".txt", path + ".TXT", path}, exists)
	})
}

func hasSlash(name string) bool { return strings.ContainsAny(name, "/"+string(filepath.Separator)) }

// isNameWithSlash tells "Unit 1/2" from a path, which starts at the root, the home or a dot, or in a folder that exists.
func isNameWithSlash(text string) bool {
	if !hasSlash(text) || filepath.IsAbs(text) || strings.ContainsAny(text[:1], `./\~`) || hasSlash(text[len(text)-1:]) {
		return false
	}
	first, _, _ := strings.Cut(filepath.ToSlash(text), "/")
	_, err := os.Lstat(first)
	return err != nil
}

// WithoutSlashes returns the name that is given to a list in place of one that no file can have.
func WithoutSlashes(name string) string {
	return strings.Join(strings.FieldsFunc(name, func(r rune) bool { return r == '/' || r == '\\' }), "-")
}

func looksLikePath(name string) bool { return hasSlash(name) || wordfiles.Extension(name) != "" }

type unknownError struct{ name, suggestion string }

func (e *unknownError) Error() string {
	return plaintext.Clean(fmt.Sprintf(`no wordfile or file is called "%s": %s`, e.name, e.suggestion))
}

func (e *unknownError) Unwrap() error { return fs.ErrNotExist }

// own returns the source for a new file in the player's folder.
func (l Library) own(name, fileName string) (Source, error) {
	if l.Dir == "" {
		return Source{}, errors.New("there is no folder for your wordfiles; set HOME or XDG_DATA_HOME")
	}
	if name == "" || name == "-" || name != plaintext.Clean(name) || isHidden(name) || strings.ContainsAny(name, `/\`) || !filepath.IsLocal(fileName) {
		return Source{}, wordfiles.Errorf("%s cannot name a wordfile", wordfiles.Excerpt(name)).
			With(wordfiles.Advice("choose a name with no slash, no dot at its start, and no ~ at either end"))
	}
	return Source{name, filepath.Join(l.Dir, fileName), OriginYours}, nil
}
