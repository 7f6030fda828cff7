package typing

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"typelane/board/learn"
	"typelane/input"
)

// maxAttempts bounds the attempts that a game keeps, and with them the size of a save.
const maxAttempts = 1000

// recorder notes how each word of a game was typed, for the coach.
type recorder struct {
	// Text is the furthest that the current word has been typed right. Millis has an entry for each of its characters, as
	// in learn.Attempt, and one more if the next was mistyped.
	Text   string `json:"text,omitempty"`
	Millis []int  `json:"ms,omitempty"`
	// Attempts are the latest words, of which the first Taken have been given as evidence.
	Attempts []learn.Attempt `json:"attempts,omitempty"`
	Taken    int             `json:"taken,omitempty"`
}

// advance notes that a key has made the line longer, and that the line is right. A character that was erased and is
// typed again keeps what its first try showed.
func (r *recorder) advance(line input.Line, millis int) {
	if strings.HasPrefix(r.Text, string(line)) {
		return
	}
	for !strings.HasPrefix(string(line), r.Text) {
		_, size := utf8.DecodeLastRuneInString(r.Text)
		r.Text = r.Text[:len(r.Text)-size]
		r.Millis = r.Millis[:utf8.RuneCountInString(r.Text)]
	}
	r.Text = string(line)
	length := utf8.RuneCountInString(r.Text)
	for len(r.Millis) < length-1 {
		r.Millis = append(r.Millis, learn.Untimed)
	}
	if len(r.Millis) < length {
		r.Millis = append(r.Millis, millis)
	}
}

// slip notes a wrong key after a line that is right. The keys that follow a slip are wrong only because of it.
func (r *recorder) slip(line input.Line) {
	r.advance(line, learn.Untimed)
	if at := utf8.RuneCountInString(string(line)); at < len(r.Millis) {
		r.Millis[at] = learn.Mistyped
	} else {
		r.Millis = append(r.Millis, learn.Mistyped)
	}
}

// forget drops the current word. It allocates nothing.
func (r *recorder) forget() { r.Text, r.Millis = "", nil }

// endCopied makes an attempt of each word of a prompt that was copied.
func (r *recorder) endCopied(prompt string) {
	millis := r.Millis
	if utf8.RuneCountInString(r.Text) > utf8.RuneCountInString(prompt) {
		millis = nil // A letter was spelt out, so the keys do not line up with the prompt.
	}
	for word := range strings.SplitSeq(prompt, " ") {
		if len(millis) == 0 {
			break
		}
		// The wait before a word is spent on finding and reading it.
		millis[0] = min(millis[0], learn.Untimed)
		keys := min(utf8.RuneCountInString(word)+1, len(millis))
		r.add(learn.Attempt{Text: word, Millis: millis[:keys]})
		millis = millis[keys:]
	}
	r.forget()
}

// endHidden keeps only the timed pairs of an answer. A wrong letter there may be a wrong guess, and so is no typo.
func (r *recorder) endHidden() {
	letters := []rune(r.Text)
	for i := 1; i < len(letters); i++ {
		if r.Millis[i] > 0 && letters[i-1] != ' ' && letters[i] != ' ' && len(letters) > 2 {
			r.add(learn.Attempt{Text: string(letters[i-1 : i+1]), Millis: []int{learn.Untimed, r.Millis[i]}, Fragment: true})
		}
	}
	r.forget()
}

func (r *recorder) add(a learn.Attempt) {
	// An input method delivers these scripts, so their characters are not keys.
	composed := func(c rune) bool {
		return c > unicode.MaxLatin1 && unicode.In(c, unicode.Han, unicode.Hiragana, unicode.Katakana, unicode.Hangul)
	}
	if !a.Valid() || strings.ContainsFunc(a.Text, composed) {
		return
	}
	if len(r.Attempts) == maxAttempts {
		r.Attempts, r.Taken = r.Attempts[1:], max(r.Taken-1, 0)
	}
	r.Attempts = append(r.Attempts, a)
}

// take returns the attempts that have not been given as evidence yet.
func (r *recorder) take() []learn.Attempt {
	fresh := slices.Clip(r.Attempts[r.Taken:])
	r.Taken = len(r.Attempts)
	return fresh
}

func (r *recorder) valid() bool {
	spare := len(r.Millis) - utf8.RuneCountInString(r.Text)
	return (spare == 0 || spare == 1) && r.Taken >= 0 && r.Taken <= len(r.Attempts) && len(r.Attempts) <= maxAttempts &&
		!slices.ContainsFunc(r.Attempts, func(a learn.Attempt) bool { return !a.Valid() })
}
