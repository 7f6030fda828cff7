package library

import (
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"typelane/wordfiles"
	"typelane/wordfiles/listtest"
)

var builtinGerman = Source{Name: "german", Origin: OriginBuiltin}

func TestAFileKeepsTheNameOfALanguage(t *testing.T) {
	for _, want := range []Source{
		{"german", "typelane/wordfiles/german.txt", OriginYours},
		{"german", "typelane/wordfiles/german.csv", OriginYours},
		{"german", "typelane/wordfiles/german.xlsx", OriginYours},
		{"German", "typelane/wordfiles/German.csv", OriginYours},
		{"german", "system/typelane/wordfiles/german.csv", OriginSystem},
		{"german", "typelerate/german.txt", OriginTypelerate},
		{"german", "german", OriginFile},
	} {
		t.Run(want.Path, func(t *testing.T) {
			t.Chdir(t.TempDir())
			l := Library{Dir: filepath.FromSlash("typelane/wordfiles"), DataDirs: []string{".", "system"}}
			want.Path = listtest.WriteFile(t, ".", want.Path, "")
			if found, err := l.Find("german"); found != want || err != nil {
				t.Errorf("german is %v, %v", found, err)
			}
			if sources := l.Sources(); slices.Contains(sources, builtinGerman) || want.Origin != OriginFile && !slices.Contains(sources, want) {
				t.Errorf("the list is %v", sources)
			}
			if found, _ := l.Find("french"); !found.IsFallback() {
				t.Errorf("french is %v", found)
			}
			if title := mustLoad(t, builtinGerman, wordfiles.Options{}).Title; title != "Common German words" {
				t.Errorf("the built-in list is %q", title)
			}
		})
	}
}

func TestAFolderDoesNotHideALanguage(t *testing.T) {
	t.Chdir(t.TempDir())
	listtest.WriteFile(t, ".", "german/lesson1.csv", "")
	if found, err := newLibrary(t).Find("german"); found != builtinGerman {
		t.Errorf("german is %v, %v", found, err)
	}
}

func TestANewListMayTakeTheNameOfALanguage(t *testing.T) {
	card, none := wordfiles.Entry{Prompt: "Hund", Answers: []string{"dog"}}, wordfiles.Options{}
	for way, makeGerman := range map[string]func(Library) (Source, error){
		"adding": func(l Library) (Source, error) { return l.Add(t.Context(), "german", card, none) },
		"importing": func(l Library) (Source, error) {
			source, _, err := l.Import(listtest.WriteFile(t, t.TempDir(), "pets.txt", "Pets\nHund,dog\n"), "german", none)
			return source, err
		},
		"renaming": func(l Library) (Source, error) {
			listtest.WriteFile(t, l.Dir, "pets.txt", "Pets\nHund,dog\n")
			return l.Rename(t.Context(), "pets", "german")
		},
	} {
		l := newLibrary(t)
		made, err := makeGerman(l)
		if found, _ := l.Find("german"); err != nil || found != made {
			t.Fatalf("%s made %v, %v, and german is %v", way, made, err, found)
		}
		if prompts := mustLoad(t, made, none).Prompts(); !slices.Equal(prompts, []string{"Hund"}) {
			t.Errorf("%s made a list of %d entries", way, len(prompts))
		}
		err = l.Delete(t.Context(), "german")
		if found, _ := l.Find("german"); err != nil || found != builtinGerman {
			t.Errorf("after %s and deleting, german is %v, %v", way, found, err)
		}
	}
}

func TestALanguageLosesAWordInACopy(t *testing.T) {
	copied, err := newLibrary(t).Remove(t.Context(), "german", "Hund", wordfiles.Options{})
	if err != nil {
		t.Fatal(err)
	}
	if got, whole := mustLoad(t, copied, wordfiles.Options{}).Len(), mustLoad(t, builtinGerman, wordfiles.Options{}).Len(); got != whole-1 {
		t.Errorf("the copy has %d of %d words", got, whole)
	}
}

func TestTheLanguagesHaveWordsForEveryLetter(t *testing.T) {
	const latin = "abcdefghijklmnopqrstuvwxyz"
	for _, language := range []struct{ name, letters, has, lacks string }{
		{"german", latin + "äöüß", "die Straße muss groß Mädchen Glas", "strasse Strasse muß Aber Berlin the Krieg Bier"},
		{"french", latin + "âçèéêîïôû", "de déjà école où sel", "qu aujourd paris the merde guerre"},
		{"spanish", latin + "áéíñóúü", "de niño también sal", "tambien juan the coger concha mierda"},
		{"russian", "абвгдеёжзийклмнопрстуфхцчшщъыьэюя", "на ещё ребёнок вода", "еще ребенок иван млн война"},
	} {
		words := mustLoad(t, Source{Name: language.name, Origin: OriginBuiltin}, wordfiles.Options{}).Prompts()
		if len(words) < 1400 || len(words) > 1700 || words[0] != strings.Fields(language.has)[0] {
			t.Errorf("%s has %d words, from %s on", language.name, len(words), words[0])
		}
		for _, letter := range language.letters {
			with := slices.DeleteFunc(slices.Clone(words), func(word string) bool { return !strings.ContainsRune(strings.ToLower(word), letter) })
			if len(with) < 8 {
				t.Errorf("%s has %c only in %q", language.name, letter, with)
			}
		}
		for word := range strings.FieldsSeq(language.has) {
			if !slices.Contains(words, word) {
				t.Errorf("%s lacks %s", language.name, word)
			}
		}
		for word := range strings.FieldsSeq(language.lacks) {
			if slices.Contains(words, word) {
				t.Errorf("%s has %s", language.name, word)
			}
		}
	}
}
