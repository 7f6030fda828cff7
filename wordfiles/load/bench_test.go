package load_test

import (
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"typelane/persist/testenv"
	"typelane/wordfiles"
	"typelane/wordfiles/library"
	"typelane/wordfiles/listtest"
	"typelane/wordfiles/plaintext"
)

const germanWords = "/usr/share/dict/ngerman" // Debian's wngerman

// benchmarkRead also reports the peak of the heap, as a multiple of the file's
// size. It is sampled at each report of progress and at the end, garbage included.
func benchmarkRead(b *testing.B, name, encoding string, build func() string) {
	text := build()
	source, size := library.Source{Path: filepath.Join(b.TempDir(), name)}, len(text)
	if err := os.WriteFile(source.Path, []byte(text), 0o644); err != nil {
		b.Fatal(err)
	}
	load := func(opts wordfiles.Options) {
		opts.LegacyEncoding = encoding
		if _, err := source.Load(opts); err != nil {
			b.Fatal(err)
		}
	}
	var stats runtime.MemStats
	runtime.GC()
	runtime.ReadMemStats(&stats)
	base, peak := stats.HeapAlloc, stats.HeapAlloc
	sample := func(_, _ int64) {
		runtime.ReadMemStats(&stats)
		peak = max(peak, stats.HeapAlloc)
	}
	load(wordfiles.Options{Progress: sample})
	sample(0, 0)

	b.SetBytes(int64(size))
	for b.Loop() {
		load(wordfiles.Options{})
	}
	b.ReportMetric(float64(size)/1e6, "MB")
	b.ReportMetric(float64(peak-base)/float64(size), "peak/size")
}

func BenchmarkGerman(b *testing.B) {
	testenv.NeedFile(b, germanWords)
	for _, times := range []int{1, 10} {
		b.Run(fmt.Sprint(times, "x"), func(b *testing.B) {
			benchmarkRead(b, "a.txt", "", func() string {
				words, err := os.ReadFile(germanWords)
				if err != nil {
					b.Fatal(err)
				}
				text := string(words)
				for i := 1; i < times; i++ { // a digit keeps the copies distinct
					text += strings.ReplaceAll(string(words), "\n", fmt.Sprint(i, "\n"))
				}
				return text
			})
		})
	}
}

func BenchmarkShapes(b *testing.B) {
	for _, shape := range []struct{ about, name, format, encoding string }{
		{"words", "a.txt", "%[1]x", "utf-8"},
		{"glosses", "a.csv", `Wort%d,"word, term %d"`, "utf-8"},
		{"repeats", "a.csv", "Wort%[2]d,word%[1]d", "utf-8"},
		{"latin1", "a.csv", "Wörter%d;word%d", "latin1"},
		{"utf16", "a.txt", "Wörter%d\tword%d", "utf-16"},
		{"thai", "words.tha", "กฎหมายกระดาษ%[1]x", "tis-620"},
		{"json", "a.json", `"Wörter%[1]d",`, "utf-8"},
	} {
		for _, size := range []int{5e6, 50e6} {
			b.Run(fmt.Sprint(shape.about, "/", size/5e6, "x"), func(b *testing.B) {
				benchmarkRead(b, shape.name, shape.encoding, func() string {
					text, _ := listtest.Generated(shape.format, size)
					if _, words := plaintext.CutLine(text); shape.about == "json" {
						return "[" + words + `"end"]`
					}
					if shape.about == "utf16" {
						text = text[:strings.LastIndex(text[:size/2], "\n")]
					}
					return listtest.Encoded(b, shape.encoding, text)
				})
			})
		}
	}
}
