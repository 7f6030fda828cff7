package load_test

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"typelane/wordfiles"
	"typelane/wordfiles/listtest"
)

// A reading is a file and what must come of it. Its note is "LINE: part of the
// message"; with none, the list must have no notes at all.
type reading struct {
	about, name, text string
	opts              wordfiles.Options
	want, title, note string
}

func checkReadings(t *testing.T, readings []reading) {
	for _, r := range readings {
		t.Run(r.about, func(t *testing.T) {
			list := listtest.MustRead(t, r.name, r.text, r.opts)
			if got := listtest.Outline(list); got != r.want {
				t.Errorf("entries %q, want %q", got, r.want)
			}
			if r.title != "" && list.Title != r.title {
				t.Errorf("title %q, want %q", list.Title, r.title)
			}
			checkReadsAgain(t, list, r.name, r.text)
			line, part, _ := strings.Cut(r.note, ": ")
			noted := slices.ContainsFunc(list.Notes, func(n wordfiles.Note) bool { return fmt.Sprint(n.Line) == line && strings.Contains(n.String(), part) })
			if !noted && (r.note != "" || len(list.Notes) > 0) {
				t.Errorf("notes %v, want %q", list.Notes, r.note)
			}
		})
	}
}

// checkReadsAgain checks that a list's Reading leaves nothing to guess, also after it was stored.
func checkReadsAgain(t *testing.T, list *wordfiles.List, name, text string) {
	t.Helper()
	var opts wordfiles.Options
	stored, err := json.Marshal(list.Reading.Options)
	if err = errors.Join(err, json.Unmarshal(stored, &opts)); err != nil {
		t.Fatal(err)
	}
	again := listtest.MustRead(t, name, text, opts)
	if !again.HasSameCards(list) || again.Title != list.Title || again.Glosses != list.Glosses ||
		!slices.Equal(again.Reading.Tags, list.Reading.Tags) || again.Reading.Doubts != nil {
		t.Errorf("with %s it is %q: %q, %+v", stored, again.Title, listtest.Outline(again), again.Reading)
	}
}

func TestNativeFormat(t *testing.T) {
	checkReadings(t, []reading{
		{about: "words and answers", name: "a.txt", text: "My list\ncat\nHund,dog,hound\n", want: "cat | Hund=dog/hound", title: "My list"},
		{about: "a title with a comma", name: "a", text: "Fruit, nuts and seeds\nfig\n", want: "fig", title: "Fruit, nuts and seeds"},
		{about: "a padded title", name: "a", text: "\n  Pets,,\ncat,Katze,\n", want: "cat=Katze", title: "Pets"},
		{about: "no title", name: "dir/pets.txt", text: "cat\ndog\n", opts: wordfiles.Options{NoTitle: true}, want: "cat | dog", title: "pets"},
		{about: "hashes", name: "a", text: "My list\n#if\n#️⃣,hash\n#\n", want: "#if | #️⃣=hash | #"},
		{about: "a comment", name: "a", text: "My list\ncat\n# pets\n\"# one\"\n", want: "cat | # one", note: "3: comment"},
		{about: "a comment above the title", name: "a", text: "# by me\nMy list\ncat\n", want: "cat", title: "My list", note: "1: comment"},
		{about: "a Markdown heading", name: "a", text: "# Pets\ncat\ndog\n", want: "cat | dog", title: "Pets", note: "1: title"},
		{about: "repeats", name: "a", text: "My list\na,1\nb\na,2,1\nb\nc,3\nb,4\na,2,1\n", want: "a=1/2 | b=b/4 | c=3"},
		{about: "NFD and odd spaces", name: "a", text: "My list\ncafe\u0301\ncafé\nad\u00a0 hoc\n", want: "café | ad hoc"},
		{about: "code", name: "a", text: "C words\nfor(;;)\n;\nwhile\nreturn;\n", want: "for(;;) | ; | while | return;"},
		{about: "nothing but for(;;)", name: "a", text: "C words\nfor(;;)\n", want: "for(;;)"},
		{about: "statements", name: "a", text: "C words\nbreak;\ni++;\n", want: "break; | i++;"},
		{about: "colours", name: "a", text: "\x1b]0;x\aMy list\n\x1b[1;31mred\x1b[0m\nb\u009bell\a\n", want: "red | bell", title: "My list", note: "3: control"},
		{about: "a file name with controls", name: "\x1b[2Ja\nb.csv", text: "x,y\n", want: "x=y", title: "a b"},
		{about: "no prompt", name: "a", text: "My list\na,b\n,c\n", want: "a=b", note: "3: no prompt"},
		{about: "any separator", name: "a", text: "Pets\nHund - dog, hound\n", opts: wordfiles.Options{Separator: " - "}, want: "Hund=dog, hound"},
		{about: "spaces as the separator", name: "a", text: "Pets\n Hund   dog\n", opts: wordfiles.Options{Separator: " "}, want: "Hund=dog"},
		{about: "no separator", name: "a", text: "Rust\nf(a, b)\n\"x\"\n", opts: wordfiles.Options{Separator: "none"}, want: `f(a, b) | "x"`},
		{about: "tabs that line up commas", name: "a", text: "Pets\nHund,\tdog\nKatze,\tcat\n", want: "Hund=dog | Katze=cat"},
		{about: "semicolons in too few rows", name: "a", text: "My list\na;b\nc\n", want: "a;b | c", note: "1: --separator ';'"},
		{about: "a second line like a header", name: "a", text: "Opposites\nfront,back\nup,down\n", want: "front=back | up=down", note: "2: --header"},
		{about: "a fence among the words", name: "a", text: "Markdown marks\n```\n**\n```go\n", want: "``` | ** | ```go"},
	})
}

func TestQuotes(t *testing.T) {
	checkReadings(t, []reading{
		{about: "quoted cells", name: "a", text: "Pets\n\"a, b\" , \"say \"\"hi\"\"\"\n", want: `a, b=say "hi"`},
		{about: "quotes inside", name: "a", text: "Pets\n\"a\" or \"b\",5\" nail\n", want: `"a" or "b"=5" nail`},
		{about: "lone quotes", name: "a", text: "My list\n\"\nx\n\"\ny\n", want: `" | x | y`},
		{about: "not across lines", name: "a.txt", text: "My list\n\"a\nb\"\n", want: `"a | b"`, note: "2: not closed"},
		{about: "across lines", name: "a.csv", text: "x,\"a\r\nb\"\r\ny,\"c,\nd, e\",f\n# z\n", want: "x=a b | y=c, d, e/f", note: "5: comment"},
		{about: "never closed", name: "a.csv", text: "a,\"b\nc,d\ne,\"f\"\n", want: `a="b | c=d | e=f`, note: "1: not closed"},
		{about: "two strays", name: "a.csv", text: "a,\"b\nc,d\nnail,5\"\n", want: `a="b | c=d | nail=5"`, note: "1: not closed"},
		{about: "two lone quotes", name: "a.csv", text: "x\n\"\ny\n\"\nz\n", want: `x | " | y | z`},
	})
}

func TestTables(t *testing.T) {
	checkReadings(t, []reading{
		{about: "no header", name: "pets.csv", text: "Hund,dog\nTür,door\n", want: "Hund=dog | Tür=door", title: "pets"},
		{about: "a title", name: "a.csv", text: "Pets\nHund,dog\n", want: "Hund=dog", title: "Pets", note: "1: --no-title"},
		{about: "one column", name: "a.csv", text: "cat\nword\n", want: "cat | word"},
		{about: "one column with a header", name: "a.csv", text: "Words\ncat\n", want: "cat", note: `1: "Words"`},
		{about: "one known name", name: "a.csv", text: "word,Vokabular\ncat,Katze\n", want: "word=Vokabular | cat=Katze", note: "1: --header"},
		{about: "a quiz sheet", name: "a.csv", text: "No,Question,Answer,Points\n1,7x8,56,2\n", want: "7x8=56", note: `1: left out: "No", "Points"`},
		{about: "grammar beside a pair", name: "a.csv", text: "Nr.;Wort;Genus;Übersetzung;Plural\n1;Hund;m;dog;Hunde\n", want: "Hund=dog", note: "1: left out"},
		{about: "grammar as the answer", name: "a.csv", text: "ID,Word,Plural\n1,Hund,Hunde\n", want: "Hund=Hunde", note: `1: answers from "Plural"`},
		{about: "columns left out", name: "a.csv", text: "ID,Front,Part of Speech,Back,Notes\n1,Hund,noun,dog,x\n", want: "Hund=dog", note: `1: left out: "ID"`},
		{about: "language codes", name: "a.csv", text: "de,en\nHund,dog\n", want: "Hund=dog", note: "1: header"},
		{about: "an unnamed index", name: "a.csv", text: ",word,meaning\n0,a,b\n1,c,d\n", want: "a=b | c=d", note: "1: left out: column 1"},
		{about: "row numbers", name: "a.csv", text: "1,a,b\n2,c,d\n", want: "a=b | c=d", note: "1: column 1 is left out"},
		{about: "an empty first column", name: "a.csv", text: ",a,b\n,c,d\n", want: "a=b | c=d"},
		{about: "a missing answer", name: "a.csv", text: "a;b\nc;\nd;e\n", want: "a=b | c | d=e", note: "2: no answer"},
		{about: "an unquoted comma", name: "a.csv", text: "word,meaning,tags\na,b, c,x\n", want: "a=b", note: "2: more cells"},
		{about: "two files joined", name: "a.csv", text: "word,meaning\na,b\n\ufeffword,meaning\nc,d\n", want: "a=b | c=d", note: "3: header again"},
		{about: "forced header", name: "a.csv", text: "x,y\na,b\n", opts: wordfiles.Options{Header: true}, want: "a=b", note: "1: header"},
		{about: "refused header", name: "a.csv", text: "front,back\nup,down\n", opts: wordfiles.Options{NoHeader: true}, want: "front=back | up=down"},
		{about: "chosen columns", name: "a.csv", text: "a,b,c,d\n", opts: wordfiles.Options{PromptColumn: 3, AnswerColumns: []int{4, 1}}, want: "c=d/a"},
		{about: "a chosen prompt", name: "a.csv", text: "a,b,c\n", opts: wordfiles.Options{PromptColumn: 2}, want: "b=a/c"},
		{about: "a chosen answer", name: "a.csv", text: "a,b,c\n", opts: wordfiles.Options{AnswerColumns: []int{1}}, want: "b=a"},
		{about: "semicolons in glosses", name: "a.csv", text: "a,b; c\nd,e; f\n", want: "a=b; c | d=e; f", note: "1: --separator ';'"},
		{about: "commas in glosses", name: "a.csv", text: "a;b, c\nd;e, f\n", want: "a=b, c | d=e, f", note: "1: --separator ','"},
		{about: "semicolons in quotes", name: "a.csv", text: "a,\"b;c\"\nd,\"e;f\"\n", want: "a=b;c | d=e;f"},
		{about: "a semicolon in one of two rows", name: "a.csv", text: "a,b\nc,d;e\n", want: "a=b | c=d;e"},
		{about: "a title like a header", name: "a.csv", text: "German, English\na;b\nc;d\n", want: "a=b | c=d", note: "1: title"},
		{about: "one column and empty ones", name: "a.csv", text: "cat;;\ndog;;\n", want: "cat | dog"},
		{about: "commas in one column of a TSV", name: "a.tsv", text: "yes, please\nno, thanks\n", want: "yes, please | no, thanks"},
		{about: "a Markdown table", name: "a.md", text: "| Word | Meaning |\n|---|:--|\n| a | b |\n", opts: wordfiles.Options{Separator: "|", Header: true}, want: "a=b", note: "1: header"},
	})
}

func TestPipedLists(t *testing.T) {
	checkReadings(t, []reading{
		{about: "bare words", name: "-", text: "cat\ndog\n", want: "cat | dog", title: "Piped words", note: "1: as an entry"},
		{about: "one word", name: "/dev/fd/63", text: "cat\n", want: "cat", note: "1: as an entry"},
		{about: "a title", name: "-", text: "Pets\ncat\ndog\n", want: "cat | dog", title: "Pets"},
		{about: "a header", name: "-", text: "id,word,meaning\n1,a,b\n", want: "a=b", note: "1: header"},
	})
}

func TestAnkiAndJSON(t *testing.T) {
	const deck = "#separator:Semicolon\n#html:true\n#deck:Pets\n#guid column:1\n#tags column:4\n"
	checkReadings(t, []reading{
		{about: "HTML", name: "a.txt", text: deck + "g1;<b>Hund</b>[sound:h.mp3];\"a&nbsp;dog<br>1 < 2 &amp; 3&#27;\";tag\n", want: "Hund=a dog/1 < 2 & 3", title: "Pets"},
		{about: "HTML off", name: "a.txt", text: "#separator:tab\n#html:false\n<b>\tbold\n", want: "<b>=bold"},
		{about: "a picture", name: "a.txt", text: deck + "g1;<img src=a.png>;dog;\ng2;a;b;\n", want: "a=b", note: "6: no prompt"},
		{about: "a cloze", name: "a.txt", text: deck + "g;{{c1::Paris::city}} is in France;extra;\n", want: "[city] is in France=Paris"},
		{about: "named columns", name: "a.txt", text: "#separator:pipe\n#columns:Front|Notes|Back\na|x|b\n", want: "a=b", note: `2: left out: "Notes"`},
		{about: "saved again with commas", name: "a.txt", text: "#separator:tab,,\n#deck column:1,,\nd,a,b\n", want: "a=b", note: "3: #separator"},
		{about: "monkeytype", name: "a.json", text: `{"name":"demo","x":{"words":1},"words":["a,b"," c ","a,b",null]}`, want: "a,b | c", title: "demo"},
		{about: "JSON by its look", name: "-", text: "{\n\"words\": [\n\"a\\u001b[0m\"]}", want: "a", note: "3: control"},
		{about: "edited by hand", name: "a.json", text: "// mine\n{\"words\": [\"a\", /* b */ \"c\",],} // end", want: "a | c"},
		{about: "a bare array", name: "a.JSON", text: `["a","b"]`, want: "a | b", title: "a"},
	})
}

func TestWhichFilesHaveGlosses(t *testing.T) {
	for _, c := range []struct {
		name, text string
		want       bool
	}{
		{"a.txt", "Pets\na,b\n", false}, {"a.csv", "a,b\n", true}, {"a.txt", "Pets\na\tb\n", true},
		{"a.txt", "#html:false\na\tb\n", true}, {"a.json", `["a"]`, false},
	} {
		if got := listtest.MustRead(t, c.name, c.text, wordfiles.Options{}).Glosses; got != c.want {
			t.Errorf("%s %q: Glosses is %v", c.name, c.text, got)
		}
	}
}
