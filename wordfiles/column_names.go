package wordfiles

import "strings"

// The names that mark a row as a header, in lower case and the singular. They
// are searched as text, because a map would be built whenever the program starts.
const (
	contentNames = "|word|expression|front|back|question|answer|meaning|prompt|term|definition|translation|reading" +
		"|phrase|vocabulary|vocab|gloss|source|target|synonym|pronunciation|kanji|kana|hiragana|katakana|furigana" +
		"|romaji|hanzi|pinyin|simplified|traditional|hangul|emoji|shortcode|foreign|native|solution" +
		"|wort|vokabel|begriff|bedeutung|übersetzung|frage|antwort|vorderseite|rückseite" +
		"|mot|traduction|réponse|recto|verso|palabra|traducción|significado|pregunta|respuesta" +
		"|parola|traduzione|palavra|tradução|woord|vertaling|слово|перевод|単語|意味|読み|单词|释义|단어|뜻|"
	languageNames = "|english|german|french|spanish|italian|portuguese|dutch|swedish|norwegian|danish|finnish|icelandic" +
		"|polish|czech|slovak|slovenian|croatian|serbian|bulgarian|romanian|hungarian|russian|ukrainian|greek|latin" +
		"|turkish|arabic|hebrew|persian|hindi|bengali|urdu|tamil|thai|vietnamese|indonesian|malay|tagalog|chinese" +
		"|mandarin|cantonese|japanese|korean|swahili|irish|welsh|catalan|basque|estonian|latvian|lithuanian|esperanto" +
		"|deutsch|englisch|französisch|spanisch|italienisch|latein|russisch" +
		"|français|francais|anglais|allemand|espagnol|español|espanol|inglés|ingles|alemán|francés" +
		"|italiano|inglese|português|inglês|nederlands|engels|svenska|engelska|norsk|dansk|suomi|polski|angielski" +
		"|čeština|česky|anglicky|magyar|türkçe|русский|английский|українська|ελληνικά|日本語|英語|中文|英文|한국어|영어|"
	// These are left out only where a prompt and an answer remain: "Singular,Plural" is a list to learn.
	sideNames = "|no|number|nummer|point|mark|score|gender|genus|article|artikel|plural|"
	// Codes such as "it" and "no" are words too, so only the unmistakable ones count.
	languageCodes = "|en|de|fr|es|pt|nl|pl|ru|zh|ko|jp|sv|cs|eng|ger|deu|fra|spa|ita|"
	leftOutNames  = "|id|guid|uuid|#|nr|nr.|no.|index|tag|note|example|example sentence|level|part of speech|pos" +
		"|comment|remark|deck|notetype|lesson|chapter|beispiel|wortart|notiz|"
)

// columnKey reduces a header's cell to its name: "Answer_2 (optional):" to "answer".
func columnKey(cell string) string {
	const maxLength = 60
	if len(cell) > maxLength {
		return ""
	}
	key, _, _ := strings.Cut(strings.ToLower(cell), "(")
	key = strings.Map(func(r rune) rune {
		if r == '_' || r == '-' || r == '|' {
			return ' '
		}
		return r
	}, key)
	return strings.Trim(strings.TrimRight(key, "0123456789:* "), "* ")
}

func isListed(names, key string) bool {
	return key != "" && (strings.Contains(names, "|"+key+"|") ||
		len(key) > 3 && strings.Contains(names, "|"+strings.TrimSuffix(key, "s")+"|"))
}

func isLeftOutName(cell string) bool {
	key := columnKey(cell)
	return isListed(leftOutNames, key) || key == "partofspeech" || strings.HasSuffix(key, " id")
}

func isColumnName(cell string) bool {
	key := columnKey(cell)
	if first, second, found := strings.Cut(key, " "); found && isListed(languageNames, first) {
		key = second // "English meaning"
	}
	return isListed(contentNames, key) || isListed(languageNames, key) || isLeftOutName(cell)
}

func countColumnNames(cells []string) int {
	names, codes := 0, 0
	for _, cell := range cells {
		if isColumnName(cell) {
			names++
		} else if isListed(languageCodes, strings.ToLower(strings.TrimSpace(cell))) {
			codes++
		}
	}
	if names+codes >= 2 { // "de" alone is a word
		return names + codes
	}
	return names
}
