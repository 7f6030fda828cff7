package merge

import (
	"encoding/json"
	"errors"
	"io/fs"
	"strings"
)

const exportVersion = 1

var (
	errDamaged = errors.New("this export is damaged. Export it again")
	errNewer   = errors.New("this export is from a newer typelane. Import it there")
)

// exportFormat is what the page's backup.js writes.
type exportFormat struct {
	Version int `json:"version"`
	Files   []struct {
		Path   string  `json:"path"`
		Text   *string `json:"text"`
		Base64 []byte  `json:"base64"`
	} `json:"files"`
}

// readExport returns the content of each file in an export, by the path that it had in its page.
func readExport(data []byte) (map[string][]byte, error) {
	var export exportFormat
	err := json.Unmarshal([]byte(strings.TrimPrefix(string(data), "\ufeff")), &export)
	switch {
	case export.Version > exportVersion:
		return nil, errNewer
	case err != nil, export.Version != exportVersion, export.Files == nil:
		return nil, errDamaged
	}
	files := map[string][]byte{}
	for _, file := range export.Files {
		files[file.Path] = file.Base64
		if file.Text != nil {
			files[file.Path] = []byte(*file.Text)
		}
		relative, isAbsolute := strings.CutPrefix(file.Path, "/")
		if !isAbsolute || !fs.ValidPath(relative) || relative == "." || strings.Contains(relative, "\x00") || files[file.Path] == nil {
			return nil, errDamaged
		}
	}
	return files, nil
}
