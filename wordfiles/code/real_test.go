package code

import (
	"go/ast"
	"go/build"
	"go/parser"
	"go/token"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
)

func TestSnippetsOfGosLibraryAreWholeToItsParser(t *testing.T) {
	root := filepath.Join(build.Default.GOROOT, "src")
	tree := mustOpen(t, root)
	for seed := range uint64(200) {
		snippet, err := tree.Snippet(seed, nil)
		if err != nil {
			t.Fatal(err)
		}
		checkLayout(t, snippet)
		name, number, _ := strings.Cut(snippet.Place, ":")
		if extension(name) != "go" {
			continue // there is some C too
		}
		files := token.NewFileSet()
		file, err := parser.ParseFile(files, filepath.Join(root, name), nil, parser.ParseComments|parser.SkipObjectResolution)
		if err != nil {
			t.Fatal(err)
		}
		first, _ := strconv.Atoi(number)
		last, whole := first+strings.Count(snippet.Text, "\n"), false
		for node := range ast.Preorder(file) {
			switch node.(type) {
			case ast.Stmt, ast.Decl:
				whole = whole || files.PositionFor(node.Pos(), false).Line == first && files.PositionFor(node.End(), false).Line == last
			}
		}
		if !whole || ast.IsGenerated(file) {
			t.Errorf("%s:\n%s", snippet.Place, snippet.Text)
		}
	}
}
