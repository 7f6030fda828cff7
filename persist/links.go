package persist

import (
	"os"
	"path/filepath"
)

// maxLinks is how many symbolic links are followed before they are taken for a loop.
const maxLinks = 40

// resolve returns the path that a file has once all symbolic links are followed. The file and its folders need not
// exist yet, so a dangling link resolves to the file that it is waiting for.
func resolve(path string) string {
	followed := 0
	var follow func(path string) string
	follow = func(path string) string {
		if target, err := filepath.EvalSymlinks(path); err == nil {
			return target
		}
		dir, name := filepath.Split(path)
		if len(dir) > len(filepath.VolumeName(dir))+1 {
			dir = follow(dir[:len(dir)-1])
		}
		path = filepath.Join(dir, name)
		target, err := os.Readlink(path)
		if err != nil || followed == maxLinks {
			return path
		}
		followed++
		if dir != "" && !filepath.IsAbs(target) {
			// Join would drop a ".." together with the link before it.
			target = dir + string(filepath.Separator) + target
		}
		return follow(target)
	}
	if path == "" {
		return ""
	}
	return follow(path)
}

// RealPath is absolute and free of links, as far as the file system allows.
func RealPath(path string) string {
	if path == "" {
		return ""
	}
	absolute, err := filepath.Abs(path)
	if err != nil {
		return resolve(path)
	}
	return resolve(absolute)
}
