package marking

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"typelane/wordfiles/plaintext"
)

// toneMarks are the combining marks of the first to the fourth tone.
const toneMarks = "\u0304\u0301\u030c\u0300"

// lookalikes are common words of French, Spanish, Italian and Portuguese that are pinyin syllables too.
const lookalikes = "à é è où là lá lì né qué sé sí sì té tú mí dé día mamá papá papà"

var pinyinSyllable = plaintext.LazyRegexp(`^(?:[aeo]|a[io]|[ae]ng?|e[ir]|ou|me|lo|[nl]üe?|[nl]ue` +
	`|[bpmf](?:[aou]|a[io]|[ae]ng?|ei|ou)|[bpmdtnl]i(?:e|ao|an|ng?|u)?|[dl]ia|[nl]iang` +
	`|(?:[dtnlgkhr]|[zcs]h?)(?:[aeu]|a[io]|[ae]ng?|ei|ou|ong|u[oin]|uan)|(?:[gkh]|[zcs]h)ua(?:i|ng)?|(?:r|[zcs]h?)i` +
	`|[jqx](?:i(?:[aeu]|ao|ang?|ng?|ong)?|u(?:e|an|n)?)|y(?:[aeiou]|ao|[ai]ng?|ou|ong|u[en]|uan)|w(?:[aou]|[ae]i|[ae]ng?))$`)

var numberedSyllable = plaintext.LazyRegexp(`(?i)((?:u:|[aeiouüv])+)((?:ng?)?r?)([0-5])`)

// A syllable is a piece of a text in pinyin.
type syllable struct {
	from, to int
	// letters have no tone mark, and tone is 0 for the neutral tone.
	letters string
	tone    int
}

// toneOf takes the tone mark off a letter.
func toneOf(r rune) (letter rune, tone int) {
	if r == 'v' {
		return 'ü', 0
	}
	const marked = "āáǎàēéěèīíǐìōóǒòūúǔùǖǘǚǜ"
	at := strings.IndexRune(marked, r)
	if at < 0 {
		return r, 0
	}
	at /= len("ā")
	return []rune("aeiouü")[at/4], at%4 + 1
}

func startsWithVowel(text string) bool {
	first, _ := utf8.DecodeRuneInString(text)
	letter, _ := toneOf(unicode.ToLower(first))
	return strings.ContainsRune("aeiouü", letter)
}

// syllableAt reads the syllable at an offset. It leaves a consonant to a vowel that follows, so "fāngàn" is "fān gàn".
func syllableAt(text string, from int) (found syllable, ok bool) {
	const longest = len("zhuangr")
	s, clean := syllable{from: from}, false
	for i, r := range text[from:] {
		letter, tone := toneOf(unicode.ToLower(r))
		if len(s.letters) >= longest || tone > 0 && s.tone > 0 {
			break
		}
		s.to, s.letters, s.tone = from+i+utf8.RuneLen(r), strings.Replace(s.letters+string(letter), "u:", "ü", 1), max(s.tone, tone)
		if !pinyinSyllable().MatchString(strings.TrimSuffix(s.letters, "r")) && (s.letters != "r" || from == 0) {
			continue
		}
		if ends := !startsWithVowel(text[s.to:]); ends || !clean {
			found, ok, clean = s, true, ends
		}
	}
	if ok && found.tone == 0 && found.to < len(text) && text[found.to] >= '0' && text[found.to] <= '5' {
		found.to, found.tone = found.to+1, int(text[found.to]-'0')%5
	}
	return found, ok
}

const pinyinPunctuation = " '-,.!?。"

// syllablesOf returns nothing unless all of a text is pinyin, and some of it has a tone.
func syllablesOf(text string) []syllable {
	var all []syllable
	for at := 0; at < len(text); {
		if r, size := utf8.DecodeRuneInString(text[at:]); strings.ContainsRune(pinyinPunctuation, r) {
			at += size
			continue
		}
		s, ok := syllableAt(text, at)
		if !ok {
			return nil
		}
		all, at = append(all, s), s.to
	}
	if !slices.ContainsFunc(all, func(s syllable) bool { return s.tone > 0 }) {
		return nil
	}
	return all
}

// pinyinOf returns the ways to type a text in pinyin, whether it is written with tone marks or with numbers.
func (k *Key) pinyinOf(written string, chinese bool) (romanization, bool) {
	if !strings.ContainsFunc(written, func(r rune) bool { _, tone := toneOf(unicode.ToLower(r)); return tone > 0 || r >= '1' && r <= '4' }) {
		return romanization{}, false
	}
	text := k.accented(written)
	syllables := syllablesOf(text)
	certain := chinese || strings.ContainsAny(text, "āǎēěīǐōǒūǔǖǘǚǜ")
	// A square of a chessboard or a formula, such as "e4" or "Na2", is no syllable.
	isCode := isASCII(written) && len(syllables) == 1 && (len(syllables[0].letters) == 1 || written != strings.ToLower(written))
	if syllables == nil || !certain && (isCode || isListed(lookalikes, strings.Trim(text, pinyinPunctuation))) {
		return romanization{}, false
	}
	r := newRomanization(written, text, pinyin)
	r.doubtful = !certain
	for at, letter := range text {
		next := at + utf8.RuneLen(letter)
		if letter == ' ' || letter == '\'' || k.lenient && strings.ContainsRune(pinyinPunctuation, letter) {
			r.allow(at, next, "")
		}
		if strings.ContainsRune(pinyinPunctuation, letter) {
			r.allow(at, next, string(letter))
		}
	}
	for i, s := range syllables {
		if k.lenient && i > 0 && syllables[i-1].to == s.from {
			r.allow(s.from, s.from, " ", "'")
		}
		// The initial is a step of its own, so that a copied word lights up from its first key.
		at := s.from
		for ; at < s.to-1 && at-s.from < len(s.letters)-1 && !startsWithVowel(text[at:]); at++ {
			r.allow(at, at+1, text[at:at+1])
		}
		final := s.letters[at-s.from:]
		spellings := finalSpellings(final, s.tone, k.match == IgnoreAccents)
		if first, _ := utf8.DecodeRuneInString(text[at:]); unicode.IsUpper(first) {
			for j, keys := range spellings {
				letter, size := utf8.DecodeRuneInString(keys)
				spellings[j] = string(unicode.ToUpper(letter)) + keys[size:]
			}
		}
		r.allow(at, s.to, append(spellings, text[at:s.to])...)
		if i+1 < len(syllables) && syllables[i+1].letters == "r" {
			r.allow(at, syllables[i+1].to, finalSpellings(final+"r", s.tone, k.match == IgnoreAccents)...)
		}
	}
	return r, true
}

// finalSpellings returns the ways to type a syllable from its first vowel on.
func finalSpellings(final string, tone int, toneless bool) []string {
	numbers := []string{string(rune('0' + tone))}
	if tone == 0 {
		numbers = append(numbers, "5")
	}
	if tone == 0 || toneless {
		numbers = append(numbers, "")
	}
	umlauts := []string{"ü", "v", "u:"}
	if toneless {
		umlauts = append(umlauts, "u")
	}
	spellings := []string{withToneMarks(final + numbers[0])}
	if final == "r" {
		spellings = nil
	}
	for _, umlaut := range umlauts {
		letters := strings.Replace(final, "ü", umlaut, 1)
		for _, number := range numbers {
			spellings = append(spellings, letters+number)
			// The tone of erhua may stand before its "r".
			if stem, ok := strings.CutSuffix(letters, "r"); ok && stem != "" {
				spellings = append(spellings, stem+number+"r", stem+number+"r5", stem+number+"r0")
			}
		}
	}
	slices.Sort(spellings)
	return slices.Compact(spellings)
}

// withToneMarks writes "hao3" as "hǎo". The mark goes on an "a" or "e", on the "o" of "ou", or else on the last vowel.
func withToneMarks(text string) string {
	return numberedSyllable().ReplaceAllStringFunc(text, func(numbered string) string {
		parts := numberedSyllable().FindStringSubmatch(numbered)
		nucleus, tone := strings.NewReplacer("u:", "ü", "v", "ü").Replace(parts[1]), int(parts[3][0]-'0')%5
		if tone == 0 {
			return nucleus + parts[2]
		}
		end := len(nucleus)
		if at := max(strings.LastIndexAny(nucleus, "aeAE"), strings.LastIndex(nucleus, "ou"), strings.LastIndex(nucleus, "Ou")); at >= 0 {
			end = at + 1
		}
		return norm.NFC.String(nucleus[:end]+string([]rune(toneMarks)[tone-1])+nucleus[end:]) + parts[2]
	})
}
