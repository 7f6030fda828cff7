package charset

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// Guess picks among the encodings that came before UTF-8, by how much like some language data reads in each.
// It returns nil if none stands out. Unless it is sure, a person should look at the result.
func Guess(data string) (best *Charset, sure bool) {
	sample := sampleOf(data)
	if isAmidLatin(sample) {
		if best, sure = guessLatin(sample); best != nil {
			return best, sure
		}
	}
	return guessScript(sample)
}

// isAmidLatin reports whether many of the bytes outside ASCII come singly or beside a letter, as accented letters and signs do.
func isAmidLatin(sample string) bool {
	isHigh := func(i int) bool { return i >= 0 && i < len(sample) && sample[i] >= utf8.RuneSelf }
	isLetter := func(i int) bool { return i >= 0 && i < len(sample) && sample[i]|0x20 >= 'a' && sample[i]|0x20 <= 'z' }
	high, amid := 0, 0
	for i := range len(sample) {
		if !isHigh(i) {
			continue
		}
		if high++; isLetter(i-1) || isLetter(i+1) || !isHigh(i-1) && !isHigh(i+1) {
			amid++
		}
	}
	return amid*4 >= high
}

// sampleOf returns the first lines that are not ASCII, cut short if they are long.
func sampleOf(data string) string {
	const size = 16 << 10
	var sample strings.Builder
	for line := range strings.FieldsFuncSeq(data, func(r rune) bool { return r == '\n' || r == '\r' }) {
		if strings.ContainsFunc(line, func(r rune) bool { return r >= utf8.RuneSelf }) {
			sample.WriteString(line[:min(len(line), size)] + "\n")
		}
		if sample.Len() > size {
			break
		}
	}
	return sample.String()
}

// guessScript tries the scripts other than Latin. Each scores the share of characters that are common in it.
func guessScript(sample string) (best *Charset, sure bool) {
	const minShare, minLead, enough = 0.7, 0.1, 24
	name, top, second, total := "", 0.0, 0.0, 0
	consider := func(candidate string, common, all int) {
		share := float64(common) / float64(max(all, 1))
		if second = max(second, min(share, top)); share > top {
			name, top, total = candidate, share, all
		}
	}
	for _, alphabet := range [...]struct{ name, common string }{
		{"windows-1251", "оеаинтсрвлкмдпуяыьі"}, {"koi8-r", "оеаинтсрвлкмдпуяыь"},
		{"windows-1253", "αοιετσνηυρπκμλςάέίόή"}, {"windows-1255", "יוהלארמתבשנםדכ"}, {"windows-1256", "اليمونربتةدعهسك"},
		{"tis-620", "านรอกเงมยลวดทสตะปบคหแ่้ัีิ"},
	} {
		text, _ := Named(alphabet.name).Decode(sample) // one byte to a character cannot fail
		common, all := countCommon(text, alphabet.common)
		consider(alphabet.name, common, all)
	}
	// The common characters of these are in their first blocks: punctuation, any syllabary, and the first level of ideographs.
	in := func(b, low, high byte) bool { return b >= low && b <= high }
	korean, all := countPairs(sample, func(a, b byte) bool { return b >= 0xa1 && (a == 0xa1 || in(a, 0xb0, 0xc8)) })
	consider("euc-kr", korean, all)
	// Korean and Japanese lie within the blocks of Chinese, so text that fits them at any length is theirs.
	kana, _ := countPairs(sample, func(a, b byte) bool { return b >= 0xa1 && in(a, 0xa4, 0xa5) })
	if korean < all || all < enough/2 {
		common, _ := countPairs(sample, func(a, b byte) bool { return b >= 0xa1 && (in(a, 0xa1, 0xa3) || a == 0xa8 || in(a, 0xb0, 0xd7)) })
		consider("gbk", common, all)
	}
	if kana*5 > all {
		common, _ := countPairs(sample, func(a, b byte) bool { return b >= 0xa1 && (in(a, 0xa1, 0xa5) || in(a, 0xb0, 0xcf)) })
		consider("euc-jp", common, all)
	}
	// Two in five characters of Big5 end in an ASCII byte, which none of those do.
	if ascii, _ := countPairs(sample, func(_, b byte) bool { return in(b, 0x40, 0x7e) }); ascii*6 > all {
		common, _ := countPairs(sample, func(a, b byte) bool { return in(a, 0xa1, 0xc6) && (in(b, 0x40, 0x7e) || b >= 0xa1) })
		consider("big5", common, all)
	}
	japanese, _ := countPairs(sample, func(a, b byte) bool { return b >= 0x40 && (in(a, 0x81, 0x83) || in(a, 0x88, 0x98)) })
	consider("shift-jis", japanese, all)
	if top < minShare || top-second < minLead || total < 3 {
		return nil, false
	}
	return Named(name), total >= enough && top-second >= 2*minLead
}

// countCommon counts the characters outside ASCII, and those that are common letters in a word of their own script.
func countCommon(text, letters string) (common, all int) {
	previous := ' '
	for _, r := range text {
		if r >= utf8.RuneSelf && !strings.ContainsRune(punctuation, r) {
			all++
			outOfPlace := unicode.IsLetter(previous) && (previous < utf8.RuneSelf || unicode.IsUpper(r))
			if !outOfPlace && strings.ContainsRune(letters, unicode.ToLower(r)) {
				common++
			}
		}
		previous = r
	}
	return common, all
}

// countPairs counts the characters of two bytes, and those that are common.
func countPairs(data string, isCommon func(first, second byte) bool) (common, all int) {
	inLatinWord := false
	for i := 0; i+1 < len(data); i++ {
		if data[i] < utf8.RuneSelf {
			inLatinWord = unicode.IsLetter(rune(data[i]))
			continue
		}
		if all++; !inLatinWord && isCommon(data[i], data[i+1]) {
			common++
		}
		i, inLatinWord = i+1, false
	}
	return common, all
}
