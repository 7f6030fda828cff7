package charset

import (
	"math"
	"strings"
	"unicode"
	"unicode/utf8"
)

// punctuation is the same in the Windows encodings, and may stand anywhere.
const punctuation = "‘’“”„«»´–—…·\u00a0\u00ad"

// What it costs a reading to need something unusual.
const (
	rareCost     = 1
	unlikelyCost = 2
	foreignCost  = 5
)

// An alphabet is a language's letters outside ASCII.
type alphabet struct{ common, rare string }

// guessLatin tries the Western, Central European and Turkish encodings. They differ in few letters, so it asks which
// makes words that one or two languages could have. It returns nil if all are poor.
func guessLatin(sample string) (best *Charset, sure bool) {
	const clearLead = 3
	western := []alphabet{
		{"äöüß", "é"}, {"éèàçê", "âîôûùëïœ"}, {"áéíóúñ", "üºª"}, {"áãçéêíóõ", "àâôúºª"}, {"àèéìòù", ""},
		{"åäö", "é"}, {"åæø", "é"}, {"", "éëïèöü"}, {"", "áéíóúýþæöð"}, {"", "àçèéíïòóúü"}, {"äöü", "õšž"},
	}
	central := []alphabet{
		{"áčéěířšůýž", "ďňóťú"}, {"áčéíšúýžľť", "äďĺňóôŕ"}, {"ąćęłńóśż", "ź"}, {"áéíóöőúüű", ""}, {"čćšž", "đ"}, {"ăâîşţ", ""}, {"äöüß", "é"},
	}
	turkish := []alphabet{{"çğıöşü", "âîû"}, {"äöüß", "é"}, {"éèàçê", "âîôûùëïœ"}}

	lowest, second, letters, bestText := math.MaxInt, math.MaxInt, 0, ""
	for _, candidate := range [...]struct {
		name      string
		alphabets []alphabet
		cost      int
	}{{"windows-1252", western, 0}, {"windows-1250", central, rareCost}, {"windows-1254", turkish, rareCost}} {
		c := Named(candidate.name)
		text, _ := c.Decode(sample) // one byte to a character cannot fail
		if text == bestText {
			continue
		}
		cost, count := costOfText(text, candidate.alphabets)
		cost += candidate.cost
		if second = min(second, max(cost, lowest)); cost < lowest {
			best, bestText, lowest, letters = c, text, cost, count
		}
	}
	if lowest > letters*3/2+unlikelyCost {
		return nil, false
	}
	return best, second-lowest >= clearLead && lowest <= letters+unlikelyCost
}

// costOfText returns the cost of text in the two languages that suit it best, and the number of letters that it judged.
func costOfText(text string, alphabets []alphabet) (cost, letters int) {
	const maxWords = 400
	var costs [][]int // of each word in each alphabet
	isGap := func(r rune) bool {
		return r < utf8.RuneSelf && !unicode.IsLetter(r) || strings.ContainsRune(punctuation, r)
	}
	for word := range strings.FieldsFuncSeq(text, isGap) {
		// A symbol may stand beside a word, but not in it: "¿qué", "5€".
		word = strings.TrimRight(strings.TrimLeft(word, "¿¡£€°§©®•×÷±¼½¾µ"), "€°²™®")
		if len(word) == utf8.RuneCountInString(word) || len(costs) == maxWords {
			continue
		}
		runes, own := []rune(word), make([]int, len(alphabets))
		for i, r := range runes {
			if r < utf8.RuneSelf {
				continue
			}
			letters++
			cost += costOfPlace(runes, i)
			for j, a := range alphabets {
				own[j] += a.costOf(r)
			}
		}
		costs = append(costs, own)
	}
	lowest := math.MaxInt
	for i := range alphabets {
		for j := range i + 1 {
			sum := min(i-j, 1) * unlikelyCost // for a second language
			for _, own := range costs {
				sum += min(own[i], own[j])
			}
			lowest = min(lowest, sum)
		}
	}
	return cost + lowest, letters
}

func (a alphabet) costOf(r rune) int {
	if r = unicode.ToLower(r); r == 'i' { // from İ
		r = 'ı'
	}
	switch {
	case strings.ContainsRune(a.common, r):
		return 0
	case strings.ContainsRune(a.rare, r):
		return rareCost
	}
	return foreignCost
}

// costOfPlace judges a letter by its neighbours. A wrong encoding mostly swaps a vowel and a consonant: kočka, koèka.
func costOfPlace(word []rune, i int) int {
	at := func(i int) rune {
		if i < 0 || i >= len(word) {
			return ' '
		}
		return unicode.ToLower(word[i])
	}
	isVowel := func(r rune) bool {
		return strings.ContainsRune("aeiouyàáâãäåæèéêëìíîïòóôõöøùúûüýœăąęěıőůű", r)
	}
	before, r, after := at(i-1), at(i), at(i+1)
	if i > 0 && unicode.IsUpper(word[i]) && (unicode.IsLower(word[i-1]) || i+1 < len(word) && unicode.IsLower(word[i+1])) {
		return foreignCost
	}
	unlikely := false
	switch r {
	case 'è', 'ê', 'æ', 'ø', 'å', 'ă', 'ę', 'ě', 'ů':
		unlikely = isVowel(before) && before != 'i' && before != 'u' || isVowel(after) && after != 'y'
	case 'ò':
		unlikely = after != ' '
	case 'ì', 'ù':
		if after != ' ' {
			return foreignCost
		}
		unlikely = r == 'ù' && before != 'o' && before != 'i'
	case 'õ':
		unlikely = after != 'e'
	case 'þ':
		unlikely = before != ' '
	case 'ñ':
		unlikely = !isVowel(after)
	case 'ń':
		unlikely = isVowel(after)
	case 'č', 'ć', 'ř', 'ŕ', 'ĺ', 'ň':
		unlikely = !isVowel(before) && !isVowel(after)
	}
	if unlikely {
		return unlikelyCost
	}
	return 0
}
