package library

import (
	"cmp"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"typelane/wordfiles"
	"typelane/wordfiles/edit"
	"typelane/wordfiles/listtest"
)

// rowOf returns the first row of a file whose card has a prompt.
func rowOf(t *testing.T, path, prompt string, opts wordfiles.Options) edit.Row {
	t.Helper()
	rows, err := Source{Path: path}.Rows(opts)
	at := slices.IndexFunc(rows, func(r edit.Row) bool { return r.Card.Prompt == prompt })
	if at < 0 {
		t.Fatalf("no row has %q: %v, %v", prompt, rows, err)
	}
	return rows[at]
}

func editCard(t *testing.T, l Library, path, prompt string, to wordfiles.Entry) error {
	t.Helper()
	_, err := l.Edit(t.Context(), path, edit.Edit{Row: rowOf(t, path, prompt, wordfiles.Options{}), To: to}, wordfiles.Options{})
	return err
}

func TestAnEditTouchesOnlyItsCells(t *testing.T) {
	utf16 := func(text string) string { return listtest.Encoded(t, "utf-16le", text) }
	var removed wordfiles.Entry
	for _, c := range []struct {
		about, name, old, prompt string
		with                     wordfiles.Entry
		want                     string
	}{
		{"a word", "a.txt", "My pets\n# keep\n cat \n\ndog", "cat", listtest.Entry("cow"), "My pets\n# keep\n cow \n\ndog"},
		{"a word goes", "a.txt", "My pets\r\ncat\r\ndog\r\n", "cat", removed, "My pets\r\ndog\r\n"},
		{"the last one goes", "a.txt", "My pets\ncat", "cat", removed, "My pets\n"},
		{"every row of it goes", "a.txt", "My pets\na,b\nc,a\na,e\n", "a", removed, "My pets\nc,a\n"},
		{"one of two rows", "a.txt", "My pets\na,b\nc,d\na,e\n", "a", listtest.Entry("a", "b", "x"), "My pets\na,b,x\nc,d\na,e\n"},
		{"repeated cells", "a.csv", "go,went,gone,gehen\nbyu,bought,bought,kaufen\n", "byu", listtest.Entry("buy", "bought", "bought", "kaufen"), "go,went,gone,gehen\nbuy,bought,bought,kaufen\n"},
		{"one of the repeats", "a.csv", "go,went,gone,gehen\nput,put,putt,legen\n", "put", listtest.Entry("put", "put", "put", "legen"), "go,went,gone,gehen\nput,put,put,legen\n"},
		{"a column is emptied", "a.csv", "go,went,gone,gehen\nsee,saw,seen,sehen\n", "see", listtest.Entry("see", "saw", "sehen"), "go,went,gone,gehen\nsee,saw,,sehen\n"},
		{"a gap is filled", "a.csv", "go,went,gone,gehen\nsee,saw,,sehen\n", "see", listtest.Entry("see", "saw", "seen", "sehen"), "go,went,gone,gehen\nsee,saw,seen,sehen\n"},
		{"an answer in front", "a.txt", "My pets\na, \"b\" ,c\n", "a", listtest.Entry("a", "x", "b", "c"), "My pets\na,x, \"b\" ,c\n"},
		{"the first answer goes", "a.txt", "My pets\na,b,\"c\",,\n", "a", listtest.Entry("a", "c"), "My pets\na,\"c\",,\n"},
		{"a first answer", "a.txt", "My pets\na\nb,c\n", "a", listtest.Entry("a", "x"), "My pets\na,x\nb,c\n"},
		{"quotes stay", "a.csv", "\"a\";\"b\"\n\"c\";\"d\"\n", "a", listtest.Entry("a", "x"), "\"a\";\"x\"\n\"c\";\"d\"\n"},
		{"no quotes come", "a.tsv", "a\tb, c\nd\te\n", "a", listtest.Entry("a", "b, x"), "a\tb, x\nd\te\n"},
		{"a cell's line break", "a.csv", "word,meaning\nHund,\"a\u00a0big\nold dgo\"\n", "Hund", listtest.Entry("Hund", "a big old dog"), "word,meaning\nHund,\"a\u00a0big\nold dog\"\n"},
		{"a whole answer gets a row", "a.csv", "question,answer,lesson\nWhat is H2O?,water,1\nWhat is 1+1?,2,2\n", "What is H2O?", listtest.Entry("What is H2O?", "water", "ice"),
			"question,answer,lesson\nWhat is H2O?,water,1\nWhat is H2O?,ice,1\nWhat is 1+1?,2,2\n"},
		{"a quiz keeps its key", "a.csv", "question,option a,option b,answer\nRde?,yes,no,A\nBlue?,yes,no,B\n", "Rde?", listtest.Entry("Red?", "A"), "question,option a,option b,answer\nRed?,yes,no,A\nBlue?,yes,no,B\n"},
		{"long dashes", "a.txt", "sol – sun\nmar — sea\npan - bread\n", "mar", listtest.Entry("mar", "ocean"), "sol – sun\nmar — ocean\npan - bread\n"},
		{"a sound", "a.txt", "#html:true\nHnud[sound:a.mp3]\tdog<br>hound\textra\n", "Hnud", listtest.Entry("Hund[sound:a.mp3]", "dog<br>hound", "extra"), "#html:true\nHund[sound:a.mp3]\tdog<br>hound\textra\n"},
		{"furigana", "a.txt", "#html:true\n猫[ねこ]\tcta &amp; kitten\n", "猫", listtest.Entry("猫[ねこ]", "cat &amp; kitten"), "#html:true\n猫[ねこ]\tcat &amp; kitten\n"},
		{"a cloze", "a.txt", "#html:true\n{{c1::Pairs}} is big\ta remark\n", "[...] is big", listtest.Entry("{{c1::Paris}} is big", "a remark"), "#html:true\n{{c1::Paris}} is big\ta remark\n"},
		{"fewer answers", "a.txt", "My pets\na,b,c\n", "a", listtest.Entry("a", "c"), "My pets\na,c\n"},
		{"a comma", "a.txt", "My pets\na,b\n", "a", listtest.Entry("a, the", "b"), "My pets\n\"a, the\",b\n"},
		{"other columns", "a.csv", "id,word,meaning,notes\n7,Hund,dog,\"one,\r\n  two\"\n8,Kuh,cow,\n", "Hund", listtest.Entry("Hund", "dog", "hound"),
			"id,word,meaning,notes\n7,Hund,\"dog, hound\",\"one,\r\n  two\"\n8,Kuh,cow,\n"},
		{"a row of two lines goes", "a.csv", "word,meaning\nHund,\"a\ndog\"\nKuh,cow\n", "Hund", removed, "word,meaning\nKuh,cow\n"},
		{"an empty column", "a.csv", "word,reading,meaning\nx,,ex\ny,why,wye\n", "x", listtest.Entry("x", "cross"), "word,reading,meaning\nx,,cross\ny,why,wye\n"},
		{"two lessons", "a.csv", "word,meaning,lesson\na,b,1\na,d,2\n", "a", listtest.Entry("x", "b"), "word,meaning,lesson\nx,b,1\na,d,2\n"},
		{"Latin-1", legacyName, "My pets\nK\xe4fer\nMowe\n", "Mowe", listtest.Entry("Möwe"), "My pets\nK\xe4fer\nM\xf6we\n"},
		{"a colour code", "a.txt", "My pets\ncafé\nx\x1b[0m\ny\n", "y", removed, "My pets\ncafé\nx\x1b[0m\n"},
		{"a byte-order mark", "a.csv", "\ufeffa,b\nc,d\ne,f\n", "a", removed, "\ufeffc,d\ne,f\n"},
		{"UTF-16", "a.txt", utf16("\ufeffMy pets\r\na\tb\r\nc\td\r\n"), "a", listtest.Entry("猫", "cat"), utf16("\ufeffMy pets\r\n猫\tcat\r\nc\td\r\n")},
		{"Anki", "a.txt", "#html:true\n#deck column:1\nd\t<b>a</b>\tb\n", "a", listtest.Entry("x", "b"), "#html:true\n#deck column:1\nd\tx\tb\n"},
		{"a shared separator", "a.txt", "sol: sun\nmar: sea\npan: bread\n", "mar", listtest.Entry("mar", "ocean"), "sol: sun\nmar: ocean\npan: bread\n"},
		{"split at the script", "a.txt", "river 강\nstone 돌\ncloud 구름\n", "stone", listtest.Entry("rock", "돌"), "river 강\nrock 돌\ncloud 구름\n"},
		{"numbered lessons", "a.csv", "1,Hund,dog\n1,Katze,cat\n2,Brot,bread\n2,Milch,milk\n", "Brot", removed, "1,Hund,dog\n1,Katze,cat\n2,Milch,milk\n"},
		{"no title", "a.txt", "river\nstone\ncloud\n", "river", removed, "stone\ncloud\n"},
		{"a fence", "a.csv", "```\na,b\nc,d\n```\n", "c", removed, "```\na,b\n```\n"},
		{"JSON", "a.json", `{"x": ["a"], "words": ["a", "\u00e9"]}`, "é", listtest.Entry("<e>"), `{"x": ["a"], "words": ["a", "<e>"]}`},
		{"JSON, the first goes", "a.json", `{"x": ["a"], "words": ["a", "a", "b", "a"]}`, "a", removed, `{"x": ["a"], "words": ["b"]}`},
		{"JSON, the last goes", "a.json", "[\n \"a\", // one\n \"b\"\n]", "b", removed, "[\n \"a\" // one\n \n]"},
		{"JSON in a fence", "a.md", "```json\n[\"a\", \"b\"]\n```\n", "b", removed, "```json\n[\"a\"]\n```\n"},
	} {
		t.Run(c.about, func(t *testing.T) {
			path := listtest.WriteFile(t, t.TempDir(), c.name, c.old)
			var err error
			if c.with.Prompt == "" {
				_, err = newLibrary(t).Remove(t.Context(), path, c.prompt, wordfiles.Options{})
			} else {
				err = editCard(t, newLibrary(t), path, c.prompt, c.with)
			}
			if got := listtest.ReadFile(t, path); got != c.want || err != nil {
				t.Errorf("got %q, want %q: %v", got, c.want, err)
			}
		})
	}
}

func TestARefusedEditChangesNothing(t *testing.T) {
	for _, c := range []struct {
		name, old, prompt string
		with              wordfiles.Entry
		want              string
	}{
		{"a.txt", "My pets\ncat\ndog\n", "cat", listtest.Entry("dog"), "already"},
		{"a.csv", "a\x1b[1;2m;b\nc;d\n", "a", listtest.Entry("a", "x"), "control characters"},
		{"a.txt", "river\nstone\ncloud\n", "river", listtest.Entry("My list of words"), "left as it is"},
		{"a.txt", "My pets\ncat\n", "cat", listtest.Entry(" "), "empty"},
		{legacyName, "My pets\nK\xe4fer\n", "Käfer", listtest.Entry("żółw"), "cannot hold"},
		{"a.txt", "\ufeffMy pets\ncaf\xe9\ncat\n", "cat", listtest.Entry("dog"), "would be lost"},
		{"a.csv", "word,tags\na,x\n", "a", listtest.Entry("a", "b"), "no column for answers"},
		{"a.json", `["a"]`, "a", listtest.Entry("a", "b"), "only words to copy"},
	} {
		path := listtest.WriteFile(t, t.TempDir(), c.name, c.old)
		err := editCard(t, newLibrary(t), path, c.prompt, c.with)
		if listtest.WantError(t, err, c.want); listtest.ReadFile(t, path) != c.old {
			t.Errorf("the file is now %q", listtest.ReadFile(t, path))
		}
	}
	l := newLibrary(t)
	if _, err := l.Remove(t.Context(), "nowhere", "a", wordfiles.Options{}); !errors.Is(err, os.ErrNotExist) {
		t.Error(err)
	}
}

func TestAnEditGoesIntoTheFileAsItIsNow(t *testing.T) {
	const header = "word,meaning,also,lesson\n"
	const seen = header + "Kuh,cow,ox,1\nHund,dog,cur,1\nTor,gate,,1\nTor,goal,,2\n"
	for _, c := range []struct {
		about, prompt, now string
		to                 wordfiles.Entry
		want               string // It is empty if the edit must be refused.
	}{
		{"rows were added", "Hund", "Esel,ass,,1\nHund,dog,cur,1\nHund,hound,,1\n", listtest.Entry("Hund", "pup", "cur"), "Esel,ass,,1\nHund,pup,cur,1\nHund,hound,,1\n"},
		{"its other cells changed", "Hund", "Hund,dog,mutt,7\n", listtest.Entry("Hund", "pup", "cur"), "Hund,pup,mutt,7\n"},
		{"an answer went, and the prompt is edited", "Hund", "Hund,dog,,1\n", listtest.Entry("Hunde", "dog", "cur"), "Hunde,dog,,1\n"},
		{"the same cell changed", "Hund", "Hund,hound,cur,1\n", listtest.Entry("Hund", "pup", "cur"), ""},
		{"an answer went, and another is edited", "Hund", "Hund,dog,,1\n", listtest.Entry("Hund", "pup", "cur"), ""},
		{"the row went", "Hund", "Kuh,cow,ox,1\n", listtest.Entry("Hunde", "dog", "cur"), ""},
		{"only its namesake is left", "Tor", "Tor,goal,,2\n", listtest.Entry("Tore", "gate"), ""},
	} {
		t.Run(c.about, func(t *testing.T) {
			l, path := newLibrary(t), listtest.WriteFile(t, t.TempDir(), "a.csv", seen)
			row := rowOf(t, path, c.prompt, wordfiles.Options{})
			listtest.WriteFile(t, filepath.Dir(path), "a.csv", header+c.now)
			_, err := l.Edit(t.Context(), path, edit.Edit{Row: row, To: c.to}, wordfiles.Options{})
			if got := listtest.ReadFile(t, path); got != header+cmp.Or(c.want, c.now) || errors.Is(err, edit.ErrChanged) != (c.want == "") {
				t.Errorf("%q, %v", got, err)
			}
			if _, err := l.RemoveRow(t.Context(), path, row, wordfiles.Options{}); !errors.Is(err, edit.ErrChanged) && c.about != "rows were added" {
				t.Errorf("a row that has changed is removed: %v", err)
			}
		})
	}
}

func TestARowJoinsAnotherCardOnlyIfThatIsAskedFor(t *testing.T) {
	l, path := newLibrary(t), listtest.WriteFile(t, t.TempDir(), "a.txt", "My pets\nbuy,kaufen\nbyu,erwerben\n")
	_, err := l.Edit(t.Context(), path, edit.Edit{Row: rowOf(t, path, "byu", wordfiles.Options{}), To: listtest.Entry("buy", "erwerben"), Join: true}, wordfiles.Options{})
	if got := listtest.ReadFile(t, path); err != nil || got != "My pets\nbuy,kaufen\nbuy,erwerben\n" {
		t.Errorf("%q, %v", got, err)
	}
}

func TestABuiltinListIsCopiedToBeEditedAndReturnsWhenTheCopyIsDeleted(t *testing.T) {
	l := newLibrary(t)
	all := mustLoad(t, Source{Name: "go"}, wordfiles.Options{}).Len()
	listtest.WantError(t, l.Delete(t.Context(), "go"), "not one of your own")
	copied, err := l.Remove(t.Context(), "go", "func", wordfiles.Options{})
	if found, _ := l.Find("go"); err != nil || found != copied || mustLoad(t, found, wordfiles.Options{}).Len() != all-1 {
		t.Fatal(found, err)
	}
	err = l.Delete(t.Context(), "go")
	if found, _ := l.Find("go"); err != nil || found.Origin != "built-in" {
		t.Error(found, err)
	}
}

func TestRenamingKeepsTheCardsAndTheChoice(t *testing.T) {
	l := newLibrary(t)
	old := mustAdd(t, l, "pets", listtest.Entry("cat", "Katze"))
	listtest.WriteFile(t, l.Dir, "other.csv", "a,b\n")
	if _, err := l.Remember(t.Context(), old, wordfiles.Options{PromptColumn: 2}); err != nil {
		t.Fatal(err)
	}
	for name, want := range map[string]string{"other": "exists", "go": "exists", "../x": "cannot name", "": "cannot name", "x.csv": "kind of file"} {
		_, err := l.Rename(t.Context(), "pets", name)
		listtest.WantError(t, err, want)
	}
	renamed, err := l.Rename(t.Context(), "pets", "animals")
	if err != nil || listtest.ReadFile(t, filepath.Join(l.Dir, "animals.txt")) != "animals\ncat,Katze\n" {
		t.Fatal(renamed, err)
	}
	choices, _ := l.Choices()
	opts, _ := choices.For(renamed, wordfiles.Options{})
	if _, stale := choices.For(old, wordfiles.Options{}); stale || listtest.Outline(mustLoad(t, renamed, opts)) != "Katze=cat" {
		t.Errorf("the choice has not moved: %s", listtest.ReadFile(t, l.ChoicesFile))
	}
}

func TestNoNameChangesTheCardsOfAList(t *testing.T) {
	for _, c := range []struct{ text, name string }{
		{"cat\ndog\ncow\n", "cat"}, {"cat\ndog\ncow\n", "Cat"}, {"cat,Katze\ndog,Hund\n", "cat,Katze"},
		{"sol = sun\nmar = sea\npan = bread\n", "sol = sun"}, {"Pets\nCat\nDog\n", "Cat"}, {"pets\ncat\n", "# a; b"},
	} {
		l := newLibrary(t)
		path := listtest.WriteFile(t, l.Dir, "pets.txt", c.text)
		want := listtest.Outline(mustLoad(t, Source{Path: path}, wordfiles.Options{}))
		renamed, err := l.Rename(t.Context(), "pets", c.name)
		if err != nil {
			t.Fatal(err)
		}
		if got := listtest.Outline(mustLoad(t, renamed, l.choices().fillIn(renamed, wordfiles.Options{}))); got != want {
			t.Errorf("as %s, %q gives %s", c.name, c.text, got)
		}
		if mustUndo(t, l, c.name); listtest.ReadFile(t, path) != c.text {
			t.Errorf("%q came back as %q", c.text, listtest.ReadFile(t, path))
		}
	}
}

func TestANameWithASlashMakesAListThatIsFound(t *testing.T) {
	t.Chdir(t.TempDir())
	l := newLibrary(t)
	mustAdd(t, l, "Unit 1/2", listtest.Entry("a"))
	added := mustAdd(t, l, l.Own("Unit 1/2"), listtest.Entry("b"))
	if found, _ := l.Find("Unit 1/2"); found != added || !slices.Contains(l.Sources(), added) || listtest.Outline(mustLoad(t, added, wordfiles.Options{})) != "a | b" {
		t.Errorf("added to %v, and found %v", added, found)
	}
	if sheet := mustAdd(t, l, l.Own("Unit 3/4.csv"), listtest.Entry("a")); sheet.Name != "Unit 3-4" || !slices.Contains(l.Sources(), sheet) {
		t.Error(sheet)
	}
	if files, _ := os.ReadDir("."); len(files) > 0 {
		t.Error(files)
	}
	for _, path := range []string{"./lists/new", "lists/other"} {
		if got := mustAdd(t, l, path, listtest.Entry("a")); got.Path != path {
			t.Errorf("%s went to %v", path, got)
		}
	}
	_, err := l.Add(t.Context(), "~$mine", listtest.Entry("a"), wordfiles.Options{})
	listtest.WantError(t, err, "cannot name")
}

func TestPastedRowsGoIntoTheListsOwnColumns(t *testing.T) {
	const lessons, numbered = "German,English,Lesson\nHund,dog,1\n", "id,word,meaning,notes\n1,Hund,dog,barks\n"
	for _, c := range []struct {
		about, name, old string
		opts             wordfiles.Options
		rows, want       string
	}{
		{"a lesson", "a.csv", lessons, wordfiles.Options{}, "Apfel\tapple\t3\n", "Apfel,apple,3\n"},
		{"swapped columns", "a.csv", lessons, wordfiles.Options{PromptColumn: 2}, "Apfel\tapple\nBirne\tpear\n", "Apfel,apple,\nBirne,pear,\n"},
		{"swapped, with no header", "a.txt", "My words\nHund,dog\n", wordfiles.Options{PromptColumn: 2}, "Apfel\tapple\n", "Apfel,apple\n"},
		{"columns that are not played", "a.csv", numbered, wordfiles.Options{}, "2\tKuh\tcow\t\"moos,\nloudly\"\n", "2,Kuh,cow,\"moos, loudly\"\n"},
		{"an empty first cell", "a.csv", numbered, wordfiles.Options{}, "\tKuh\tcow\n", ",Kuh,cow,\n"},
		{"only the columns that are played", "a.csv", numbered, wordfiles.Options{}, "Kuh\tcow\n", ",Kuh,cow,\n"},
		{"a header in another order", "a.csv", lessons, wordfiles.Options{}, "English\tGerman\napple\tApfel\n", "Apfel,apple,\n"},
		{"the header and a known row", "a.csv", lessons, wordfiles.Options{}, lessons + "Ei,egg,2\n", "Ei,egg,2\n"},
		{"repeated cells", "a.csv", "go,went,gone,gehen\n", wordfiles.Options{}, "buy\tbought\tbought\tkaufen\n", "buy,bought,bought,kaufen\n"},
		{"the lesson that is picked", "a.csv", lessons, wordfiles.Options{Tags: []string{"1"}}, "Ei\tegg\nKuh\tcow\t2\n", "Ei,egg,1\nKuh,cow,2\n"},
		{"Anki", "a.txt", "#html:true\n#deck column:1\nd\ta\tb\n", wordfiles.Options{}, "d\t<b>x</b>[sound:x.mp3]\ty\n", "d\t<b>x</b>[sound:x.mp3]\ty\n"},
		{"too many columns", "a.csv", lessons, wordfiles.Options{}, "Apfel\tapple\t3\tred\n", ""},
		{"no prompt", "a.csv", lessons, wordfiles.Options{}, "Ei\tegg\t3\n\tapple\t3\n", ""},
	} {
		t.Run(c.about, func(t *testing.T) {
			path := listtest.WriteFile(t, t.TempDir(), c.name, c.old)
			_, err := newLibrary(t).Paste(t.Context(), path, c.rows, c.opts)
			if got := listtest.ReadFile(t, path); got != c.old+c.want || (err != nil) != (c.want == "") {
				t.Errorf("%q, %v", got, err)
			}
		})
	}
}

func TestAWordGoesUnderTheHeadingOfItsLesson(t *testing.T) {
	l := newLibrary(t)
	path := listtest.WriteFile(t, t.TempDir(), "a.csv", "word,meaning\r\nUnit 1\r\nHund,dog\r\nKuh,cow\r\nUnit 2\r\nBrot,bread\r\nEi,egg\r\nMilch,milk")
	if _, err := l.AddRows(t.Context(), path, "Esel,donkey\nEi,ovum\n", wordfiles.Options{Tags: []string{"unit 1"}}); err != nil {
		t.Fatal(err)
	}
	mustAdd(t, l, path, listtest.Entry("Hund", "hound"))
	const want = "word,meaning\r\nUnit 1\r\nHund,dog\r\nKuh,cow\r\nEsel,donkey\r\nHund,hound\r\nUnit 2\r\nBrot,bread\r\nEi,egg\r\nMilch,milk\r\nEi,ovum\r\n"
	if got := listtest.ReadFile(t, path); got != want {
		t.Errorf("%q", got)
	}
}

func TestAnAmendmentGoesToItsCardOrNowhere(t *testing.T) {
	const old = "German,English\nGift,poison\nGeschenk,Gift\nHund,dog\n"
	for _, c := range []struct {
		about     string
		amendment edit.Amendment
		want      string
	}{
		{"as it was played", edit.Amendment{Entry: listtest.Entry("Gift", "Gabe"), Shown: "Gift", Played: &wordfiles.Options{PromptColumn: 2}}, "Gabe,Gift\n"},
		{"as it is read now", edit.Amendment{Entry: listtest.Entry("Hund", "hound"), Shown: "Hund", Played: &wordfiles.Options{PromptColumn: 2}}, "Hund,hound\n"},
		{"reversed", edit.Amendment{Entry: listtest.Entry("Köter", "dog"), Shown: "dog", Played: nil}, "Köter,dog\n"},
		{"no such card", edit.Amendment{Entry: listtest.Entry("dog", "Köter"), Shown: "dog", Played: nil}, ""},
	} {
		path := listtest.WriteFile(t, t.TempDir(), "a.csv", old)
		_, err := newLibrary(t).Amend(t.Context(), path, c.amendment, wordfiles.Options{})
		if got := listtest.ReadFile(t, path); got != old+c.want || (err != nil) != (c.want == "") {
			t.Errorf("%s: %q, %v", c.about, got, err)
		}
	}
	l := newLibrary(t)
	if _, err := l.Amend(t.Context(), "gone", edit.Amendment{Entry: listtest.Entry("a", "b"), Shown: "a"}, wordfiles.Options{}); err == nil || exists(l.Dir) {
		t.Errorf("a list is made: %v", err)
	}
}

func TestRowsAreReadAsAFileWouldBe(t *testing.T) {
	for rows, want := range map[string]string{
		`"Hello, you",salut`:                   "Hello, you=salut",
		"dog;chien":                            "dog=chien",
		"front,back":                           "front=back",
		"dog;chien\rcat;chat\rold;x\r":         "dog=chien | cat=chat",
		"English\tFrench\nsee\tvoir, regarder": "see=voir, regarder/voir/regarder",
		"River\nstone\ncloud":                  "River | stone | cloud",
	} {
		l := newLibrary(t)
		mustAdd(t, l, "mine", listtest.Entry("old", "x"))
		added, err := l.AddRows(t.Context(), "mine", rows, wordfiles.Options{})
		if err != nil {
			t.Fatal(err)
		}
		if got := listtest.Outline(mustLoad(t, added.Source, wordfiles.Options{})); got != "old=x | "+want || len(added.Duplicates) != strings.Count(rows, "old") {
			t.Errorf("%q gives %s, and %v", rows, got, added)
		}
	}
}

func TestRowsAreAddedAllOrNone(t *testing.T) {
	const old = "My pets\nK\xe4fer\n"
	path := listtest.WriteFile(t, t.TempDir(), legacyName, old)
	_, err := Library{}.AddRows(t.Context(), path, "cat\nżółw\n", wordfiles.Options{})
	if listtest.WantError(t, err, "cannot hold"); listtest.ReadFile(t, path) != old {
		t.Error(listtest.ReadFile(t, path))
	}
	path = listtest.WriteFile(t, t.TempDir(), "a.json", "[]")
	if _, err := (Library{}).AddRows(t.Context(), path, "a\nb\n", wordfiles.Options{}); err != nil || listtest.ReadFile(t, path) != `["a", "b"]` {
		t.Error(listtest.ReadFile(t, path), err)
	}
}

func TestAddingObeysTheRememberedChoice(t *testing.T) {
	l := newLibrary(t)
	path := listtest.WriteFile(t, t.TempDir(), "a.csv", "German,English,Lesson\nHund,dog,1\nKuh,cow,2\n")
	if err := os.Chmod(path, 0o444); err != nil {
		t.Fatal(err)
	}
	if _, err := l.Remember(t.Context(), Source{Path: path}, wordfiles.Options{PromptColumn: 2, Tags: []string{"2"}}); err != nil {
		t.Fatal(err)
	}
	copied := mustAdd(t, l, path, listtest.Entry("cat", "Katze"))
	choices, _ := l.Choices()
	opts, _ := choices.For(copied, wordfiles.Options{})
	if got := listtest.Outline(mustLoad(t, copied, opts)); got != "cow=Kuh | cat=Katze" {
		t.Errorf("%s from %q", got, listtest.ReadFile(t, copied.Path))
	}
}

func TestDamagedChoicesAreToldOfAndKept(t *testing.T) {
	for _, text := range []string{"", "{", `{"version": 2}`, `{"version": 1}`, `{"version": 1, "files": {"go": {"promptColumn": -1}}}`} {
		l, source := newLibrary(t), Source{Name: "go"}
		listtest.WriteFile(t, filepath.Dir(l.ChoicesFile), filepath.Base(l.ChoicesFile), text)
		choices, err := l.Choices()
		if _, remembered := choices.For(source, wordfiles.Options{}); remembered {
			t.Errorf("%q is obeyed", text)
		}
		listtest.WantError(t, err, l.ChoicesFile, "guessed")
		if keptAt, err := l.Remember(t.Context(), source, wordfiles.Options{}); err != nil || listtest.ReadFile(t, keptAt) != text {
			t.Errorf("%q is not kept: %v", text, err)
		}
	}
}

func TestAnAnswerAboutTheEncodingIsKeptAndSettlesNothingElse(t *testing.T) {
	l := newLibrary(t)
	source := Source{Path: listtest.WriteFile(t, t.TempDir(), "a.txt", "Pets\nK\xe4fer\n"), Origin: OriginFile}
	remembered := func() (wordfiles.Options, bool) {
		choices, err := l.Choices()
		if err != nil {
			t.Fatal(err)
		}
		return choices.For(source, wordfiles.Options{})
	}
	if _, err := l.RememberEncoding(t.Context(), source, "windows-1251"); err != nil {
		t.Fatal(err)
	}
	if opts, reviewed := remembered(); reviewed || listtest.Outline(mustLoad(t, source, opts)) != "Pets | Kдfer" {
		t.Errorf("%+v, reviewed: %t", opts, reviewed)
	}
	if _, err := l.Remember(t.Context(), source, wordfiles.Options{Title: true}); err != nil {
		t.Fatal(err)
	}
	if opts, reviewed := remembered(); !reviewed || listtest.Outline(mustLoad(t, source, opts)) != "Kдfer" {
		t.Errorf("%+v, reviewed: %t", opts, reviewed)
	}
}
