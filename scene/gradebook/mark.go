package gradebook

import (
	"math"
	"slices"
	"strconv"
	"strings"
)

// Mark is a percentage, or the lack of one.
type Mark struct {
	Percent float64
	Known   bool
}

// Whole is the nearest whole percentage, except that only a flawless mark is 100.
func (m Mark) Whole() int {
	if m.Percent < 100 {
		return min(int(math.Round(m.Percent)), 99)
	}
	return 100
}

// String writes the mark as a table shows it.
func (m Mark) String() string {
	if !m.Known {
		return "?"
	}
	return strconv.Itoa(m.Whole()) + "%"
}

func mean(tries []*Try) Mark {
	sum, count := 0.0, 0.0
	for _, try := range tries {
		if mark := try.Mark(); mark.Known {
			sum, count = sum+mark.Percent, count+1
		}
	}
	return Mark{sum / max(count, 1), count > 0}
}

// A Sign stands beside a mark in a table, or in its place, for what a teacher should know before trusting it.
type Sign struct{ Text, Brief, Meaning string }

// The signs.
var (
	Absent     = Sign{"-", "absent", "absent; the average leaves it out"}
	unfinished = Sign{"*", "unfinished", "did not finish; marked out of the whole quiz"}
	retried    = Sign{"+", "several tries", "had several tries; the first finished one counts, or in a room the last"}
	pasted     = Sign{"!", "pasted", "pasted some text"}
)

// Signs are some signs, each once.
type Signs []Sign

// String writes the signs as they follow a mark.
func (signs Signs) String() string {
	var text strings.Builder
	for _, sign := range signs {
		text.WriteString(sign.Text)
	}
	return text.String()
}

// Signs returns those of the try's mark.
func (t *Try) Signs() (signs Signs) {
	if t.Abandoned {
		signs = append(signs, unfinished)
	}
	if t.retried {
		signs = append(signs, retried)
	}
	if t.Pasted {
		signs = append(signs, pasted)
	}
	return signs
}

// Signs returns those that a table of some pupils has.
func (all Sittings) Signs(pupils []*Pupil) Signs {
	used := map[Sign]bool{}
	for _, s := range all {
		for _, pupil := range pupils {
			signs := Signs{Absent}
			if try := s.Marks[pupil]; try != nil {
				signs = try.Signs()
			}
			for _, sign := range signs {
				used[sign] = true
			}
		}
	}
	return slices.DeleteFunc(Signs{Absent, unfinished, retried, pasted}, func(sign Sign) bool { return !used[sign] })
}
