package shape

import (
	"fmt"
	"go/ast"
	"go/build"
	"go/parser"
	"go/token"
	"go/types"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

const playerPackage = "typelane/scene/player"

// harmlessImports is all that a screen may import. Whatever is added here must not reach a file or the process, unless
// the names that do are listed in outsideNames.
var harmlessImports = []string{
	"bufio", "cmp", "context", "errors", "fmt", "io", "iter", "maps", "math", "path/filepath", "slices", "strconv", "strings", "time",
	"unicode", "unicode/utf8",
	"typelane/board", "typelane/board/career", "typelane/board/daily", "typelane/board/deck", "typelane/board/game", "typelane/board/keyboard", "typelane/board/learn", "typelane/board/syllabus", "typelane/board/typing", "typelane/board/view/shooter",
	"typelane/engine", "typelane/engine/cell", "typelane/engine/crash", "typelane/engine/ui", "typelane/input",
	"typelane/persist/history", "typelane/scene/config", "typelane/scene/gradebook", "typelane/scene/keeper", "typelane/scene/lists", "typelane/scene/match", "typelane/scene/menu", "typelane/scene/play", playerPackage, "typelane/scene/room",
	"typelane/scene/screen", "typelane/scene/widget", "typelane/wordfiles", "typelane/wordfiles/edit", "typelane/wordfiles/library", "typelane/wordfiles/marking",
}

// outsideNames are the starts of the full names of functions that reach a file or the process.
var outsideNames = []string{
	"fmt.Print", "fmt.Scan", "time.Now", "time.Since", "time.Until", "time.Sleep",
	"path/filepath.Abs", "path/filepath.EvalSymlinks", "path/filepath.Glob", "path/filepath.Walk",
	"typelane/engine.Run", "typelane/engine.Unicode", "typelane/scene/config.Defaults", "typelane/scene/config.Load",
	"(typelane/wordfiles/library.Library)", "(typelane/wordfiles/library.Source)", "typelane/persist", "(typelane/persist.",
	playerPackage + ".ProcessEnvironment", "typelane/scene/gradebook.Read", "typelane/scene/keeper.", "(*typelane/scene/keeper.Keeper)",
}

// waitingMethods are the player's methods that wait for the disk, which only the launch and line mode may do.
var waitingMethods = []string{
	"Saves).Flush", "Saves).SaveAll", "Saves).Survey", "Saves).ClassicOnly", "Deal).Wait", "Work).Wait", "Library).ReadInput", "Drops).Inspect",
	"Drops).Discard", "Library).OpenCode", "Editor).UndoNow",
	"Player).Close", "Party).OpenNow",
}

// screenFaults checks a package of screens, with any extra source as one more file.
func screenFaults(t *testing.T, load types.Importer, folder, extra string) (faults []string) {
	described, err := build.ImportDir(filepath.Join(root, folder), 0)
	if err != nil {
		t.Fatal(err)
	}
	positions := token.NewFileSet()
	var files []*ast.File
	parse := func(name, source string) {
		file, err := parser.ParseFile(positions, name, source, 0)
		if err != nil {
			t.Fatal(err)
		}
		files = append(files, file)
	}
	for _, name := range described.GoFiles {
		parse(name, read(t, filepath.Join(described.Dir, name)))
	}
	parse("extra.go", "package "+described.Name+"\n"+extra)
	info := &types.Info{Uses: map[*ast.Ident]types.Object{}, Types: map[ast.Expr]types.TypeAndValue{}}
	if _, err := (&types.Config{Importer: load}).Check(folder, positions, files, info); err != nil {
		t.Fatal(err)
	}
	for _, file := range files {
		for _, declaration := range file.Decls {
			place := place{file: positions.Position(file.Pos()).Filename, owner: ownerOf(declaration), info: info}
			ast.Inspect(declaration, func(node ast.Node) bool {
				if fault := place.fault(node); fault != "" {
					faults = append(faults, fmt.Sprintf("%s: %s", positions.Position(node.Pos()), fault))
				}
				return true
			})
		}
	}
	return faults
}

// ownerOf names the type that a declaration defines or is a method of, or else its function, or else its keyword.
func ownerOf(declaration ast.Decl) string {
	if function, ok := declaration.(*ast.FuncDecl); ok {
		if function.Recv != nil {
			return types.ExprString(function.Recv.List[0].Type)
		}
		return function.Name.Name
	}
	general := declaration.(*ast.GenDecl)
	if general.Tok == token.TYPE {
		return general.Specs[0].(*ast.TypeSpec).Name.Name
	}
	return general.Tok.String()
}

// place is a declaration in a package of screens.
type place struct {
	file, owner string
	info        *types.Info
}

func (p place) fault(node ast.Node) string {
	launch := p.file == "launch.go"
	switch node := node.(type) {
	case *ast.ImportSpec:
		path := strings.Trim(node.Path.Value, `"`)
		forLaunchFields := launch && path == "typelane/persist"
		if !slices.Contains(harmlessImports, path) && !forLaunchFields {
			return "imports " + path
		}
	case *ast.StructType:
		for _, field := range node.Fields.List {
			name := p.typeOf(field.Type)
			if field.Names == nil && (strings.HasPrefix(name, playerPackage) || strings.HasSuffix(name, ".Screens")) {
				return "embeds " + name
			}
		}
	case *ast.Ident:
		if function, ok := p.info.Uses[node].(*types.Func); ok {
			return p.callFault(function.FullName())
		}
	}
	expression, ok := node.(ast.Expr)
	if ok && p.typeOf(expression) == playerPackage+".Player" && !launch && !slices.Contains([]string{"Screens", "Opener", "For", "runPlain"}, p.owner) {
		return "has the whole player"
	}
	return ""
}

func (p place) callFault(name string) string {
	startsWithAny := func(prefix string, starts []string) bool {
		return slices.ContainsFunc(starts, func(start string) bool { return strings.HasPrefix(name, prefix+start) })
	}
	switch {
	case startsWithAny("", outsideNames) && !slices.Contains([]string{"Menu", "Play", "Plain", "Host", "Undo"}, p.owner):
		return "reaches outside through " + name
	case startsWithAny("(*"+playerPackage+".", waitingMethods) && p.file != "launch.go" && p.file != "plain.go":
		return "waits for the disk in " + name
	}
	return ""
}

// typeOf names the type of an expression, or what it points to. Writing out the types that have no name would be slow.
func (p place) typeOf(expression ast.Expr) string {
	found := p.info.Types[expression].Type
	if pointer, ok := found.(*types.Pointer); ok {
		found = pointer.Elem()
	}
	if named, ok := types.Unalias(found).(*types.Named); ok {
		return named.String()
	}
	return ""
}

func TestScreensTouchNoFileAndHoldOnlyPartsOfAPlayer(t *testing.T) {
	t.Parallel()
	load := screenImporter(t)
	for _, folder := range []string{"scene", "scene/lists", "scene/menu", "scene/play", "scene/screen", "scene/widget"} {
		for _, fault := range screenFaults(t, load, folder, "") {
			t.Errorf("%s/%s", folder, fault)
		}
	}
	const importPlayer = `import "` + playerPackage + `"; `
	for source, want := range map[string]string{
		`import "os"; var _ = os.Args`:                                       "imports os",
		`import "typelane/persist"; var _ = persist.Read`:                    "imports typelane/persist",
		`import "typelane/wordfiles/library"; var _ = library.Source{}.Load`: "reaches outside",
		`import "typelane/engine"; func f() { engine.Unicode() }`:            "reaches outside",
		`func (s *play) f() { s.saves.Flush() }`:                             "waits for the disk",
		`func (s *play) f() { s.open.Player.Keys.Reset() }`:                  "has the whole player",
		importPlayer + `type newScreen struct{ whole *player.Player }`:       "has the whole player",
		importPlayer + `type newScreen struct{ *player.Saves }`:              "embeds",
		`type newScreen struct{ Screens }`:                                   "embeds",
	} {
		if faults := screenFaults(t, load, "scene/play", source); !strings.Contains(strings.Join(faults, "\n"), want) {
			t.Errorf("the check finds only %q in: %s", faults, source)
		}
	}
}
