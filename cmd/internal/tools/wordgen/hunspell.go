package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
)

// spellChecked returns the tokens that one of npm's Hunspell dictionaries accepts. The tokens are in lower case, so
// names are not among them.
func spellChecked(from sources, dictionary string, tokens []string) []string {
	command := exec.Command("hunspell", "-G", "-i", "utf-8", "-d", filepath.Join(from.nodeModules, dictionary, "index"))
	command.Env = append(os.Environ(), "LC_ALL=C.UTF-8")
	command.Stdin = strings.NewReader(strings.Join(tokens, "\n") + "\n")
	accepted := listedWords(run(command))
	return slices.DeleteFunc(tokens, func(token string) bool { return !accepted[token] })
}

func spellFrench(from sources, tokens []string) []string {
	return spellChecked(from, "dictionary-fr", tokens)
}

func spellSpanish(from sources, tokens []string) []string {
	return spellChecked(from, "dictionary-es", tokens)
}

// spellRussian puts ё where it belongs, since most writers put е in its place and the dictionary accepts both.
func spellRussian(from sources, tokens []string) []string {
	const script = `
		const {Eyo, safeDictionary} = await import((await import('node:url')).pathToFileURL(process.argv[1]))
		const eyo = new Eyo()
		eyo.dictionary.set(safeDictionary)
		console.log(eyo.restore((await import('node:fs')).readFileSync(0, 'utf8')))`
	command := exec.Command("node", "--input-type=module", "--eval", script, filepath.Join(from.nodeModules, "eyo-kernel/dist/index.js"))
	command.Stdin = strings.NewReader(strings.Join(tokens, "\n"))
	return spellChecked(from, "dictionary-ru", strings.Fields(run(command)))
}

func frenchNotices(from sources) []file {
	// The rest of the file is about French spelling and the dictionary's history.
	credit, _, _ := strings.Cut(read(from.nodeModules, "dictionary-fr", "license"), "Pour participer")
	const use = "The dictionary only checked the spelling. None of its files is in typelane.\n\n"
	return []file{notice("dictionary-fr", "The spelling check for the french wordfile: Grammalecte", use+credit)}
}

func spanishNotices(from sources) []file {
	credit, _, _ := strings.Cut(read(from.nodeModules, "dictionary-es", "license"), "3. COLABORACIÓN\n\n")
	const use = "The dictionary only checked the spelling. None of its files is in typelane.\nOf its three licences, typelane chooses the MPL.\n\n"
	return []file{notice("dictionary-es", "The spelling check for the spanish wordfile: RLA-ES", use+credit)}
}

func russianNotices(from sources) []file {
	return []file{
		notice("dictionary-ru", "The spelling check for the russian wordfile: Alexander I. Lebedev's dictionary", read(from.nodeModules, "dictionary-ru", "license")),
		notice("eyo", "The letter ё in the russian wordfile: eyo-kernel", read(from.nodeModules, "eyo-kernel", "LICENSE")),
	}
}
