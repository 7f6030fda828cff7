package code

import (
	"path"
	"strings"
)

// shape is how a language marks its blocks.
type shape uint8

const (
	// anyShape allows braces, indentation and closing words, for a language that is not known to keep to one.
	anyShape shape = iota
	braces
	colons
)

// syntax is as much of a language as it takes to tell code from strings and comments. The fields that are strings
// hold words with spaces between them.
type syntax struct {
	shape shape
	// lineComments start a comment that ends with its line, and blockComments are pairs of an opening and an end.
	lineComments, blockComments string
	// clauses carry a block on at its own indentation.
	clauses string
	// primes tells that ' may stand alone, as in a lifetime, so that it only ever quotes one character.
	primes bool
	// longStrings may span lines in plain double quotes, and rawBackticks have no escapes.
	longStrings, rawBackticks bool
	// scripted code has /patterns/ and `${templates}`.
	scripted bool
	// semicolons end each statement, so a line without one may be the start of a function's head.
	semicolons bool
}

const (
	braceClauses = "else catch finally where"
	wordClauses  = "else elif elsif elseif except catch finally rescue ensure when of then do where"
)

func syntaxOf(name string) syntax {
	s := syntax{shape: braces, lineComments: "//", blockComments: "/* */", clauses: braceClauses}
	worded := syntax{lineComments: "#", clauses: wordClauses}
	switch extension(name) {
	case "go":
		s.rawBackticks, s.clauses = true, ""
	case "js", "jsx", "mjs", "cjs", "ts", "tsx", "mts", "cts", "vue", "svelte":
		s.scripted, s.clauses = true, "else catch finally"
	case "c", "h", "cc", "cpp", "cxx", "hh", "hpp", "hxx", "cu", "java", "cs":
		s.semicolons = true
	case "rs":
		s.primes, s.longStrings = true, true
	case "kt", "kts", "swift", "dart", "zig", "groovy", "gradle", "scss", "less":
	case "css":
		s.lineComments = ""
	case "php":
		s.lineComments, s.clauses = "// #", "else elseif catch finally"
	case "py", "pyi", "pyw", "pyx", "gd", "bzl":
		s = syntax{shape: colons, lineComments: "#", clauses: "else elif except finally"}
	case "rb", "rake", "cr", "ex", "exs", "jl", "nim", "sh", "bash", "zsh", "fish", "pl", "pm", "r", "ps1", "tcl":
		s = worded
	case "lua", "sql":
		s = syntax{lineComments: "--", blockComments: "--[[ ]] /* */", clauses: wordClauses}
	case "hs", "elm", "purs":
		s = syntax{lineComments: "--", blockComments: "{- -}", primes: true}
	case "ml", "fs":
		s = syntax{lineComments: "//", blockComments: "(* *)", clauses: "else with |", primes: true}
	case "lisp", "el", "scm", "rkt", "clj", "cljs":
		s = syntax{lineComments: ";", primes: true, longStrings: true}
	default:
		s.shape, s.lineComments, s.clauses = anyShape, "// #", wordClauses
	}
	return s
}

// extension returns a file's extension in lower case, without the dot.
func extension(name string) string { return strings.ToLower(strings.TrimPrefix(path.Ext(name), ".")) }

// among reports whether a word is one of a list with spaces between them.
func among(word, list string) bool {
	for other := range strings.SplitSeq(list, " ") {
		if other == word {
			return word != ""
		}
	}
	return false
}

func inWord(c rune) bool {
	return c == '_' || c >= 'a' && c <= 'z' || c >= 'A' && c <= 'Z' || c >= '0' && c <= '9' || c >= 0x80
}

// firstWord returns the word that code starts with, or else its first character.
func firstWord(code string) string {
	end := len(code) - len(strings.TrimLeftFunc(code, inWord))
	return code[:min(max(end, 1), len(code))]
}

// lastWord returns the word that code ends with, or else its last character.
func lastWord(code string) string {
	start := len(strings.TrimRightFunc(code, inWord))
	return code[max(min(start, len(code)-1), 0):]
}
