package main

import (
	"strings"
)

// Isolated mode without the site module keeps out installed packages and the
// built-ins that only the interactive prompt has.
const pythonNames = `
import builtins, keyword, sys
names = [*keyword.kwlist, *keyword.softkwlist, *sys.stdlib_module_names]
names += [n for n in dir(builtins) if n.islower()]
print(*(n for n in names if not n.startswith("_")))`

func generatePython(from sources) []file {
	words := sortedSet(strings.Fields(output(from.python, "-I", "-S", "-c", pythonNames)))
	library := output(from.python, "-c", `import sysconfig; print(sysconfig.get_path("stdlib"))`)
	return []file{
		wordfile("python", "Python keywords and standard library", words),
		notice("python", "The python wordfile: Python", read(library, "LICENSE.txt")),
	}
}
