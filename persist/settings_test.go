package persist

import (
	"fmt"
	"maps"
	"os"
	"strings"
	"testing"

	"pgregory.net/rapid"
)

func outline(settings []Setting) (text string) {
	for _, s := range settings {
		text += fmt.Sprintf("%d:%s=%s ", s.Line, s.Key, s.Value)
	}
	return text
}

func applying(changes ...Setting) func([]Setting) []Setting {
	return func([]Setting) []Setting { return changes }
}

func TestSettingsAreReadAsPeopleWriteThem(t *testing.T) {
	for content, want := range map[string]string{
		"\n":                    "",
		"// nothing yet":        "",
		"\ufeff{\"a\": 1}":      "1:a=1 ",
		"{\"a\": 1} // the end": "1:a=1 ",
		"{\r\n// one\r\n\"b\": [1, /* two */ 2,],\r\n\"a\": \"//\",\r\n}": `3:b=[1,2] 4:a="//" `,
		"```json\n{\n\u00a0\u00a0\"a\": true\n}\n```":                     "3:a=true ",
	} {
		if settings, err := ReadSettings(fileWith(t, content)); err != nil || outline(settings) != want {
			t.Errorf("%q: %q, %v", content, outline(settings), err)
		}
	}
}

func TestASyntaxErrorNamesTheFileAndTheCause(t *testing.T) {
	for content, want := range map[string]string{
		"{\n\"a\": 1\n\"b\": 2}": "line 3", "{“a”: 1}": "straight double quotes", "[1]": `{"key": value`,
		strings.Repeat("[", 1<<19): "sensible size",
	} {
		path := fileWith(t, content)
		if _, err := ReadSettings(path); err == nil || !strings.Contains(err.Error(), path) || !strings.Contains(err.Error(), want) {
			t.Errorf("%.40q: %v", content, err)
		}
	}
}

func TestMergingChangesOnlyWhatItMust(t *testing.T) {
	const file = "// top\n{\n  \"a\": 1, // about a\n  \"b\": 2,\n  \"unknown\": [ 1, /* in */ 2 ] // last\n}\n"
	for _, c := range []struct {
		before string
		change Setting
		after  string
	}{
		{"", Setting{Key: "a", Value: []byte("5")}, "{\n  \"a\": 5\n}\n"},
		{file, Setting{Key: "a", Value: []byte("5")}, strings.Replace(file, `"a": 1`, `"a": 5`, 1)},
		{file, Setting{Key: "c", Value: []byte("5")}, strings.Replace(file, "] // last\n", "], // last\n  \"c\": 5\n", 1)},
		{file, Setting{Key: "b"}, strings.Replace(file, "  \"b\": 2,\n", "", 1)},
		{file, Setting{Key: "absent"}, file},
		{"{\r\n  \"a\": 1\r\n}\r\n", Setting{Key: "b", Value: []byte("2")}, "{\r\n  \"a\": 1,\r\n  \"b\": 2\r\n}\r\n"},
	} {
		path := fileWith(t, c.before)
		if keptAt, err := MergeSettings(t.Context(), path, applying(c.change)); keptAt != "" || err != nil || contentOf(t, path) != c.after {
			t.Errorf("%s=%s: kept %q, error %v, file:\n%s", c.change.Key, c.change.Value, keptAt, err, contentOf(t, path))
		}
	}
}

func TestMergingLosesNoCommentAndNoOtherKey(t *testing.T) {
	path := fileWith(t, "")
	keys := rapid.SampledFrom([]string{"a", "b", "c", "d"})
	rapid.Check(t, func(t *rapid.T) {
		var comments []string
		gap := func() string {
			text := rapid.SampledFrom([]string{"", " ", "\n", "/* # */", " // #\n", "\n// #\n  "}).Draw(t, "gap")
			if mark := fmt.Sprintf("<%d>", len(comments)); strings.Contains(text, "#") {
				comments, text = append(comments, mark), strings.Replace(text, "#", mark, 1)
			}
			return text
		}
		want := map[string]string{}
		var members []string
		for _, key := range rapid.SliceOfN(keys, 0, 4).Draw(t, "keys") {
			members, want[key] = append(members, gap()+`"`+key+`"`+gap()+":"+gap()+"0"+gap()), "0"
		}
		if len(members) > 0 && rapid.Bool().Draw(t, "trailing comma") {
			members = append(members, gap())
		}
		root, object, err := parseSettings([]byte(gap() + "{" + strings.Join(members, ",") + "}" + gap()))
		if err != nil {
			t.Fatal(err)
		}
		for _, key := range rapid.SliceOfN(keys, 1, 4).Draw(t, "changed") {
			if delete(want, key); rapid.Bool().Draw(t, "remove") {
				merge(object, Setting{Key: key})
			} else {
				merge(object, Setting{Key: key, Value: []byte("1")})
				want[key] = "1"
			}
		}
		merged := string(root.Pack())
		if err := os.WriteFile(path, []byte(merged), 0o644); err != nil {
			t.Fatal(err)
		}
		settings, err := ReadSettings(path)
		got := map[string]string{}
		for _, setting := range settings {
			got[setting.Key] = string(setting.Value)
		}
		if err != nil || !maps.Equal(got, want) {
			t.Fatalf("%v, %v; want %v:\n%s", got, err, want, merged)
		}
		for _, comment := range comments {
			if strings.Count(merged, comment) != 1 {
				t.Fatalf("lost %s:\n%s", comment, merged)
			}
		}
	})
}

func TestMergingKeepsAFileThatItCannotRead(t *testing.T) {
	path := fileWith(t, `{"a": `)
	keptAt, err := MergeSettings(t.Context(), path, applying(Setting{Key: "b", Value: []byte("2")}))
	must(t, err)
	if settings, err := ReadSettings(path); err != nil || outline(settings) != "2:b=2 " || contentOf(t, keptAt) != `{"a": ` {
		t.Error(settings, err, keptAt)
	}
}
