package main

import (
	"path/filepath"
	"strings"
)

// Isolated mode without the site module keeps out installed packages and the
// built-ins that only the interactive prompt has.
const pythonNames = `
import builtins, keyword, sys
names = [*keyword.kwlist, *keyword.softkwlist, *sys.stdlib_module_names]
names += [n for n in dir(builtins) if n.islower()]
print(*(n for n in names if not n.startswith("_")))`

func generatePython(from sources) ([]file, error) {
	names, err := output(from.python, "-I", "-S", "-c", pythonNames)
	if err != nil {
		return nil, err
	}
	library, err := output(from.python, "-c", `import sysconfig; print(sysconfig.get_path("stdlib"))`)
	if err != nil {
		return nil, err
	}
	licence, err := notice("python", "The python wordfile: Python", filepath.Join(strings.TrimSpace(library), "LICENSE.txt"))
	words := sortedSet(strings.Fields(names))
	return []file{wordfile("python", "Python keywords and standard library", words), licence}, err
}
