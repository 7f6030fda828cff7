package marking

import "strings"

// A romanization has every way to type one text in romaji or with tone numbers. It is a graph whose nodes are the byte
// offsets of the text, so its size grows with the text and not with the number of spellings.
type romanization struct {
	// written is the answer as the card has it, and text is what the steps lead through.
	written, text string
	steps         [][]step
	script        script
	// doubtful tells that the text reads as pinyin, but may be of another language, as "menú" is.
	doubtful bool
}

type script uint8

const (
	// latin is the script of an answer that is itself the romaji of its prompt.
	latin script = iota
	hiragana
	katakana
	pinyin
)

// A step leads to an offset of the text by some keys. A step without keys passes over what may be left out.
type step struct {
	to   int
	keys string
}

func newRomanization(written, text string, s script) romanization {
	return romanization{written: written, text: text, script: s, steps: make([][]step, len(text)+1)}
}

func (r *romanization) allow(from, to int, spellings ...string) {
	for _, keys := range spellings {
		r.steps[from] = append(r.steps[from], step{to, keys})
	}
}

// progress is how far some keys lead through a romanization.
type progress struct {
	right, longer bool
	// covered counts the bytes of the text that are finished, and rest has the keys that follow those.
	covered int
	rest    string
}

func (r *romanization) follow(typed string) progress {
	if r.script != pinyin {
		typed = splitLongVowels(typed)
	}
	type state struct{ at, left int }
	p, seen := progress{rest: typed}, map[state]bool{}
	var visit func(at int, rest string)
	visit = func(at int, rest string) {
		if seen[state{at, len(rest)}] {
			return
		}
		seen[state{at, len(rest)}] = true
		if len(rest) < len(p.rest) || len(rest) == len(p.rest) && at < p.covered {
			p.covered, p.rest = at, rest
		}
		p.right = p.right || at == len(r.text) && rest == ""
		for _, s := range r.steps[at] {
			if after, ok := strings.CutPrefix(rest, s.keys); ok {
				visit(s.to, after)
			} else if strings.HasPrefix(s.keys, rest) {
				p.longer = true
			}
		}
	}
	visit(0, typed)
	p.right = p.right && r.meant(typed)
	if p.right {
		p.covered = len(r.text)
	}
	return p
}

// meant reports whether some keys are surely an attempt at the romanization. Only a tone number tells that of a doubtful one.
func (r *romanization) meant(typed string) bool {
	return !r.doubtful || strings.ContainsAny(typed+r.text, "1234")
}

// romanize adds the romanization of an answer, if it has one. The card has Chinese characters if chinese is set.
func (k *Key) romanize(answer string, chinese bool) {
	if r, ok := k.romajiOf(answer, true); ok {
		k.romanizations = append(k.romanizations, r)
	} else if r, ok := k.pinyinOf(answer, chinese); ok {
		k.romanizations = append(k.romanizations, r)
	}
}

// accented is Fold, but keeps the accents, since they are tones and long vowels here.
func (k *Key) accented(text string) string {
	if k.match != IgnoreAccents {
		return k.Fold(text)
	}
	return (&Key{match: IgnoreCase, lenient: k.lenient}).Fold(text)
}

// Shown returns a typed line as a screen should show it: romaji as kana and tone numbers as marks, where the answer is
// written so. A right line reads as its answer. Any other line is converted without a look at the answer, so that it
// gives nothing away.
func (k *Key) Shown(text string) string {
	for _, r := range k.romanizations {
		if r.script != latin && r.follow(k.accented(text)).right {
			if r.script == pinyin {
				return withToneMarks(r.written)
			}
			return r.written
		}
	}
	if right, _ := k.fitAsWritten(text); right || len(k.romanizations) == 0 || k.romanizations[0].script == latin {
		return text
	}
	return k.romanizations[0].script.write(text)
}

func (s script) write(keys string) string {
	if s == pinyin {
		return withToneMarks(keys)
	}
	return toKana(keys, s)
}

// Transcribed returns what some romaji or numbered pinyin have typed of a copied word, in the word's own letters. Keys
// that are on the way to the next letter are left out, and those from a mistake on follow in the word's script. It
// reports false if the keys are no such spelling.
func (k *Key) Transcribed(text string) (string, bool) {
	if len(k.romanizations) == 0 {
		return "", false
	}
	r := &k.romanizations[0]
	if r.doubtful && !strings.ContainsAny(text, "012345v:") {
		return "", false
	}
	p := r.follow(k.accented(text))
	if p.right || p.longer {
		return r.text[:p.covered], true
	}
	rest := r.script.write(p.rest)
	if strings.HasPrefix(k.Fold(r.text[p.covered:]), k.Fold(rest)) || strings.HasPrefix(k.Fold(rest), k.Fold(r.text[p.covered:])) {
		rest = p.rest // A mistake must not read as the word.
	}
	return r.text[:p.covered] + rest, true
}

// Settled reports whether a text is a right romanization that leads to no other answer. Keys may still follow that
// change nothing, such as the second "n" of "honn" and the "5" of "ma5".
func (k *Key) Settled(text string) bool {
	if len(k.romanizations) == 0 {
		return false
	}
	right, longer := k.fitAsWritten(text)
	for _, r := range k.romanizations {
		p := r.follow(k.accented(text))
		right, longer = right || p.right, longer || p.longer && !p.right && r.meant(text)
	}
	return right && !longer
}
