package history

import (
	"bytes"
	"encoding/json"
	"slices"
	"time"
)

// Join returns the lines of two histories, or of two files of answers, in order of time. Those that both have are kept
// once, even if one side has since renamed their list. A line that cannot be read is kept too, after the one that it followed.
func Join(mine, theirs []byte) []byte {
	type datedLine struct {
		text []byte
		time time.Time
	}
	var lines []datedLine
	// One quiz can have two equal lines, so it is counted how often the first file has each.
	unmatched := map[string]int{}
	for side, file := range [][]byte{mine, theirs} {
		var last struct{ Time time.Time }
		for text := range bytes.Lines(file) {
			text = trim(text)
			_ = json.Unmarshal(text, &last) // A failure leaves the time of the line before.
			key := withoutSource(text)
			switch {
			case len(text) == 0:
				continue
			case side == 0:
				unmatched[key]++
			case unmatched[key] > 0:
				unmatched[key]--
				continue
			}
			lines = append(lines, datedLine{text, last.Time})
		}
	}
	slices.SortStableFunc(lines, func(a, b datedLine) int { return a.time.Compare(b.time) })
	var joined []byte
	for _, line := range lines {
		joined = append(append(joined, line.text...), '\n')
	}
	return joined
}

// withoutSource returns what two copies of a line have in common. Only a line with an ID is known without its source.
func withoutSource(text []byte) string {
	var members map[string]json.RawMessage
	if json.Unmarshal(text, &members) != nil || len(members["id"]) <= len(`""`) {
		return string(text)
	}
	delete(members, "source")
	rest, _ := json.Marshal(members) // It has just been JSON.
	return string(rest)
}
