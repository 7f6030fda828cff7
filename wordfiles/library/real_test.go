package library

import (
	"encoding/json"
	"flag"
	"fmt"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"unicode"

	"typelane/persist/testenv"
	"typelane/wordfiles"
	"typelane/wordfiles/listtest"
	"typelane/wordfiles/plaintext"
)

const typespeedData = "/usr/share"

func TestSampleFiles(t *testing.T) {
	for _, samples := range testenv.SampleFolders(t) {
		checkSamples(t, samples)
	}
}

func checkSamples(t *testing.T, samples string) {
	rows := strings.Split(strings.TrimSpace(listtest.ReadFile(t, filepath.Join(samples, "expected.tsv"))), "\n")
	for _, row := range rows[1:] {
		cells := strings.Split(row, "\t")
		file, count, prompt, answer := cells[0], cells[2], cells[3], cells[4]
		t.Run(file, func(t *testing.T) {
			var opts wordfiles.Options
			flags := flag.NewFlagSet("", flag.ContinueOnError)
			flags.BoolVar(&opts.NoTitle, "no-title", false, "")
			flags.StringVar(&opts.Separator, "separator", "", "")
			if err := flags.Parse(strings.Fields(cells[1])); err != nil {
				t.Fatal(err)
			}
			list := mustLoad(t, Source{Path: filepath.Join(samples, file)}, opts)
			found := slices.ContainsFunc(listtest.EntriesOf(list), func(e wordfiles.Entry) bool { return e.Prompt == prompt && slices.Contains(e.Answers, answer) })
			if i := slices.IndexFunc(listtest.EntriesOf(list), func(e wordfiles.Entry) bool { return !e.Copied() && slices.Contains(e.Answers, e.Prompt) }); i >= 0 {
				t.Errorf("%q answers itself", listtest.EntriesOf(list)[i])
			}
			if fmt.Sprint(list.Len()) != count || !found {
				t.Errorf("%d entries, want %s; %s=%s found: %v", list.Len(), count, prompt, answer, found)
			}
		})
	}
}

func TestCSVSpectrum(t *testing.T) {
	for _, samples := range testenv.SampleFolders(t) {
		checkCSVAgainstJSON(t, samples)
	}
}

func checkCSVAgainstJSON(t *testing.T, samples string) {
	paths, _ := filepath.Glob(filepath.Join(samples, "csv-spectrum", "*.csv"))
	if len(paths) == 0 {
		t.Fatal("no files")
	}
	for _, path := range paths {
		t.Run(filepath.Base(path), func(t *testing.T) {
			var records []map[string]string
			if err := json.Unmarshal([]byte(listtest.ReadFile(t, strings.TrimSuffix(path, "csv")+"json")), &records); err != nil {
				t.Fatal(err)
			}
			header, _ := plaintext.CutLine(listtest.ReadFile(t, path))
			var want []string
			for _, record := range records {
				var cells []string
				for name := range strings.SplitSeq(header, ",") {
					if cell := strings.Join(strings.Fields(record[name]), " "); cell != "" {
						cells = append(cells, cell)
					}
				}
				want = append(want, strings.TrimSuffix(cells[0]+"="+strings.Join(cells[1:], "/"), "="))
			}
			if got := listtest.Outline(mustLoad(t, Source{Path: path}, wordfiles.Options{Header: true})); got != strings.Join(want, " | ") {
				t.Errorf("got %q, want %q", got, want)
			}
		})
	}
}

func TestTypespeedListsLoadWhole(t *testing.T) {
	testenv.NeedFile(t, typespeedData+"/typespeed/words")
	lists := 0
	for _, source := range (Library{DataDirs: []string{typespeedData}}).Sources() {
		if source.Origin != "typespeed" {
			continue
		}
		lists++
		// Both encodings map onto Unicode in order, so no decoder is needed.
		var text []rune
		for _, b := range []byte(listtest.ReadFile(t, source.Path)) {
			r := rune(b)
			if source.Name == "words.tha" && b > 0xa0 {
				r += 'ก' - 0xa1
			}
			text = append(text, r)
		}
		lines := strings.Split(string(text), "\n")
		for i, line := range lines {
			lines[i] = strings.TrimSpace(line)
		}
		list := mustLoad(t, source, wordfiles.Options{})
		if listtest.Outline(list) != strings.Join(wordfiles.Distinct(lines[1:]), " | ") || list.Title != lines[0] || list.Reading.Doubts != nil {
			t.Errorf("%s: the entries or the title are not its lines", source.Name)
		}
	}
	if lists != 14 {
		t.Errorf("found %d lists", lists)
	}
}

func TestBuiltins(t *testing.T) {
	known := map[string]string{"english": "garden", "english-200": "the", "python": "lambda", "rust": "impl", "go": "defer", "emoji-food": "🍇"}
	files, _ := embedded.ReadDir("builtin")
	sources := Library{}.Sources()
	if len(sources) != 23 || len(files) != 23 {
		t.Fatalf("%d sources, %d files", len(sources), len(files))
	}
	emoji := 0
	for _, source := range sources {
		list := mustLoad(t, source, wordfiles.Options{})
		if len(list.Notes) > 0 || list.Glosses || list.Reading.Doubts != nil {
			t.Errorf("%s: notes %v, Glosses %v", source.Name, list.Notes, list.Glosses)
		}
		if word := known[source.Name]; word != "" && !slices.ContainsFunc(listtest.EntriesOf(list), func(e wordfiles.Entry) bool { return e.Prompt == word }) {
			t.Errorf("%s lacks %s", source.Name, word)
		}
		if strings.HasPrefix(source.Name, "emoji-") {
			emoji += list.Len()
		}
	}
	if emoji != 1869 {
		t.Errorf("%d emoji", emoji)
	}
}

func TestNoBuiltinListSwearsOrInsults(t *testing.T) {
	// The shortcode fu is an insult, but it is also how ふ and フ are read.
	rude := regexp.MustCompile(`(?m)🖕|shit|fuck|middle.finger|[^ふフ],fu(,|$)`)
	files, _ := embedded.ReadDir("builtin")
	for _, file := range files {
		if text, err := embedded.ReadFile("builtin/" + file.Name()); err != nil || rude.Match(text) {
			t.Errorf("%s: %q, %v", file.Name(), rude.Find(text), err)
		}
	}
}

func TestEnglishIsEasyToType(t *testing.T) {
	list, letters := mustLoad(t, Source{Name: "english"}, wordfiles.Options{}), 0
	for e := range list.All() {
		letters += len(e.Prompt)
		if len(e.Prompt) < 3 || len(e.Prompt) > 9 || strings.ContainsFunc(e.Prompt, func(r rune) bool { return !unicode.IsLower(r) }) {
			t.Errorf("%q", e.Prompt)
		}
	}
	if mean := float64(letters) / float64(list.Len()); list.Len() < 2000 || mean < 5 || mean > 6 {
		t.Errorf("%d words of %.1f letters", list.Len(), mean)
	}
}

func TestLicencesCreditEverySource(t *testing.T) {
	for _, holder := range []string{"Kevin Atkinson", "Titus Wormer", "Python Software Foundation", "The Rust Project", "The Go Authors", "Unicode CLDR"} {
		if !strings.Contains(Licences(), holder) {
			t.Errorf("no notice names %s", holder)
		}
	}
}
