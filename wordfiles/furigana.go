package wordfiles

import (
	"strings"
	"unicode"

	"typelane/wordfiles/plaintext"
)

// splitFurigana turns Anki's "取[と]り 出[だ]す" into 取り出す and とりだす. Other text comes back twice, as it is.
func splitFurigana(text string) (written, reading string) {
	if strings.IndexByte(text, '[') < 0 {
		return text, text
	}
	isKanji := func(r rune) bool { return unicode.Is(unicode.Han, r) }
	isKana := func(r rune) bool { return r >= 'ぁ' && r <= 'ヿ' }
	var kanji, kana strings.Builder
	rest := text
	for {
		before, after, _ := strings.Cut(rest, "[")
		sound, after, closed := strings.Cut(after, "]")
		if !closed {
			break
		}
		if sound == "" || strings.TrimFunc(sound, isKana) != "" || !strings.ContainsFunc(before, isKanji) {
			return text, text
		}
		// The space only marks where the reading starts.
		start := strings.LastIndexByte(before, ' ') + 1
		if start == 0 && strings.TrimRightFunc(before, isKanji) != before {
			start = strings.IndexFunc(before, isKanji)
		}
		lead := strings.TrimSuffix(before[:start], " ")
		kanji.WriteString(lead + before[start:])
		kana.WriteString(lead + sound)
		rest = after
	}
	if rest == text {
		return text, text
	}
	return plaintext.Tidy(kanji.String() + rest), plaintext.Tidy(kana.String() + rest)
}
