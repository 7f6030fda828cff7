package library

import (
	"fmt"
	"os"
	"path/filepath"
	"testing"
)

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
