package load_test

import (
	"strings"
	"testing"

	"golang.org/x/text/unicode/norm"

	"typelane/wordfiles"
	"typelane/wordfiles/listtest"
)

func TestAVocabularyListHoweverItIsSaved(t *testing.T) {
	const (
		want       = "Hund=dog | Käse=cheese | groß=big, large | Tür=door"
		commas     = "German,English\nHund,dog\nKäse,cheese\ngroß,\"big, large\"\nTür,door\n"
		semicolons = "German;English\nHund;dog\nKäse;cheese\ngroß;big, large\nTür;door\n"
	)
	tabs := strings.ReplaceAll(semicolons, ";", "\t")
	crlf := func(text string) string { return strings.ReplaceAll(text, "\n", "\r\n") }
	_, headless, _ := strings.Cut(semicolons, "\n")
	for about, file := range map[string][2]string{
		"plain":               {"a.csv", commas},
		"capital extension":   {"A.CSV", commas},
		"semicolons":          {"a.csv", crlf(semicolons)},
		"no header":           {"a.csv", headless},
		"a BOM":               {"a.csv", "\ufeff" + semicolons},
		"sep=":                {"a.csv", "sep=;\r\n" + crlf(semicolons)},
		"quoted sep=":         {"a.csv", "\ufeff\"sep=|\"\n" + strings.ReplaceAll(semicolons, ";", "|")},
		"pipes":               {"a.csv", strings.ReplaceAll(semicolons, ";", "|")},
		"tabs":                {"a.tsv", tabs},
		"tabs in a CSV":       {"a.csv", tabs},
		"commas in a TSV":     {"a.tsv", commas},
		"Unicode text":        {"a.txt", listtest.Encoded(t, "utf-16le", "\ufeff"+crlf(tabs))},
		"Unicode text, title": {"a.txt", listtest.Encoded(t, "utf-16le", "\ufeffLesson 1\t\r\n"+crlf(tabs))},
		"UTF-16BE":            {"a.csv", listtest.Encoded(t, "utf-16be", "\ufeff"+commas)},
		"UTF-32":              {"a.csv", listtest.Encoded(t, "utf-32le", "\ufeff"+commas)},
		"NFD":                 {"a.csv", norm.NFD.String(commas)},
		"CR":                  {"a.csv", strings.ReplaceAll(commas, "\n", "\r")},
		"no final newline":    {"a.csv", strings.TrimSpace(commas)},
		"all quoted":          {"a.csv", `"` + strings.TrimSuffix(strings.NewReplacer(";", `","`, "\n", "\"\n\"").Replace(semicolons), `"`)},
		"spaces":              {"a.csv", strings.NewReplacer(", ", ", ", ",", " , ").Replace(commas)},
		"empty rows":          {"a.csv", "\n;\n" + strings.ReplaceAll(semicolons, "\n", "\n\n;;\n")},
		"trailing separators": {"a.csv", strings.ReplaceAll(semicolons, "\n", ";;\n")},
		"a title":             {"a.csv", "Lesson 1, part 2;\n" + semicolons},
		"a title and a date":  {"a.csv", "Lesson 1\nExported:,today\n\n" + commas},
		"capitals":            {"a.csv", "GERMAN;ENGLISH\n" + headless},
		"a fence":             {"a.csv", "```\n" + commas + "```\n"},
		"a fence in prose":    {"a.txt", "Here it is:\n\n```csv\n" + commas + "```\nGood luck!\n"},
		"piped":               {"-", commas},
	} {
		t.Run(about, func(t *testing.T) {
			list := listtest.MustRead(t, file[0], file[1], wordfiles.Options{})
			if got := listtest.Outline(list); got != want || !list.Glosses {
				t.Errorf("got %q, Glosses %v, notes %v", got, list.Glosses, list.Notes)
			}
		})
	}
}
