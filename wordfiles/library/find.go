package library

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"typelane/input"
	"typelane/wordfiles"
	"typelane/wordfiles/plaintext"
)

// Find returns the wordfile with that name, or else at that path. What has a
// slash is a path, unless it is a name such as "Unit 1/2". If there is none, the error matches [fs.ErrNotExist],
// and lists the nearest names.
func (l Library) Find(nameOrPath string) (Source, error) {
	if slices.Contains(builtinNames(), nameOrPath) && !l.mayHaveCopy(nameOrPath) {
		return Source{Name: nameOrPath, Origin: OriginBuiltin}, nil
	}
	file := fileAt(nameOrPath)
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
