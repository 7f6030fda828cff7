package load_test

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"typelane/wordfiles"
	"typelane/wordfiles/listtest"
	"typelane/wordfiles/load"
)

// A guess is a file, with " / " for each line break, and what must come of it. It must raise a doubt only if asks is set.
type guess struct {
	name, text, want, tags, title string
	asks                          bool
}

func checkGuesses(t *testing.T, guesses []guess) {
	for _, g := range guesses {
		t.Run(g.text[:min(len(g.text), 40)], func(t *testing.T) {
			text := strings.ReplaceAll(g.text, " / ", "\n") + "\n"
			list := listtest.MustRead(t, g.name, text, wordfiles.Options{})
			if got, tags := listtest.Outline(list), strings.Join(list.Reading.Tags, "|"); got != g.want || tags != g.tags {
				t.Errorf("entries %q with tags %q, want %q with %q", got, tags, g.want, g.tags)
			}
			if g.title != "" && list.Title != g.title {
				t.Errorf("title %q, want %q", list.Title, g.title)
			}
			if doubts := list.Reading.Doubts; (doubts != nil) != g.asks {
				t.Errorf("doubts %q", doubts)
			}
			checkReadsAgain(t, list, g.name, text)
		})
	}
}

func TestColumnsAreJudgedByTheirCells(t *testing.T) {
	const four = "Hund=dog | Katze=cat | Brot=bread | Milch=milk"
	checkGuesses(t, []guess{
		{name: "a.csv", text: "1,Hund,dog / 1,Katze,cat / 2,Brot,bread / 2,Milch,milk", want: four, tags: "1|2"},
		{name: "a.txt", text: "1,Hund,dog / 1,Katze,cat / 2,Brot,bread / 2,Milch,milk", want: four, tags: "1|2"},
		{name: "a.txt", text: "1|Hund|dog / 1|Katze|cat / 1|Brot|bread / 1|Milch|milk", want: four, tags: "1"},
		{name: "a.csv", text: "n/a,Hund,dog / 1,Katze,cat / 2,Brot,bread / 2,Milch,milk", want: four, tags: "n/a|1|2", asks: true},
		{name: "a.csv", text: "pets,Hund,dog / pets,Katze,cat / food,Brot,bread / food,Milch,milk", want: four, tags: "pets|food", asks: true},
		{name: "a.csv", text: "Hund,dog,noun / Katze,cat,noun / Brot,bread,noun / laufen,run,verb / essen,eat,verb",
			want: "Hund=dog | Katze=cat | Brot=bread | laufen=run | essen=eat", tags: "noun|verb"},
		{name: "a.csv", text: "Hund,m,dog / Katze,f,cat / Brot,n,bread / Milch,f,milk", want: four, tags: "m|f|n"},
		{name: "a.csv", text: "run,laufen,verb / run,rennen,verb / go,gehen,verb / go,fahren,verb", want: "run=laufen/rennen | go=gehen/fahren", tags: "verb"},
		{name: "a.csv", text: "Hund,dog,hound / Katze,cat,kitty / Brot,bread,loaf", want: "Hund=dog/hound | Katze=cat/kitty | Brot=bread/loaf"},
		{name: "a.csv", text: "a,b,c,d / e,f,g / h,i,j,k", want: "a=b/c/d | e=f/g | h=i/j/k"},
		{name: "a.csv", text: "run,laufen,run home / go,gehen / eat,essen / see,sehen,see you / be,sein", want: "run=laufen/run home | go=gehen | eat=essen | see=sehen/see you | be=sein", asks: true},
		{name: "a.csv", text: "Hund,/hʊnt/,dog,a.mp3 / Tür,/tyːɐ/,door,b.mp3", want: "Hund=dog | Tür=door"},
		{name: "a.csv", text: "english,german,right,wrong / a,b,0,0 / c,d,0,1 / e,f,0,0 / g,h,0,0", want: "a=b | c=d | e=f | g=h"},
		{name: "a.csv", text: "Hund,dog,Der Hund bellt laut. / Tür,door,Die Tür ist zu.", want: "Hund=dog/Der Hund bellt laut. | Tür=door/Die Tür ist zu.", asks: true},
		{name: "a.csv", text: "Unit 1 / EN,TH / a,b / c,d / Unit 2 / EN,TH / e,f / g,h", want: "a=b | c=d | e=f | g=h", tags: "Unit 1|Unit 2"},
		{name: "a.txt", text: "My list / 1,a,b / 1,c,d / 2,e,f / 2,g,h", want: "1=a/b/c/d | 2=e/f/g/h", asks: true},
	})
}

func TestAQuizKeepsItsAnswers(t *testing.T) {
	checkGuesses(t, []guess{
		{name: "a.csv", text: "a,true / b,true / c,false / d,false", want: "a=true | b=true | c=false | d=false"},
		{name: "a.csv", text: "Hund,noun / Brot,noun / essen,verb / gehen,verb", want: "Hund=noun | Brot=noun | essen=verb | gehen=verb"},
		{name: "a.csv", text: "1,a,der / 1,b,der / 2,c,das / 2,d,das", want: "a=der | b=der | c=das | d=das", tags: "1|2"},
		{name: "a.csv", text: "geo,a,true / geo,b,false / art,c,true / art,d,false", want: "a=true | b=false | c=true | d=false", tags: "geo|art"},
		{name: "a.csv", text: "a,yes,y / b,no,n / c,yes,y / d,no,n", want: "a=yes/y | b=no/n | c=yes/y | d=no/n"},
		{name: "a.csv", text: "Question,Answer,Topic / a,x,geo / b,x,geo / c,x,art", want: "a=x | b=x | c=x", tags: "geo|art"},
		{name: "a.csv", text: "1,one / 2,two / 3,three", want: "1=one | 2=two | 3=three"},
		{name: "a.csv", text: "spider,8 / ant,6 / dog,4", want: "spider=8 | ant=6 | dog=4"},
		{name: "a.csv", text: "# of legs on a spider,8", want: "# of legs on a spider=8"},
		{name: "a.csv", text: "# pets, by Ann / a,b / # of legs,8 / # the end,,", want: "a=b | # of legs=8"},
	})
}

func TestCellsThatAreNoAnswers(t *testing.T) {
	checkGuesses(t, []guess{
		{name: "a.csv", text: "dog,pies,#N/A", want: "dog=pies"},
		{name: "a.csv", text: "dog,pies,#N/A / #REF!,a,b / cat,#WERT!,kot / #if,x", want: "dog=pies | cat=kot | #if=x"},
		{name: "a.csv", text: "expression,reading,meaning / ああ,ああ,ah / メモ,メモ (する),memo / 青,あお,blue", want: "ああ=ah | メモ=memo | 青=あお/blue"},
		{name: "a.csv", text: "Taxi,Taxi / Hund, / Hund,dog / Hotel,\"Hotel, inn\"", want: "Taxi | Hund=dog | Hotel=Hotel, inn"},
	})
}

func TestHeadersAndTitles(t *testing.T) {
	checkGuesses(t, []guess{
		{name: "a.csv", text: "woche,wort_de,wort_en / 1,Hund,dog / 2,Brot,bread", want: "Hund=dog | Brot=bread", tags: "1|2"},
		{name: "a.csv", text: "word,count / the,90 / of,70", want: "the | of"},
		{name: "a.csv", text: "Woche,week / Tag,day", want: "Woche=week | Tag=day"},
		{name: "a.csv", text: "word,Vokabular / cat,Katze", want: "word=Vokabular | cat=Katze", asks: true},
		{name: "a.csv", text: "moon,orbits / Io,Jupiter / Titan,Saturn / Phobos,Mars / Triton,Neptune", want: "moon=orbits | Io=Jupiter | Titan=Saturn | Phobos=Mars | Triton=Neptune", asks: true},
		{name: "a.csv", text: "Sana,Merkitys / a,b / c,d / e,f / g,h", want: "Sana=Merkitys | a=b | c=d | e=f | g=h", asks: true},
		{name: "a.csv", text: "Hund,dog / rot,red / alt,old / neu,new / gut,good", want: "Hund=dog | rot=red | alt=old | neu=new | gut=good"},
		{name: "a.txt", text: "german,english / Hund,dog", want: "Hund=dog", title: "a"},
		{name: "a.txt", text: "river / stone / cloud", want: "river | stone | cloud", title: "a"},
		{name: "a.txt", text: "Hund,dog / Tür,door", want: "Hund=dog | Tür=door"},
		{name: "River.txt", text: "river / stone / cloud", want: "stone | cloud", title: "river"},
		{name: "a.txt", text: "German phrases / Guten Tag / Bis bald", want: "Guten Tag | Bis bald"},
		{name: "a.txt", text: "Mixed / Just type me / Six times seven?,42", want: "Just type me | Six times seven?=42", title: "Mixed"},
		{name: "a.txt", text: "Tiere /  / Hund / Katze", want: "Hund | Katze"},
		{name: "a.txt", text: "Fruit, nuts / fig,Feige / nut,Nuss", want: "fig=Feige | nut=Nuss"},
	})
}

func TestLinesThatShareASeparator(t *testing.T) {
	var guesses []guess
	for _, separator := range []string{": ", ":", " : ", " - ", " – ", "—", "/////", "|", " = ", "=", " -> ", " // ", " ~ ", "："} {
		text := strings.ReplaceAll("sol@sun / mar@sea, ocean / pan dulce@well-made bun", "@", separator)
		for _, name := range []string{"a.txt", "a.csv", "-"} {
			guesses = append(guesses, guess{name: name, text: text, want: "sol=sun | mar=sea, ocean | pan dulce=well-made bun"})
		}
	}
	checkGuesses(t, append(guesses, []guess{
		{name: "a.txt", text: "sol|sun||a1 / mar|sea||a1 / pan|bread||a2", want: "sol=sun | mar=sea | pan=bread", tags: "a1|a2"},
		{name: "a.txt", text: "Spanish / sol - sun / mar – sea", want: "sol=sun | mar=sea", title: "Spanish"},
		{name: "a.csv", text: "a;b\t / c;d\te / f;g\t / h;i\t", want: "a=b | c=d e | f=g | h=i"},
		{name: "a.txt", text: "list<int> / set<char> / <b>bold", want: "list<int> | set<char> | <b>bold"},
		{name: "a.txt", text: "list<int> / set<char> / map<key>", want: "list<int> | set<char> | map<key>"},
		{name: "a.txt", text: "7 - 3 = 4 / 9 - 1 = 8", want: "7 - 3=4 | 9 - 1=8", asks: true},
		{name: "a.txt", text: "river 9120 / stone 7400", want: "river | stone"},
		{name: "a.txt", text: "   91 ice cream /    74 stone", want: "ice cream | stone"},
		{name: "a.txt", text: "Apollo 11 / Route 66", want: "Apollo | Route", asks: true},
		{name: "a.txt", text: "river 강 / ice cream 아이스 크림", want: "river=강 | ice cream=아이스 크림"},
		{name: "a.txt", text: "river河 / stone 石头 / cloud云", want: "river=河 | stone=石头 | cloud=云"},
		{name: "a.txt", text: "T恤 / X光", want: "T恤 | X光"},
		{name: "a.txt", text: "и and / да yes, yeah", want: "и=and | да=yes, yeah"},
		{name: "a.txt", text: "he/she / and/or", want: "he=she | and=or", asks: true},
		{name: "a.txt", text: "sol / mar / pan\tbread / luz / red", want: "sol | mar | pan bread | luz | red", asks: true},
		{name: "a.txt", text: "mar / sol - sun / pan - bread / luz / red", want: "mar | sol - sun | pan - bread | luz | red", asks: true},
		{name: "a.txt", text: "Sky| / | / sol|sun / luna|moon / | / |", want: "sol=sun | luna=moon", title: "Sky"},
		{name: "a.txt", text: "std::map / std::set", want: "std::map | std::set"},
		{name: "a.txt", text: "12:30 / 9:15", want: "12:30 | 9:15"},
		{name: "a.txt", text: "well-known / x-ray", want: "well-known | x-ray"},
		{name: "a.csv", text: "Peru: capital,Lima / Chad: capital,N'Djamena", want: "Peru: capital=Lima | Chad: capital=N'Djamena"},
		{name: "a.txt", text: "rei bow / obi belt, sash / te hand, arm / o big / ko small", want: "rei bow | obi belt=sash | te hand=arm | o big | ko small", asks: true},
	}...))
}

func TestTheGuessesHoldForLongLists(t *testing.T) {
	for format, want := range map[string]string{
		"%[2]d,w%[1]d,a%[1]d": "w7=a7", "w%[1]d,a%[1]d,t%[2]d": "w7=a7", "w%[1]d,a%[1]d,#N/A": "w7=a7", "w%[1]d: a%[1]d": "w7=a7",
		"w%[1]d/////a%[1]d": "w7=a7", "w%[1]d|a%[1]d||a1": "w7=a7", "w%[1]d 강%[1]d": "w7=강7", "w%[1]d %[3]d": "w7", "w%[1]d": "w7",
		"- **w%[1]d** - a%[1]d": "w7=a7", "w%[1]d,t%[2]d": "w7=t0",
	} {
		for _, rows := range []int{9, 41, 2000} {
			var text strings.Builder
			for i := range rows {
				fmt.Fprintf(&text, format+"\n", i, i/10, 9000-i)
			}
			list := listtest.MustRead(t, "a.txt", text.String(), wordfiles.Options{})
			if got := strings.Split(listtest.Outline(list), " | "); len(got) != rows || got[7] != want || list.Reading.Doubts != nil {
				t.Errorf("%d rows of %s: %d entries such as %q, doubts %q", rows, format, len(got), got[len(got)/2], list.Reading.Doubts)
			}
		}
	}
}

func TestNothingIsGuessedInOwnFiles(t *testing.T) {
	const lines, want = " / a: b / c: d", "a: b | c: d"
	checkGuesses(t, []guess{
		{name: "mine.txt", text: "mine" + lines, want: want},
		{name: "mine.txt", text: `"notes"` + lines, want: want, title: "notes"},
		{name: "/usr/share/typelerate/a.txt", text: "x: y" + lines, want: want, title: "x: y"},
		{name: "/usr/share/typespeed/words/words.x", text: "cat / dog", want: "dog"},
		{name: "/home/a/typelane/wordfiles/a.txt", text: "Tiere / Hund / Katze", want: "Hund | Katze", asks: true},
		{name: "a.txt", text: "My list / a,b,noun / c,c,noun / e,#N/A,noun", want: "a=b/noun | c=c/noun | e=#N/A/noun"},
		{name: "a.csv", text: "prompt,answers / a,b,noun / c,c,noun / e,#N/A,noun", want: "a=b/noun | c=c/noun | e=#N/A/noun"},
	})
}

func TestMarkdown(t *testing.T) {
	const table = "# Spanish / Some words, for you: /  / | Word | Meaning | / |---|:-:| / | **sol** | sun | / | `a*b*` | x \\| y | /  / Good luck!"
	const list = "Here they are: /  / - **sol**: sun / - _mar_: [sea](http://x) /   - an example / - pan: bread /  / That is all."
	checkGuesses(t, []guess{
		{name: "a.md", text: table, want: "sol=sun | a*b*=x | y", title: "Spanish"},
		{name: "a.txt", text: table, want: "sol=sun | a*b*=x | y"},
		{name: "a.md", text: list, want: "sol=sun | mar=sea | pan=bread", title: "a"},
		{name: "-", text: list, want: "sol=sun | mar=sea | pan=bread"},
		{name: "a.md", text: "# Terms / **loop**: it repeats / - while / **stack** : last in, first out / **Unused**", want: "loop=it repeats | stack=last in, first out"},
		{name: "a.md", text: "sol sun / mar sea / pan bread / - to do", want: "to do", asks: true},
		{name: "a.md", text: "Mine / ``` / sol - the sun in the sky / mar - the sea, the ocean / pan - a loaf of bread / ```", want: "sol=the sun in the sky | mar=the sea, the ocean | pan=a loaf of bread"},
		{name: "a.md", text: "- sol: sun / - mar: sea / ``` / a: b / ```", want: "sol=sun | mar=sea"},
		{name: "a.txt", text: "1. river / 2. stone", want: "river | stone"},
		{name: "a.md", text: "--- / tags: /   - x / --- / ## Pets / es|en / -|- / gato|cat / ## Food / en|es / -|- / bread|pan", want: "gato=cat | pan=bread", tags: "Pets|Food"},
		{name: "a.txt", text: "A quiz / 1. Why?,because / 2. Who?,me", want: "1. Why?=because | 2. Who?=me"},
	})
}

func TestCardsOnTwoLines(t *testing.T) {
	const lines, want = "Red planet? / Mars /  / Legs, of a spider? / 8 / Ten hundreds? / 1,000", "Red planet?=Mars | Legs, of a spider?=8 | Ten hundreds?=1,000"
	checkGuesses(t, []guess{
		{name: "a.txt", text: lines, want: want, title: "a"},
		{name: "a.txt", text: "Pub night / " + lines, want: want, title: "Pub night"},
		{name: "a.txt", text: "Q: sol / A: sun / Q: mar / A: sea", want: "sol=sun | mar=sea"},
		{name: "a.md", text: "# Sky / **Question 1:** sol / **Answer:** *sun* / **Question 2:** luna / **Answer:** moon", want: "sol=sun | luna=moon", title: "Sky"},
		{name: "a.txt", text: "Q: sol / A: sun / B: sea / Q: mar / A: sun / B: sea", want: "sol=sun | mar=sun", asks: true},
		{name: "a.txt", text: "Who? / Why? / Me / How? / Yes / No / Where? / When?", want: "Who? | Why? | Me | How? | Yes | No | Where? | When?"},
		{name: "a.txt", text: "wer\twho? / ja\tyes / wo\twhere? / da\tthere / wie\thow? / so\tthus", want: "wer=who? | ja=yes | wo=where? | da=there | wie=how? | so=thus"},
		{name: "a.txt", text: "wer - who? / ja - yes / wo - where? / da - there / wie - how? / so - thus", want: "wer=who? | ja=yes | wo=where? | da=there | wie=how? | so=thus"},
		{name: "/home/a/typelane/wordfiles/a.txt", text: "Small talk / Who? / Me / How? / So / Where? / Here", want: "Who? | Me | How? | So | Where? | Here"},
	})
	if got := listtest.Outline(listtest.MustRead(t, "a.txt", "Q: a\nA: b\nQ: c\nA: d\n", wordfiles.Options{Separator: "none"})); got != "Q: a | A: b | Q: c | A: d" {
		t.Errorf("without a separator: %q", got)
	}
}

func TestCardsInJSON(t *testing.T) {
	checkGuesses(t, []guess{
		{name: "a.json", text: `[{"spanish": "gato", "english": "cat"}]`, want: "gato=cat"},
		{name: "-", text: `[{"id": 1, "q": "a", "r": ["b", "c"]}, {"r": 4, "id": 2, "q": "# d", "examples": [{"x": "y"}]}]`, want: "a=b; c | # d=4"},
		{name: "a.json", text: `{"name": "Pets", "words": [{"front": "a", "back": "b", "tags": ["x", "y"]}]}`, want: "a=b", tags: "x|y", title: "Pets"},
		{name: "a.json", text: `{"gato": "cat", "perro": ["dog", "hound"]}`, want: "gato=cat | perro=dog; hound"},
		{name: "a.json", text: `{"q1": {"question": "a", "answer": "b"}, "q2": {"question": "c", "answer": "d"}}`, want: "a=b | c=d"},
		{name: "a.json", text: `{"words": {"gato": {"en": "cat", "level": 1}, "pan": {"en": "bread", "level": 2}}}`, want: "gato=cat | pan=bread", tags: "1|2"},
		{name: "a.json", text: `{"pets": {"gato": "cat"}, "food": {"pan": "bread"}}`, want: "gato=cat | pan=bread"},
		{name: "a.csv", text: `{'q': 'a', 'r': 'b'} / {'q': 'c', 'r': 'd'}`, want: "{'q': 'a'='r': 'b'} | {'q': 'c'='r': 'd'}", asks: true},
		{name: "a.json", text: `{"pets": [["gato", "cat"]], "food": [["pan", "bread"]]}`, want: "gato=cat | pan=bread", tags: "pets|food"},
		{name: "a.json", text: `[{"name": "One", "cards": [{"q": "a", "r": "b"}]}, {"name": "Two", "cards": [{"q": "c", "r": "d"}]}]`, want: "a=b | c=d", tags: "One|Two"},
	})
}

func TestAnkiNotes(t *testing.T) {
	const deck = "#separator:tab / #html:true / "
	checkGuesses(t, []guess{
		{name: "a.txt", text: deck + "Capital of Peru\tCapital of Peru <hr id=\"answer\"> Lima", want: "Capital of Peru=Lima"},
		{name: "a.txt", text: "Peru\tPeru<hr id=answer>Lima / Chad\tN'Djamena", want: "Peru=Lima | Chad=N'Djamena"},
		{name: "a.txt", text: deck + "#guid column:1 / x1\t\ta\tb / x2\t\tc\td", want: "a=b | c=d"},
		{name: "a.txt", text: deck + "a;b / c;d", want: "a=b | c=d"},
		{name: "a.txt", text: "<br>\ta line break / <b>\tbold", want: "<br>=a line break | <b>=bold"},
		{name: "a.txt", text: deck + "die<br>Katze\tcat<br>kitty", want: "die Katze=cat/kitty"},
		{name: "a.txt", text: deck + "take out\t取[と]り 出[だ]す / 取[と]り 出[だ]す\t取[と]り 出[だ]す\tfetch / a[i]\tb", want: "take out=取り出す | 取り出す=とりだす/fetch | a[i]=b"},
		{name: "a.txt", text: deck + "Hund\tdog\ty / after x\ty", want: "Hund=dog | after x=y"},
		{name: "a.txt", text: deck + "foo {{c1::bar {{c2::baz::hint}}}} {{c3::a::b}}\textra", want: "foo [...] a=bar baz | foo bar [hint] a=baz | foo bar baz [b]=a"},
		{name: "a.txt", text: deck + "#deck column:1 / #tags column:4 / A::B\ta\tb\tx y / A::B\tc\td", want: "a=b | c=d", tags: "A::B|x|y"},
	})
	checkReadings(t, []reading{{
		about: "image occlusion", name: "a.txt", text: "#html:true\n{{c1::image-occlusion:rect:left=.1:top=.2}}\t<img src=a.png>\na\tb\n", want: "a=b", note: "2: picture",
	}})
}

func TestAPartOfAList(t *testing.T) {
	const text = "word,meaning,lesson,tags\na,b,1,X::y\nc,d,2,\ne,f,2,z x\ng,h,3,\n"
	for want, opts := range map[string]wordfiles.Options{
		"c=d | e=f": {Tags: []string{"2"}}, "a=b | e=f | g=h": {Tags: []string{"x", "3"}}, "a=b | c=d": {Last: 2},
		"e=f | g=h": {First: 3, Last: 50}, "e=f": {Tags: []string{"2"}, First: 2},
	} {
		if got := listtest.Outline(listtest.MustRead(t, "a.csv", text, opts)); got != want {
			t.Errorf("%+v gives %q, want %q", opts, got, want)
		}
	}
	for want, opts := range map[string]wordfiles.Options{`there are "1", "X::y", "2"`: {Tags: []string{"9"}}, "no entry 5, only 4": {First: 5}, "no column 9": {PromptColumn: 9}} {
		_, err := load.List(strings.NewReader(text), "a.csv", opts)
		listtest.WantError(t, err, want)
		if mendable, ok := errors.AsType[*wordfiles.Error](err); !ok || mendable.Reading == nil || len(mendable.Reading.Rows) != 5 {
			t.Errorf("%v comes without the rows", err)
		}
	}
}
