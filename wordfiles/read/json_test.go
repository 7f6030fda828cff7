package read

import (
	"strings"
	"testing"

	"typelane/wordfiles"
)

func TestJSONWords(t *testing.T) {
	checkMarkup(t, jsonTable, []markupCase{
		{about: "monkeytype", name: "a.json", text: `{"x":{"words":1},"Words":["a,b"," c ",null,"", / "&amp;\u00e9"],"name":"demo"}`, want: "demo: 1 a,b | 1 c | 2 &amp;é"},
		{about: "by its look", name: "a.txt", text: `{ / "words": ["a\u001b[0m"]}`, want: "2 a", remark: "control"},
		{about: "edited by hand", name: "a.json", text: `// mine [ / {"words": ["a", /* b */ "c",],} // end`, want: "2 a | 2 c"},
		{about: "a piped array", name: "-", text: `["a"]`, want: "1 a"},
		{about: "a title in brackets", name: "a.txt", text: `["a"]`, want: "not mine"},
		{about: "a separator", name: "-", text: `["a"]`, separator: "comma", want: "not mine"},
		{about: "Python", name: "a.csv", text: `{'q': 'a', 'r': 'b'}`, want: "not mine"},
		{about: "blank", name: "a.json", text: " ", want: "not mine"},
		{about: "no words yet", name: "a.json", text: "[]", want: ""},
	})
}

func TestJSONCards(t *testing.T) {
	var cases []markupCase
	for text, want := range map[string]string{
		`[ / {"es": "gato", "en": "cat"}, / {"en": 4, "es": true, "examples": [{"x": "y"}]}]`:         "1 es=en || 2 gato=cat | 3 true=4",
		`{"words": [{"q": "a", "r": ["b", "c", "b"]}], "title": "Pets"}`:                              "Pets: 1 q=r || 1 a=b; c",
		`{"name": "Pets", / "gato": "cat", / "perro": ["dog", "hound"]}`:                              "Pets: 2 gato=cat | 3 perro=dog; hound",
		`{"q1": {"q": "a", "r": "b"}, "q2": {"q": "c", "r": "d"}}`:                                    "1 q=r || 1 a=b | 1 c=d",
		`{"words": {"gato": {"word": "cat"}, "pan": {"word": "bread"}}}`:                              "1 word=word || 1 gato=cat | 1 pan=bread",
		`{"pets": {"gato": "cat"}, "food": {"pan": "bread"}}`:                                         "1 gato=cat | 1 pan=bread",
		`{"pets": [["gato", ["cat", "tom"]]], "food": [["pan", "bread"]]}`:                            "1 gato=cat; tom@pets | 1 pan=bread@food",
		`[{"id": 7, "name": "One", "cards": [{"q": "a"}]}, {"unit": "Two", "cards": [{"q": "c"}]}]`:   "1 q || 1 a@One | 1 c@Two",
		`[{"q": "Red?", "options": ["Io", "Io", "Mars"], "answer": 2}]`:                               "1 q=options 1=options 2=options 3=answer || 1 Red?=Io=Io=Mars=2",
		`[{"q": "Red?", "answers": {"a": "Io", "b": "Mars"}}]`:                                        "1 q=answers 1=answers 2 || 1 Red?=Io=Mars",
		`[{"q": "Hot?", "correct_answer": ["Yes"], "incorrect_answers": ["No"]}]`:                     "1 q=correct_answer=incorrect_answers 1 || 1 Hot?=Yes=No",
		`[["&quot;na&iuml;ve&#039;", "&lt;", "R&D &copy=1 &notes; &amp;lt;", ["&gt;", "&semi; ok"]]]`: `1 "naïve'=&lt;=R&D &copy=1 &notes; &lt;=&gt;; ; ok`,
	} {
		cases = append(cases, markupCase{about: text, name: "a.json", text: text, want: want})
	}
	checkMarkup(t, jsonTable, cases)
}

func TestJSONKinds(t *testing.T) {
	words, err := jsonTable(markupInput("a.json", `["a"]`))
	if err != nil || words.Kind != wordfiles.Words || words.ReadOnly != "" {
		t.Errorf("words: got %+v, %v", words, err)
	}
	cards, err := jsonTable(markupInput("a.json", "["+strings.Repeat(`{"q": "a", "r": "b"},`, 20_000)+"]"))
	if err != nil || cards.Kind != wordfiles.Structured || cards.ReadOnly != "JSON with cards" {
		t.Errorf("many cards and a trailing comma: got %+v, %v", cards, err)
	}
}

func TestJSONRefusals(t *testing.T) {
	var wide strings.Builder
	for i := range maxWidth {
		wide.WriteString(`"` + strings.Repeat("k", i+1) + `": 1,`)
	}
	for want, text := range map[string]string{
		"line 6: this is not valid JSON (invalid character '\"'": "{\n\"words\": [\"a\" \"b\"]}",
		"line 6: the JSON ends too early; close":                 "[\n\"a\"\n\n",
		"line 7: more text follows":                              "[\"a\"]\n\n[\"b\"]",
		"line 6: each word must be a string":                     "{\"words\": [\"a\",\n1]}",
		`line 6: "words" must be one array`:                      "{\"words\": [],\n\"words\": []}",
		`line 5: the JSON has no "words" array`:                  `{"quotes": []}`,
		"line 6: the JSON is nested too deeply":                  "[\"]\\\"]\", /* ] */ // ]\n" + strings.Repeat("[", maxJSONDepth),
		"over 3 million values":                                  "[" + strings.Repeat("0,", maxJSONValues),
		"each key counted as two":                                "{" + strings.Repeat(`"":0,`, maxJSONValues/3),
		"too many different keys":                                "[{" + wide.String() + `},` + strings.Repeat(`{"`+strings.Repeat("k", maxWidth)+`": 1},`, maxJSONCells/maxWidth) + "]",
	} {
		in := markupInput("a.json", text)
		in.firstLine = 5
		if _, err := jsonTable(in); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

func TestALongWordOrCellIsRefused(t *testing.T) {
	half := strings.Repeat("x", 32<<10)
	for name, text := range map[string]string{
		"words.json": "[\"a\",\n\"x" + half + half + `"]`,
		"cards.json": "[\n{\"q\": \"a\", \"r\": \"x" + half + half + `"}]`,
		"list.md":    "- a\n- " + half + "\n  " + half,
	} {
		_, err := Table(text, name, wordfiles.Options{}, &wordfiles.Notes{})
		if want := "line 2: a word or a cell is over 64 KiB"; err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %s", name, err, want)
		}
	}
}
