package main

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
)

var (
	rustKeyword   = regexp.MustCompile(`(?m)^#\[doc\(keyword = "(\w+)"\)\]`)
	rustPrimitive = regexp.MustCompile(`(?m)^#\[(?:doc\(primitive|rustc_doc_primitive) = "(\w+)"`)
	// An item at the top level of a file, with the attributes above it.
	rustExport = regexp.MustCompile(`(?m)^((?:#\[[^\]]*\].*\n)*)pub (?:mod (\w+)|use ([^;]+);)`)
	// What leads up to a name. An enum whose variants are listed is a name itself.
	rustPath = regexp.MustCompile(`\b[a-z_0-9]+::|r#`)
	rustName = regexp.MustCompile(`\w+`)
)

func generateRust(from sources) []file {
	var source strings.Builder
	for _, name := range []string{"keyword_docs.rs", "primitive_docs.rs", "lib.rs", "prelude/v1.rs", "collections/mod.rs"} {
		source.WriteString(read(from.rust, "library/std/src", name))
	}
	words := rustWords(source.String())
	if !slices.Contains(words, "fn") || !slices.Contains(words, "Vec") {
		checkSource(fmt.Errorf("%s does not have the layout of Rust 1.63's library", from.rust))
	}
	// The rest of the notice is about LLVM and other code that no word comes from.
	own, _, _ := strings.Cut(read(from.rust, "COPYRIGHT"), "The Rust Project includes packages written by third parties")
	licence := notice("rust", "The rust wordfile: Rust", own)
	return []file{wordfile("rust", "Rust keywords and standard library", words), licence}
}

// rustWords lists the keywords and primitives that source documents, and the
// names that it exports, unless they are marked unstable.
func rustWords(source string) []string {
	var words []string
	for _, documented := range []*regexp.Regexp{rustKeyword, rustPrimitive} {
		for _, match := range documented.FindAllStringSubmatch(source, -1) {
			// The documentation spells Self as SelfTy, to keep its page apart from self's.
			words = append(words, strings.TrimSuffix(match[1], "Ty"))
		}
	}
	for _, match := range rustExport.FindAllStringSubmatch(source, -1) {
		attributes, names := match[1], match[2]+match[3]
		if !strings.Contains(attributes, "#[unstable") && !strings.Contains(attributes, "#[doc(hidden)]") {
			words = append(words, rustName.FindAllString(rustPath.ReplaceAllString(names, ""), -1)...)
		}
	}
	// The prelude still exports the compiler's own derive macros, which no program uses.
	return sortedSet(slices.DeleteFunc(words, func(word string) bool { return strings.HasPrefix(word, "Rustc") }))
}
