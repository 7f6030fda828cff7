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
	"sync"
	"testing"
)

type listed struct {
	ImportPath, Export string
	Imports            []string
}

func goList(arguments ...string) (all []listed, err error) {
	out, err := exec.Command("go", append([]string{"list", "-json=ImportPath,Export,Imports"}, arguments...)...).Output()
	for decoder := json.NewDecoder(bytes.NewReader(out)); err == nil && decoder.More(); {
		all = append(all, listed{})
		err = decoder.Decode(&all[len(all)-1])
	}
	return all, err
}

var listPackages = sync.OnceValues(func() ([]listed, error) { return goList("typelane/...") })

// packages returns those of the module.
func packages(t *testing.T) []listed {
	all, err := listPackages()
	if err != nil || len(all) == 0 {
		t.Fatalf("listed %d packages: %v", len(all), err)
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
	t.Parallel()
	for _, p := range packages(t) {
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

// screenImporter loads the screens and what they import. Nothing else is compiled for it.
func screenImporter(t *testing.T) types.Importer {
	all, err := goList("-deps", "-export", "typelane/scene")
	if err != nil {
		t.Fatal(err)
	}
	return importer.ForCompiler(token.NewFileSet(), "gc", func(path string) (io.ReadCloser, error) {
		return os.Open(all[slices.IndexFunc(all, func(p listed) bool { return p.ImportPath == path })].Export)
	})
}
