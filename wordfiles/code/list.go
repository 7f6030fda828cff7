package code

import (
	"os"
	"path"
	"path/filepath"
)

// maxEntries bounds the listing of a whole home folder or disk.
const maxEntries = 200_000

// list returns the files below a folder that may be the player's own code, with slashes and in a fixed order. It goes
// level by level, so that a listing that is cut short has some of every part. It follows no link, so it cannot loop.
func list(root, home string) ([]string, error) {
	ignored := ignoresFor(root, home)
	var files []string
	seen := 0
	for folders := []string{"."}; len(folders) > 0 && seen < maxEntries; folders = folders[1:] {
		folder, onDisk := folders[0], filepath.Join(root, folders[0])
		entries, err := os.ReadDir(onDisk)
		if err != nil && folder == "." {
			return nil, err
		}
		seen += len(entries)
		if folder != "." && isToolsFolder(entries) {
			continue
		}
		if has(entries, ".git") {
			ignored.add(filepath.Join(onDisk, ".git", "info", "exclude"), folder)
		}
		if has(entries, ".gitignore") {
			ignored.add(filepath.Join(onDisk, ".gitignore"), folder)
		}
		for _, entry := range entries {
			switch name := path.Join(folder, entry.Name()); {
			case entry.IsDir() && !isForeignFolder(entry.Name()) && !ignored.match(name, true):
				folders = append(folders, name)
			case entry.Type().IsRegular() && mayBeCode(entry.Name()) && !ignored.match(name, false):
				files = append(files, name)
			}
		}
	}
	return files, nil
}
