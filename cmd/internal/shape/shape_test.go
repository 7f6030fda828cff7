package shape

import (
	"bytes"
	"encoding/json"
	"flag"
	"fmt"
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

var update = flag.Bool("update", false, "add new names to testdata/api.txt")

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
			terminal := strings.Contains(path, "/tcell") && p.ImportPath != "typelane/engine"
			impure := strings.HasPrefix(p.ImportPath, "typelane/board") &&
				slices.Contains([]string{"os", "time", "typelane/engine", "typelane/persist"}, path)
			if upward || terminal || impure {
				t.Errorf("%s imports %s", p.ImportPath, path)
			}
		}
	}
}

// describe lists a name, and the fields and methods that come with it, also through an alias for an internal type.
func describe(object types.Object) []string {
	short := func(p *types.Package) string { return p.Name() }
	name := object.Pkg().Path() + "." + object.Name()
	if constant, ok := object.(*types.Const); ok {
		return []string{fmt.Sprintf("%s %s = %s", name, types.TypeString(object.Type(), short), constant.Val())}
	}
	if _, isType := object.(*types.TypeName); !isType {
		return []string{name + " " + types.TypeString(object.Type(), short)}
	}
	actual := types.Unalias(object.Type())
	fields, isStruct := actual.Underlying().(*types.Struct)
	if !isStruct {
		return append(methods(name, actual, short), name+" type "+types.TypeString(actual.Underlying(), short))
	}
	lines := append(methods(name, actual, short), name+" type struct")
	for i := range fields.NumFields() {
		if field := fields.Field(i); field.Exported() {
			lines = append(lines, strings.TrimSpace(fmt.Sprintf("%s.%s %s %s", name, field.Name(), types.TypeString(field.Type(), short), fields.Tag(i))))
		}
	}
	return lines
}

func methods(name string, of types.Type, qualify types.Qualifier) []string {
	var lines []string
	for method := range types.NewMethodSet(types.NewPointer(of)).Methods() {
		if method.Obj().Exported() {
			lines = append(lines, name+"."+method.Obj().Name()+" "+types.TypeString(method.Type(), qualify))
		}
	}
	return lines
}

func importerOf(all []listed) types.Importer {
	return importer.ForCompiler(token.NewFileSet(), "gc", func(path string) (io.ReadCloser, error) {
		return os.Open(all[slices.IndexFunc(all, func(p listed) bool { return p.ImportPath == path })].Export)
	})
}

func api(t *testing.T) []string {
	all := packages(t)
	load := importerOf(all)
	var lines []string
	for _, p := range all {
		if !p.ours() || p.Name == "main" || strings.Contains(p.ImportPath, "/internal") {
			continue
		}
		loaded, err := load.Import(p.ImportPath)
		if err != nil {
			t.Fatal(err)
		}
		for _, name := range loaded.Scope().Names() {
			if object := loaded.Scope().Lookup(name); object.Exported() {
				lines = append(lines, describe(object)...)
			}
		}
	}
	slices.Sort(lines)
	return lines
}

func TestTheExportedAPIIsAsListed(t *testing.T) {
	const path = "testdata/api.txt"
	text, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	promised, now := strings.FieldsFunc(string(text), func(r rune) bool { return r == '\n' || r == '\r' }), api(t)
	for _, line := range promised {
		if !slices.Contains(now, line) {
			t.Errorf("gone or changed, which breaks programs: %s", line)
		}
	}
	if *update && !t.Failed() {
		if err := os.WriteFile(path, []byte(strings.Join(now, "\n")+"\n"), 0o644); err != nil {
			t.Fatal(err)
		}
		return
	}
	for _, line := range now {
		if strings.Contains(line, "tcell.") {
			t.Errorf("a tcell type is exported: %s", line)
		} else if !slices.Contains(promised, line) {
			t.Errorf("new; run this test with -update to promise it for good: %s", line)
		}
	}
}
