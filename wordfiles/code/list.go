package code

import (
	"os"
	"path"
	"path/filepath"

	"github.com/git-pkgs/gitignore"
)

// maxEntries bounds the listing of a whole home folder or disk.
const maxEntries = 200_000

// list returns the files below a folder that may be the player's own code, with slashes and in a fixed order. It goes
// level by level, so that a listing that is cut short has some of every part. It follows no link, so it cannot loop.
func list(root string) ([]string, error) {
	type visit struct {
		folder string
		outer  ignores
	}
	var files []string
	seen := 0
	for queue := []visit{{".", ignores{patterns: &gitignore.Matcher{}}}}; len(queue) > 0 && seen < maxEntries; queue = queue[1:] {
		folder := queue[0].folder
		entries, err := os.ReadDir(filepath.Join(root, folder))
		if err != nil && folder == "." {
			return nil, err
		}
		seen += len(entries)
		if folder != "." && isToolsFolder(entries) {
			continue
		}
		ignored := queue[0].outer.enter(root, folder, entries)
		for _, entry := range entries {
			switch name := path.Join(folder, entry.Name()); {
			case entry.IsDir() && !isForeignFolder(entry.Name()) && !ignored.match(name, true):
				queue = append(queue, visit{name, ignored})
			case entry.Type().IsRegular() && mayBeCode(entry.Name()) && !ignored.match(name, false):
				files = append(files, name)
			}
		}
	}
	return files, nil
}
