package library

import (
	"fmt"
	"os"
	"path/filepath"
	"testing"

	"typelane/wordfiles"
)

func BenchmarkEnglish(b *testing.B) {
	library := Library{Dir: b.TempDir()}
	b.ReportAllocs()
	for b.Loop() {
		source, err := library.Find("english")
		if err == nil {
			_, err = source.Load(wordfiles.Options{})
		}
		if err != nil {
			b.Fatal(err)
		}
	}
}

func BenchmarkListing500Files(b *testing.B) {
	library := Library{Dir: b.TempDir()}
	for i := range 500 {
		if err := os.WriteFile(filepath.Join(library.Dir, fmt.Sprint(i, ".txt")), nil, 0o644); err != nil {
			b.Fatal(err)
		}
	}
	for b.Loop() {
		library.Sources()
	}
}
