package persist

import (
	"bytes"
	"errors"
	"strings"
	"unicode/utf8"

	"github.com/tailscale/hujson"
)

// firstStandIn starts the private characters that stand for bytes which are not UTF-8. The parser refuses such bytes
// even in a comment, and a comment must be written back as it was.
const firstStandIn = 0x10ff00

var errNotUTF8 = errors.New("not UTF-8")

func isStandIn(r rune) bool { return r >= firstStandIn+utf8.RuneSelf }

func withStandIns(data []byte) (text []byte) {
	if bytes.HasPrefix(data, []byte("\xff\xfe")) || bytes.HasPrefix(data, []byte("\xfe\xff")) {
		return data // This is UTF-16.
	}
	for len(data) > 0 {
		r, size := utf8.DecodeRune(data)
		if r == utf8.RuneError && size == 1 {
			r = firstStandIn + rune(data[0])
		}
		text, data = utf8.AppendRune(text, r), data[size:]
	}
	return text
}

func withoutStandIns(text []byte) (data []byte) {
	for _, r := range string(text) {
		if isStandIn(r) {
			data = append(data, byte(r-firstStandIn))
		} else {
			data = utf8.AppendRune(data, r)
		}
	}
	return data
}

// misspeltLine returns the first line with a stand-in outside the comments, or 0. Unless the text could be parsed, it
// is not known what is a comment.
func misspeltLine(root hujson.Value, text string, parsed bool) int {
	if parsed {
		blanked := root.Clone()
		blanked.Standardize()
		text = string(blanked.Pack())
	}
	at := strings.IndexFunc(text, isStandIn)
	if at < 0 {
		return 0
	}
	return strings.Count(text[:at], "\n") + 1
}
