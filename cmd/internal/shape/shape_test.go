package shape

import (
	"bytes"
	"encoding/json"
	"go/importer"
	"go/token"
	"go/types"
	"io"
	"os"
	"os/exec"
	"slices"
	"strings"
	"testing"
)

type listed struct {
	ImportPath, Name, Export string
	Imports                  []string
}

func (p listed) ours() bool { return strings.HasPrefix(p.ImportPath, "typelane/") }

func packages(t *testing.T) []listed {
	out, err := exec.Command("go", "list", "-deps", "-export", "-json=ImportPath,Name,Export,Imports", "typelane/...").Output()
	if err != nil {
		t.Fatal(err)
	}
	var all []listed
	for decoder := json.NewDecoder(bytes.NewReader(out)); decoder.More(); {
		var p listed
		if err := decoder.Decode(&p); err != nil {
			t.Fatal(err)
		}
		all = append(all, p)
	}
	return all
}

// layer returns how far down a package is.
func layer(path string) int {
	layers := []string{"cmd", "scene", "board", "engine", "wordfiles", "persist", "input"}
	if path == "typelane/engine/cell" {
		return len(layers)
	}
	return slices.Index(layers, strings.Split(path, "/")[1])
}

func TestImportsPointDown(t *testing.T) {
	for _, p := range slices.DeleteFunc(packages(t), func(p listed) bool { return !p.ours() }) {
		if layer(p.ImportPath) < 0 {
			t.Errorf("%s is in no layer", p.ImportPath)
		}
		for _, path := range p.Imports {
			upward := strings.HasPrefix(path, "typelane/") && layer(path) < layer(p.ImportPath)
			terminal := strings.Contains(path, "/tcell") && p.ImportPath != "typelane/engine/term"
			impure := strings.HasPrefix(p.ImportPath, "typelane/board") &&
				slices.Contains([]string{"os", "time", "typelane/engine", "typelane/persist"}, path)
			if upward || terminal || impure {
				t.Errorf("%s imports %s", p.ImportPath, path)
			}
		}
	}
}

func importerOf(all []listed) types.Importer {
	return importer.ForCompiler(token.NewFileSet(), "gc", func(path string) (io.ReadCloser, error) {
		return os.Open(all[slices.IndexFunc(all, func(p listed) bool { return p.ImportPath == path })].Export)
	})
}
