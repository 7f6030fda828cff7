package race

import (
	"bytes"

	"typelane/board/track"
)

// road is the stretch of track around the runner. Its rows are recycled, so a race takes constant memory.
type road struct {
	generator *track.Generator
	endless   bool
	// ahead starts with the runner's row. It has one more than is in view, which scrolls in as the runner moves.
	ahead [][]byte
	// behind is the row that the runner has just left.
	behind []byte
}

func newRoad(generator *track.Generator, endless bool, width, inView int) road {
	ahead := make([][]byte, inView+1)
	for i := range ahead {
		ahead[i] = make([]byte, width)
	}
	return road{generator: generator, endless: endless, ahead: ahead[:0], behind: bytes.Repeat([]byte{track.Trail}, width)}
}

// fill makes rows until the view is full or the track ends.
func (r *road) fill() {
	for n := len(r.ahead); n < cap(r.ahead) && r.generator.Next(r.ahead[:n+1][n]); n++ {
		r.ahead = r.ahead[:n+1]
	}
}

func (r *road) advance() {
	spare, last := r.behind, len(r.ahead)-1
	r.behind = r.ahead[0]
	copy(r.ahead, r.ahead[1:])
	r.ahead[last] = spare
	r.ahead = r.ahead[:last]
	r.fill()
}
