package typing_test

import (
	"strings"
	"testing"

	"typelane/board/boardtest"
	"typelane/board/game"
)

// BenchmarkKey measures what the rules spend on a key of a sprint and on the ticks before it.
func BenchmarkKey(b *testing.B) {
	setup := boardtest.Builtin(b, "english")
	setup.Words = 5000
	var p *boardtest.Player
	var keys string
	b.ReportAllocs()
	for b.Loop() {
		if keys == "" {
			b.StopTimer()
			p = boardtest.Start(b, "sprint", setup)
			keys = strings.Join(p.TextToType(), " ")
			b.StartTimer()
		}
		p.Advance(7)
		p.Do(game.Command{Char: rune(keys[0])})
		keys = keys[1:]
	}
}
