package shape

import (
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

// forEachGoFile parses the files of every system and build tag, but not those of package testenv.
func forEachGoFile(t *testing.T, visit func(*token.FileSet, *ast.File)) {
	positions, files := token.NewFileSet(), 0
	err := filepath.WalkDir(root, func(path string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
			return err
		case slices.Contains([]string{".git", "dist", "testenv"}, entry.Name()) && entry.IsDir():
			return fs.SkipDir
		case filepath.Ext(path) != ".go":
			return nil
		}
		file, err := parser.ParseFile(positions, path, nil, parser.SkipObjectResolution)
		if err == nil {
			files++
			visit(positions, file)
		}
		return err
	})
	if err != nil || files == 0 {
		t.Fatalf("read %d files: %v", files, err)
	}
}

// selectors lists every x.Name under a node, with x as written if it is a plain name.
func selectors(node ast.Node) []string {
	var found []string
	for n := range ast.Preorder(node) {
		if selector, ok := n.(*ast.SelectorExpr); ok {
			owner := ""
			if name, ok := selector.X.(*ast.Ident); ok {
				owner = name.Name
			}
			found = append(found, owner+"."+selector.Sel.Name)
		}
	}
	return found
}

func TestEverySkipFailsWhenAllTestsMustRun(t *testing.T) {
	t.Parallel()
	forEachGoFile(t, func(positions *token.FileSet, file *ast.File) {
		for _, selector := range selectors(file) {
			owner, name, _ := strings.Cut(selector, ".")
			if owner != "testenv" && slices.Contains([]string{"Skip", "Skipf", "SkipNow"}, name) {
				t.Errorf("%s calls %s; use testenv.Skip", positions.File(file.Pos()).Name(), name)
			}
		}
	})
}

func TestNoFuzzTargetSpendsItsTimeMinimizing(t *testing.T) {
	t.Parallel()
	forEachGoFile(t, func(positions *token.FileSet, file *ast.File) {
		for _, declaration := range file.Decls {
			function, ok := declaration.(*ast.FuncDecl)
			if ok && strings.HasPrefix(function.Name.Name, "Fuzz") && !slices.Contains(selectors(function), "testenv.LimitMinimizing") {
				t.Errorf("%s: %s must call testenv.LimitMinimizing", positions.Position(function.Pos()), function.Name.Name)
			}
		}
	})
}
