package main

import (
	"go/token"
	"go/types"
	"path"
	"slices"
	"strings"
)

func generateGo(sources) []file {
	return []file{
		wordfile("go", "Go keywords and standard library", goWords(strings.Fields(output("go", "list", "std")))),
		notice("go", "The go wordfile: Go", read(output("go", "env", "GOROOT"), "LICENSE")),
	}
}

// goWords lists the keywords, the predeclared names, and the names by which
// code refers to the public packages among importPaths.
func goWords(importPaths []string) []string {
	words := types.Universe.Names()
	for t := token.ILLEGAL; t <= token.TILDE; t++ {
		if t.IsKeyword() {
			words = append(words, t.String())
		}
	}
	for _, importPath := range importPaths {
		parts := strings.Split(importPath, "/")
		if !slices.Contains(parts, "internal") && !slices.Contains(parts, "vendor") {
			words = append(words, path.Base(strings.TrimSuffix(importPath, "/v2")))
		}
	}
	return sortedSet(words)
}
