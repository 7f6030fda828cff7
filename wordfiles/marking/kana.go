package marking

import (
	"slices"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"
)

// syllabary gives each kana its spellings in Hepburn, in Kunrei and in the input methods. Where two kana share a
// spelling, a line shows the earlier.
const syllabary = `あ:a い:i う:u え:e お:o か:ka,ca き:ki く:ku,cu け:ke こ:ko,co さ:sa し:shi,si す:su せ:se そ:so
た:ta ち:chi,ti つ:tsu,tu て:te と:to な:na に:ni ぬ:nu ね:ne の:no は:ha ひ:hi ふ:fu,hu へ:he ほ:ho
ま:ma み:mi む:mu め:me も:mo や:ya ゆ:yu よ:yo ら:ra り:ri る:ru れ:re ろ:ro わ:wa を:wo,o ん:nn,n',xn
が:ga ぎ:gi ぐ:gu げ:ge ご:go ざ:za じ:ji,zi ず:zu ぜ:ze ぞ:zo だ:da ぢ:di,ji,zi づ:du,zu,dzu で:de ど:do
ば:ba び:bi ぶ:bu べ:be ぼ:bo ぱ:pa ぴ:pi ぷ:pu ぺ:pe ぽ:po ゔ:vu
ぁ:xa,la ぃ:xi,li ぅ:xu,lu ぇ:xe,le ぉ:xo,lo ゃ:xya,lya ゅ:xyu,lyu ょ:xyo,lyo ゎ:xwa,lwa ゕ:xka,lka ゖ:xke,lke っ:xtu,ltu,xtsu,ltsu
ふぁ:fa ふぃ:fi ふぇ:fe ふぉ:fo ふゅ:fyu ゔぁ:va ゔぃ:vi ゔぇ:ve ゔぉ:vo ゔゅ:vyu うぁ:wha うぃ:wi,whi うぇ:we,whe うぉ:who,wo いぇ:ye
てぃ:thi,ti てゅ:thu でぃ:dhi,di でゅ:dhu とぅ:twu,tu どぅ:dwu,du つぁ:tsa つぃ:tsi つぇ:tse つぉ:tso すぃ:swi,si ずぃ:zwi,zi
くぁ:kwa,qa くぃ:kwi,qi くぇ:kwe,qe くぉ:kwo,qo ぐぁ:gwa ゐ:wyi,wi,i ゑ:wye,we,e ー:- 。:. 「:[ 」:] ・:/ 〜:~`

// long stands for the macron or circumflex of a long vowel, once that has been taken off its letter.
const long = "\u0304"

const vowels = "aiueo"

type kanaTable struct {
	spellings map[string][]string
	kana      map[string]string
}

var kanaTables = sync.OnceValue(func() kanaTable {
	t := kanaTable{map[string][]string{}, map[string]string{}}
	add := func(kana, keys string) {
		t.spellings[kana] = append(t.spellings[kana], keys)
		if t.kana[keys] == "" {
			t.kana[keys] = kana
		}
	}
	for entry := range strings.FieldsSeq(syllabary) {
		kana, spellings, _ := strings.Cut(entry, ":")
		for keys := range strings.SplitSeq(spellings, ",") {
			add(kana, keys)
		}
	}
	add("、", ",")
	for _, kana := range strings.Split("きしちにひみりぎじぢびぴ", "") {
		for _, keys := range t.spellings[kana] {
			stem := strings.TrimSuffix(keys, "i")
			for small, vowel := range map[string]string{"ゃ": "a", "ゅ": "u", "ょ": "o", "ぇ": "e"} {
				if stem == "sh" || stem == "ch" || stem == "j" {
					add(kana+small, stem+vowel)
				}
				add(kana+small, stem[:1]+"y"+vowel)
			}
		}
	}
	// These come last, so that a line shows "tyu" as ちゅ.
	add("てゅ", "tyu")
	add("でゅ", "dyu")
	return t
})

var longVowels = sync.OnceValue(func() *strings.Replacer {
	var pairs []string
	for i, r := range []rune("āīūēōâîûêô") {
		pairs = append(pairs, string(r), string(vowels[i%len(vowels)])+long)
	}
	return strings.NewReplacer(pairs...)
})

func splitLongVowels(text string) string { return longVowels().Replace(text) }

const katakanaOffset = 'ア' - 'あ'

func isHiragana(r rune) bool { return r >= 'ぁ' && r <= 'ゖ' }
func isKatakana(r rune) bool { return isHiragana(r - katakanaOffset) }
func isKana(r rune) bool     { return isHiragana(r) || isKatakana(r) }

func hasHan(text string) bool {
	return strings.ContainsFunc(text, func(r rune) bool { return r > unicode.MaxLatin1 && unicode.Is(unicode.Han, r) })
}

func toHiragana(r rune) rune {
	if isKatakana(r) {
		return r - katakanaOffset
	}
	return r
}

// romajiOf returns the ways to type a text in kana. A text with kanji has none, since nothing tells how those are read.
// With particles set, は and へ may be typed as they are spoken.
func (k *Key) romajiOf(written string, particles bool) (romanization, bool) {
	first := strings.IndexFunc(written, isKana)
	if first < 0 || hasHan(written) {
		return romanization{}, false
	}
	r := newRomanization(written, k.accented(written), hiragana)
	if letter, _ := utf8.DecodeRuneInString(written[first:]); isKatakana(letter) {
		r.script = katakana
	}
	// Romaji has spaces between its words, and a shorter text is taken to be one word.
	const minPhrase = 6
	spaced := k.lenient && utf8.RuneCountInString(r.text) >= minPhrase
	sounds := strings.Map(toHiragana, r.text)
	for at, letter := range r.text {
		next := at + len(string(letter))
		r.allow(at, next, string(letter))
		for _, s := range syllableSteps(sounds, at) {
			r.allow(at, s.to, s.keys)
		}
		r.allow(at, next, spellingsInContext(sounds[:at], toHiragana(letter), sounds[next:])...)
		if particles && (letter == 'は' || letter == 'へ') && mayBeParticle(sounds[:at], sounds[next:]) {
			r.allow(at, next, map[rune]string{'は': "wa", 'へ': "e"}[letter])
		}
		if k.lenient && strings.ContainsRune(" 、。・,.!?", letter) {
			r.allow(at, next, "")
		}
		if spaced && toHiragana(letter) == 'ん' && next < len(r.text) {
			r.allow(at, next, "n ")
		}
		if spaced && at > 0 && isKana(letter) {
			r.allow(at, at, " ")
		}
	}
	return r, true
}

// syllableSteps returns the spellings of the one or two kana at an offset, and of a っ with the syllable that it doubles.
func syllableSteps(sounds string, at int) []step {
	const size = len("あ")
	var steps []step
	for _, to := range [...]int{at + size, at + 2*size} {
		if to <= len(sounds) {
			for _, keys := range kanaTables().spellings[sounds[at:to]] {
				steps = append(steps, step{to, keys})
			}
		}
	}
	if rest, ok := strings.CutPrefix(sounds[at:], "っ"); ok && !strings.HasPrefix(rest, "っ") {
		for _, s := range syllableSteps(sounds, at+size) {
			if doubles(s.keys[0]) {
				steps = append(steps, step{s.to, s.keys[:1] + s.keys})
			}
			if strings.HasPrefix(s.keys, "ch") {
				steps = append(steps, step{s.to, "t" + s.keys})
			}
		}
	}
	return steps
}

// doubles reports whether a letter that is typed twice makes a っ.
func doubles(letter byte) bool {
	return letter >= 'a' && letter <= 'z' && !strings.ContainsRune(vowels+"n", rune(letter))
}

// spellingsInContext returns the spellings that a kana has only between its neighbours.
func spellingsInContext(before string, kana rune, after string) []string {
	next, _ := utf8.DecodeRuneInString(after)
	if kana == 'ん' {
		switch {
		case strings.ContainsRune("あいうえおやゆよ", next):
			return []string{"n-"} // A bare "n" would make "kinen" of both きんえん and きねん.
		case strings.ContainsRune("ばびぶべぼぱぴぷぺぽまみむめも", next):
			return []string{"n", "m"}
		}
		return []string{"n"}
	}
	last, _ := utf8.DecodeLastRuneInString(strings.TrimRight(before, "ー"))
	spellings := kanaTables().spellings[string(last)]
	if len(spellings) == 0 {
		return nil
	}
	vowel := spellings[0][len(spellings[0])-1:]
	lengthening := map[string]string{"a": "あぁ", "i": "いぃ", "u": "うぅ", "e": "えぇい", "o": "おぉう"}[vowel]
	switch {
	case kana == 'ー' && lengthening != "":
		return []string{vowel, long}
	case strings.ContainsRune(lengthening, kana):
		return []string{long}
	}
	return nil
}

// mayBeParticle reports whether a は or へ stands alone or may follow a word. That of おはよう or あさごはん does neither.
func mayBeParticle(before, after string) bool {
	word := before[len(strings.TrimRightFunc(before, func(r rune) bool { return isKana(r) || r == 'ー' })):]
	next, _ := utf8.DecodeRuneInString(after)
	if word == "" {
		return !isKana(next)
	}
	return (utf8.RuneCountInString(word) > 1 || isListed("で に と", word)) && !strings.ContainsRune("んっー", next)
}

// TypedTogether reports whether the romaji of one kana depend on the other, so that a text must not be cut between the two.
func TypedTogether(first, second rune) bool {
	return isKana(first) && isKana(second) &&
		(strings.ContainsRune("っん", toHiragana(first)) || strings.ContainsRune("ぁぃぅぇぉゃゅょはへ", toHiragana(second)))
}

// romanizePrompt accepts every romanization of a prompt in kana, if an answer is one of them.
func (k *Key) romanizePrompt(prompt string, answers []string) {
	// The "wa" of a particle counts only where the answer has it, since は and わ are different cards.
	for _, particles := range [...]bool{false, true} {
		r, ok := k.romajiOf(prompt, particles)
		if !ok {
			return
		}
		r.script = latin
		for at, steps := range r.steps {
			// To copy the prompt is no answer.
			r.steps[at] = slices.DeleteFunc(steps, func(s step) bool { return strings.ContainsFunc(s.keys, isKana) })
		}
		if slices.ContainsFunc(answers, func(answer string) bool { return r.follow(k.accented(answer)).right }) {
			k.romanizations = append(k.romanizations, r)
			return
		}
	}
}

// toKana converts romaji as an input method does, and leaves the letters that make no kana.
func toKana(romaji string, s script) string {
	var written strings.Builder
	for rest := splitLongVowels(strings.ToLower(romaji)); rest != ""; {
		kana, size := firstKana(rest)
		if kana == long {
			kana = "ー"
		}
		for _, r := range kana {
			// Kana from an input method stay in the script in which they came.
			if s == katakana && isHiragana(r) && rest[0] < utf8.RuneSelf {
				r += katakanaOffset
			}
			written.WriteRune(r)
		}
		rest = rest[size:]
	}
	return written.String()
}

// firstKana returns the kana that some romaji start with, or else their first character, and the bytes that it takes.
func firstKana(romaji string) (kana string, size int) {
	const longestSpelling = 4
	isAt := func(i int, letters string) bool { return i < len(romaji) && strings.IndexByte(letters, romaji[i]) >= 0 }
	if strings.HasPrefix(romaji, "nn") && isAt(2, vowels+"y") || romaji[0] == 'm' && isAt(1, "bpm") {
		return "ん", 1
	}
	for size := min(longestSpelling, len(romaji)); size > 0; size-- {
		if kana := kanaTables().kana[romaji[:size]]; kana != "" {
			return kana, size
		}
	}
	switch {
	case romaji[0] == 'n' && !isAt(1, "y"):
		return "ん", 1
	case doubles(romaji[0]) && isAt(1, romaji[:1]), strings.HasPrefix(romaji, "tc"):
		return "っ", 1
	}
	_, size = utf8.DecodeRuneInString(romaji)
	return romaji[:size], size
}
