package load_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"typelane/wordfiles"
	"typelane/wordfiles/listtest"
)

func TestAQuestionKeepsItsOptions(t *testing.T) {
	const two = "Moon?=Io [Io Vega] | Star?=Vega [Io Vega]"
	for _, c := range []struct{ name, text, want string }{
		{"a.csv", "question,A,B,answer\nMoon?,Io,Vega,A\nStar?,a) Io,b) Vega,B\n", two},
		{"a.csv", "question,a,b,c,answer\nMoon?,Io,Vega,,Io\nStar?,Io,Vega,,Vega\n", two},
		{"a.csv", "question,correct,wrong 1,wrong 2\n2+2?,1,2,3\n3-1?,2,1,\n", "2+2?=1 [1 2 3] | 3-1?=2 [2 1]"},
		{"a.csv", "Question,Answer 1,Answer 2,Answer 3,Correct answer\nMoons?,Io,Sun,Titan,\"1, 3\"\nStar?,Io,Sun,Titan,2\n", "Moons?=Io/Titan [Io Sun Titan] | Star?=Sun [Io Sun Titan]"},
		{"a.csv", ",Sky quiz,,,,\n" + strings.Repeat(",Read this first.,,,,\n", 6) + ",,,,,\n,Question - max 120 characters,Answer 1 - max 75,Answer 2 - max 75,\"Time limit (sec) – 5, 10\",Correct answer(s) - choose one\n" +
			"1,Moon?,Io,Vega,20,1\n2,Star?,Io,Vega,20,2\n3,,,,,\n4,,,,,\n5,,,,,\n", two},
		{"a.json", `[{"question": "Moon?", "correct_answer": "Io", "incorrect_answers": ["V&eacute;ga"]}]`, "Moon?=Io [Io Véga]"},
		{"a.txt", "Moon?\nA. Io\nB. Vega\nANSWER: A\n\n2. Star?\na)\tIo\nb) Vega\nAnswer: B) Vega\nKeyless?\nA. x\nB. y\n", two},
		{"a.gift", "// mine\n::One:: Moon? {\n=Io # yes\n~Vega\n}\n\n::Two::[html]<b>Star</b>?{~Io =Vega}\n\nTell all. {}\n", two},
		{"a.txt", "Io is a moon. {T}\n\n1 \\= {=one =1} unit\n\nPi? {#3.14:0.01}\n\nMatch {=sol -> sun =mar -> sea}\n\nMoons? {~%50%Io ~%-100%Sun ~%50%Titan}\n",
			"Io is a moon.=true [true false] | 1 = [...] unit=one/1 | Pi?=3.14 | sol=sun | mar=sea | Moons?=Io/Titan [Io Sun Titan]"},
		{"a.gift", "Born? {#\n  =1822:0\n  =%50%1823:2\n}\n", "Born?=1822/1823"},
		{"a.csv", "english,german,right,wrong\na,b,0,0\nc,d,0,1\ne,f,0,0\ng,h,0,0\n", "a=b | c=d | e=f | g=h"},
	} {
		list := listtest.MustRead(t, c.name, c.text, wordfiles.Options{})
		var got []string
		for e := range list.All() {
			got = append(got, strings.TrimSuffix(e.Prompt+"="+strings.Join(e.Answers, "/")+" ["+strings.Join(e.Options, " ")+"]", " []"))
		}
		if strings.Join(got, " | ") != c.want || list.Reading.Doubts != nil {
			t.Errorf("%q gives %q, with the doubts %q", c.text, got, list.Reading.Doubts)
		}
		checkReadsAgain(t, list, c.name, c.text)
	}
}

func TestADoubtNamesTheRealQuestion(t *testing.T) {
	for _, c := range []struct{ name, text, doubt string }{
		{"a.txt", "1.\tRed, or not?\na.\tyes, very\nb.\tno, blue\n\n2.\tCold?\na.\tyes\nb.\tno\n", "no key"},
		{"a.txt", "ls | wc\ncat notes | sort\nps | less\n", "split at '|'"},
		{"a.txt", "x = 1\ncount = 0\nname = input()\n", "split at ' = '"},
		{"a.txt", "total += 1\nleft += step\n", "split at"},
		{"a.csv", "Details,,Values\nGerman,English,Lesson\nHund,dog,1\nTür,door,2\n", `"German,English,Lesson" is played as a card`},
		{"a.csv", "1,one,eins\n2,two,zwei\n3,three,drei\n", "may be the prompts"},
		{"a.txt", "кошка\ncat, kitty\nдом\nhouse\nда\nyes\n", "separator 'line'"},
		{"a.txt", "sol - sun; mar - sea; pan - bread\n", "many cards"},
		{"a.txt", "sol,sun;mar,sea;pan,bread\nluz,light;red,net;sal,salt\n", "many cards"},
		{"a.txt", "Words\nsol: sun, mar: sea, pan: bread\n", "many cards"},
		{"a.txt", "river 강, stone 돌, cloud 구름\nsun 해, moon 달, star 별\n", "many cards"},
		{"a.csv", "French;German;Plural 1;Plural 2;Pluriel\njour;Tag;;;\nchien;Hund;;;die\nchat;Katze;;;\n", "Column 5 counts as an answer, but few"},
		{"/home/a/typelane/wordfiles/mine.txt", "fruit\napple\nbanana\n", `"fruit" is played as a word, but may be the title`},
	} {
		doubts := listtest.MustRead(t, c.name, c.text, wordfiles.Options{}).Reading.Doubts
		if len(doubts) != 1 || !strings.Contains(doubts[0].String(), c.doubt) {
			t.Errorf("%q has the doubts %q", c.text, doubts)
		}
	}
}

func TestWhatASpreadsheetsShapeMeans(t *testing.T) {
	checkGuesses(t, []guess{
		{name: "a.csv", text: "answer,question / Lima,Peru / Oslo,Norway", want: "Peru=Lima | Norway=Oslo"},
		{name: "a.json", text: `[{"back": "sun", "front": "sol"}]`, want: "sol=sun"},
		{name: "a.csv", text: "Spanish,English,, / sol,sun,, / mar,sea,x, / pan,bread,,y", want: "sol=sun | mar=sea | pan=bread"},
		{name: "a.csv", text: "Spanish,,English / sol,,sun / mar,x,sea / pan,,bread", want: "sol=sun | mar=sea | pan=bread"},
		{name: "a.csv", text: "Spanish,English / sol,sun / mar,sea,ocean", want: "sol=sun | mar=sea/ocean"},
		{name: "a.csv", text: "hour,comment / 8:00,tea / 9:30,bus", want: "8:00=tea | 9:30=bus"},
		{name: "a.csv", text: "word,notes / sol, / mar,later / pan,", want: "sol | mar | pan"},
		{name: "a.csv", text: "Spanish,English / Sky, / sol,sun / luna,moon / , / To eat, / pan,bread / sal, / uva,grape", want: "sol=sun | luna=moon | pan=bread | sal | uva=grape", tags: "Sky|To eat"},
		{name: "a.csv", text: "Spanish,English / sol, / luna,moon / pan,bread", want: "sol | luna=moon | pan=bread"},
		{name: "a.csv", text: "sol,sun /  / luna, /  / pan,bread /  / uva,grape", want: "sol=sun | luna | pan=bread | uva=grape"},
		{name: "a.txt", text: "Trees / OAK / ASH / ELM", want: "OAK | ASH | ELM", title: "Trees"},
		{name: "a.txt", text: "OAK / ASH / ELM", want: "OAK | ASH | ELM"},
	})
}

func TestAlternatingLinesCanBeReadAsCards(t *testing.T) {
	byLine := wordfiles.Options{Separator: wordfiles.ByLine}
	checkReadings(t, []reading{
		{about: "pairs", name: "a.txt", text: "кот\ncat, tom\n\nдом\nhouse\n", opts: byLine, want: "кот=cat, tom | дом=house"},
		{about: "a title", name: "a.csv", text: "Russian\nкот\ncat\n", opts: byLine, want: "кот=cat", title: "Russian", note: "1: title"},
	})
}

func TestAnkisMarkupIsNeverTyped(t *testing.T) {
	const deck = "#separator:tab / # my deck / #html:true / "
	checkGuesses(t, []guess{
		{name: "a.txt", text: deck + "#tags:sky blue / sol\t<img alt=\"a > b\">sun<!-- a > b --> / luna\t<h4>moon</h4><h4>month</h4>", want: "sol=sun | luna=moon/month", tags: "sky|blue"},
		{name: "a.txt", text: deck + "{{c1::Io}} circles {{c2::Jupiter}}\tmore / {{c1::a}} and {{c1,2::b}}", want: "[...] circles Jupiter=Io | Io circles [...]=Jupiter | [...] and [...]=a b | a and [...]=b"},
		{name: "a.txt", text: deck + "sol [anki:tts lang=es_ES]el sol[/anki:tts]\tsun / [anki:tts lang=es]mar[/anki:tts]\t[latex]x^2[/latex] [$]y[/$]", want: "sol=sun | mar=x^2 y"},
		{name: "a.txt", text: deck + "你好[nǐ hǎo]\thello / 猫[māo]\t猫[māo] / 走る [verb]\trun", want: "你好=hello | 猫=māo | 走る [verb]=run"},
	})
}

func TestAFileReadsAlikeByEveryPath(t *testing.T) {
	const text = "cat\ndog\nfox\n"
	dir := t.TempDir()
	path := listtest.WriteFile(t, dir, "typelerate/pets.txt", text)
	t.Chdir(filepath.Dir(path))
	paths := []string{path, "./pets.txt", "pets.txt", "../typelerate/pets.txt"}
	if link := filepath.Join(dir, "pets.txt"); os.Symlink(path, link) == nil {
		paths = append(paths, link)
	}
	for _, name := range paths {
		if got := listtest.Outline(listtest.MustRead(t, name, text, wordfiles.Options{})); got != "dog | fox" {
			t.Errorf("%s gives %q", name, got)
		}
	}
}

func TestASeparatorThatIsGivenKeepsBracesFromBeingTakenForGIFT(t *testing.T) {
	const text = "set {=a ~b};first\n\nmap {=c ~d};second\n"
	for separator, want := range map[string]string{"": "a", ";": "first"} {
		if got := listtest.EntriesOf(listtest.MustRead(t, "code.txt", text, wordfiles.Options{Separator: separator, NoTitle: true}))[0]; got.Answers[0] != want {
			t.Errorf("with the separator %q: %+v", separator, got)
		}
	}
}
