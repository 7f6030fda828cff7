package persist

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestBytesThatAreNotUTF8ChangeNoValueAndOutlastARewrite(t *testing.T) {
	for content, wantErr := range map[string]string{
		"{\n  // caf\xe9\n  \"a\": [1 /* \xff */],\n  \"b\": 1\n}\n": "",
		"{\n  // caf\xe9\n  \"a\": \"Jos\xe9\",\n  \"b\": 1\n}\n":    "line 3; save it as UTF-8",
		"{\n  \x93a\x94: 1,\n  \"b\": 1\n}\n":                        "line 2; save it as UTF-8",
	} {
		path := filepath.Join(t.TempDir(), "c.json")
		if err := os.WriteFile(path, []byte(content), 0o600); err != nil {
			t.Fatal(err)
		}
		_, readErr := ReadSettings(path)
		_, mergeErr := MergeSettings(t.Context(), path, func([]Setting) []Setting { return []Setting{{Key: "b", Value: []byte("2")}} })
		for _, err := range []error{readErr, mergeErr} {
			if (err == nil) != (wantErr == "") || err != nil && !strings.Contains(err.Error(), wantErr) {
				t.Errorf("%q gives the error %v", content, err)
			}
		}
		want := content
		if wantErr == "" {
			want = strings.Replace(content, `"b": 1`, `"b": 2`, 1)
		}
		if got, _ := os.ReadFile(path); string(got) != want {
			t.Errorf("%q has become %q", content, got)
		}
	}
}

func TestNewValuesKeepTheLineEndsAndTheBytesOfComments(t *testing.T) {
	const content = "{\r\n  // caf\xe9\r\n  \"b\": 1\r\n}\r\n"
	got, err := WithSettingValues([]byte(content), map[string]string{"b": "2"})
	if want := strings.Replace(content, "1", "2", 1); err != nil || string(got) != want {
		t.Errorf("got %q and %v, want %q", got, err, want)
	}
}
