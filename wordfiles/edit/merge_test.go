package edit

import (
	"testing"

	"typelane/persist/threeway"
)

func TestAMergeTouchesOnlyTheRowsThatTheOtherSideChanged(t *testing.T) {
	const deck = "#separator:tab\n#html:true\n"
	for name, c := range map[string]struct{ file, base, mine, theirs, want string }{
		"into its lesson": {"v.csv", "Word,Meaning,Lesson\na,1x,A\n", "Lesson,Word,Meaning\nA,a,1x\nB,b,2x\n", "Word,Meaning,Lesson\na,1x,A\nc,3x,A\n",
			"Lesson,Word,Meaning\nA,a,1x\nB,b,2x\nA,c,3x\n"},
		"under its heading": {"v.csv", "## One\nHund,dog\nMaus,mouse\n", "## One\nHund,dog\nMaus,mouse\n## Two\nKuh,cow\nEsel,donkey\n", "## One\nHund,dog\nMaus,mouse\nAal,eel\n",
			"## One\nHund,dog\nMaus,mouse\nAal,eel\n## Two\nKuh,cow\nEsel,donkey\n"},
		"with its markup": {"v.txt", deck + "Hunt[sound:a.mp3]\tdog\n", deck + "Hunt[sound:a.mp3]\tdog\nKuh\tcow\n", deck + "Hund[sound:a.mp3]\tdog\n",
			deck + "Hund[sound:a.mp3]\tdog\nKuh\tcow\n"},
		"both add an answer": {"v.txt", "v\nHund,dog\n", "v\nHund,dog,cur\n", "v\nHund,dog,hound\n", "v\nHund,dog,cur\nHund,hound\n"},
		"one of two rows":    {"v.csv", "Hund,dog\nKuh,cow\nHund,cur\n", "Hund,dog\nKuh,ox\nHund,cur\n", "Hund,dog\nKuh,cow\n", "Hund,dog\nKuh,ox\n"},
		"edited and dropped": {"v.csv", "Hund,dog\nKuh,cow\n", "Kuh,cow\n", "Hund,hound\nKuh,cow\n", "Kuh,cow\nHund,hound\n"},
		"a part counts":      {"v.csv", "", "Hund,\"dog, hound\"\n", "Hund,hound\n", "Hund,\"dog, hound\"\n"},
		"words to copy":      {"v.json", `["a", "b"]`, `["a", "b", "c"]`, `["b", "d"]`, `["b", "c", "d"]`},
	} {
		merged, err := Merge(threeway.Part(threeway.Versions[string]{Base: c.base, Mine: c.mine, Theirs: c.theirs}, func(data string) File {
			return File{Name: c.file, Data: []byte(data)}
		}))
		if err != nil || string(merged.Data) != c.want {
			t.Errorf("%s: got %q, want %q: %v", name, merged.Data, c.want, err)
		}
	}
}
