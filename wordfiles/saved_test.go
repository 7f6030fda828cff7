package wordfiles

import (
	"strings"
	"testing"

	"golang.org/x/text/unicode/norm"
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
		"Unicode text":        {"a.txt", encoded(t, "utf-16le", "\ufeff"+crlf(tabs))},
		"Unicode text, title": {"a.txt", encoded(t, "utf-16le", "\ufeffLesson 1\t\r\n"+crlf(tabs))},
		"UTF-16BE":            {"a.csv", encoded(t, "utf-16be", "\ufeff"+commas)},
		"UTF-16, no BOM":      {"a.csv", encoded(t, "utf-16le", commas)},
		"UTF-32":              {"a.csv", encoded(t, "utf-32le", "\ufeff"+commas)},
		"Windows-1252":        {"a.csv", encoded(t, "cp1252", crlf(semicolons))},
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
			list := mustRead(t, file[0], file[1], Options{})
			if got := outline(list); got != want || !list.Glosses {
				t.Errorf("got %q, Glosses %v, notes %v", got, list.Glosses, list.Notes)
			}
		})
	}
}

func TestBytesThatAreNotUTF8(t *testing.T) {
	checkReadings(t, []reading{
		{about: "a bad byte", name: "a", text: "My list\nżółw\ncaf\xe9\nкот\n", want: "żółw | café | кот", note: "3: not UTF-8"},
		{about: "two files joined", name: "a", text: "My list\nTür\ncaf\xe9\nf\xfcr\n", want: "Tür | café | für", note: "4: not UTF-8"},
		{about: "Finnish", name: "a", text: encoded(t, "latin1", "My list\npää\nääliö\nyö\n"), want: "pää | ääliö | yö", note: "2: Windows-1252"},
		{about: "punctuation", name: "a", text: encoded(t, "cp1252", "My list\n¿qué?\nit’s\nFuß…\n5 €\nà\n"), want: "¿qué? | it’s | Fuß… | 5 € | à", note: "2: Windows-1252"},
		{about: "typespeed's Thai", name: "words/words.tha", text: encoded(t, "tis-620", "Thai words\nแมว\nบ้าน\n"), want: "แมว | บ้าน"},
		{about: "Cyrillic UTF-16, no BOM", name: "a.csv", text: encoded(t, "utf-16le", "кошка\nсобака\n"), want: "кошка | собака", note: "1: utf-16le"},
		{about: "encoded twice", name: "a", text: "My list\ncafÃ©\n", want: "cafÃ©", note: "2: --encoding"},
		{about: "a BOM beats the flag", name: "a.csv", text: "\ufeffé\n", opts: Options{Encoding: "gbk"}, want: "é"},
	})
}

func TestAFewWordsInAnotherAlphabetAreReadRightlyOrRefused(t *testing.T) {
	for encoding, words := range map[string]string{
		"Windows-1251": "кошка,cat\nдом,house\n",
		"koi8-r":       "кошка,cat\nда,yes\n",
		"cp1253":       "γάτα,cat\nσπίτι,house\n",
		"TIS620":       "แมว,cat\nบ้าน,house\n",
		"cp1250":       "żółty,yellow\nmąka,flour\nbiały,white\n",
		"Shift_JIS":    "ねこ,cat\n表示,display\n",
		"gbk":          "房子,house\n猫,cat\n谢谢,thanks\n你好,hello\n",
		"euc-kr":       "고양이,cat\n집,house\n",
		"big5":         "貓咪,cat\n房子,house\n謝謝,thanks\n",
		"macroman":     "café,coffee\nKäse,cheese\n",
		"cp850":        "Tür,door\nfür,for\n",
	} {
		t.Run(encoding, func(t *testing.T) {
			data := encoded(t, encoding, words)
			opts := Options{}
			if _, err := Read(strings.NewReader(data), "a.csv", opts); err != nil {
				wantError(t, err, "a.csv: line 1", "--encoding")
				opts.Encoding = encoding
			}
			got, want := outline(mustRead(t, "a.csv", data, opts)), outline(mustRead(t, "a.csv", words, Options{}))
			if got != want {
				t.Errorf("got %q, want %q", got, want)
			}
		})
	}
}
