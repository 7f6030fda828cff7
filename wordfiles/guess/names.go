package guess

import (
	"slices"
	"strings"

	"typelane/wordfiles"
)

// The names that mark a row as a header, in lower case and the singular. They
// are searched as text, because a map would be built whenever the program starts.
const (
	contentNames = "|word|expression|front|back|question|answer|meaning|prompt|term|definition|translation|reading" +
		"|phrase|vocabulary|vocab|gloss|source|target|synonym|pronunciation|kanji|kana|hiragana|katakana|furigana" +
		"|romaji|hanzi|pinyin|simplified|traditional|hangul|emoji|shortcode|foreign|native|solution|country|capital" +
		"|wort|vokabel|begriff|bedeutung|übersetzung|frage|antwort|vorderseite|rückseite" +
		"|mot|traduction|réponse|recto|verso|palabra|traducción|significado|pregunta|respuesta" +
		"|parola|traduzione|palavra|tradução|pergunta|resposta|domanda|risposta|woord|vertaling|слово|перевод|вопрос|ответ|問題|答え|问题|答案|문제|정답|単語|意味|読み|单词|释义|意思|翻译|단어|뜻|"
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
	// These are words to learn as often as names, so they count only beside two other columns.
	lessonNames = "|lesson|chapter|unit|week|day|module|section|level|lektion|kapitel|woche|einheit|leçon|chapitre|unité|semaine" +
		"|lección|leccion|unidad|semana|capítulo|lezione|lição|les|lekce|lekcja|ders|ünite|урок|"
	topicNames = "|category|topic|theme|subject|type|group|set|class|word class|word type|difficulty|cefr|jlpt|hsk" +
		"|kategorie|thema|niveau|catégorie|thème|categoría|categoria|tema|nivel|tipo|kategori|тема|"
	extraNames = "|sentence|examples|usage|context|hint|explanation|etymology|ipa|audio|sound|image|picture|url|link|date|page" +
		"|status|weight|add reverse|beispielsatz|seite|exemple|ejemplo|esempio|пример|例文|例句|举例|예문|"
	countNames = "|count|frequency|freq|occurrence|rank|anzahl|häufigkeit|"
	// Codes such as "it" and "no" are words too, so only the unmistakable ones count.
	languageCodes = "|en|de|fr|es|pt|nl|pl|ru|zh|ko|jp|sv|cs|cz|th|tr|ja|kr|cn|vi|hu|uk|eng|ger|deu|fra|spa|ita|"
	leftOutNames  = "|id|guid|uuid|#|nr|nr.|no.|index|tag|note|example|example sentence|level|part of speech|pos" +
		"|comment|remark|deck|notetype|lesson|chapter|beispiel|wortart|notiz|"
	// Of those, these hold text that can be an answer, where no other column does.
	remarkNames = "|note|comment|remark|notiz|example|beispiel|"
	// Of those, these sort the entries.
	labelNames = "|level|part of speech|partofspeech|pos|deck|lesson|chapter|wortart|"
	// These stand before a question and its answer, on lines of their own.
	frontLabels = "|q|question|front|term|word|f|frage|vorderseite|p|pregunta|pergunta|domanda|вопрос|"
	backLabels  = "|a|ans|answer|back|definition|meaning|translation|correct answer|antwort|rückseite|r|réponse|respuesta|resposta|risposta|ответ|"
)

// The names of a quiz's columns come in too many forms to list, so a part of one is enough.
const (
	keyStems    = "answer|correct|solution|antwort|richtig|lösung|réponse|reponse|respuesta|resposta|corret|risposta|ответ|答|正解|정답"
	optionStems = "option|choice|choix|opcion|opción|opção|opzion|选项|選択肢|보기"
	wrongStems  = "wrong|incorre|distractor|falsch"
)

// The cells that give a column away, however few rows it has.
const (
	labelWords = "|noun|verb|adjective|adverb|pronoun|preposition|conjunction|interjection|phrase|n|v|adj|adv|prep|pron|conj" +
		"|nomen|substantiv|adjektiv|nom|verbe|adjectif|sustantivo|verbo|adjetivo|m|f|masculine|feminine|neuter" +
		"|a1|a2|b1|b2|c1|c2|n1|n2|n3|n4|n5|"
	verdictWords = "|true|false|yes|no|wahr|falsch|richtig|ja|nein|vrai|faux|oui|non|verdadero|falso|sí|"
)

func isLabelWord(cell string) bool {
	return isListed(labelWords, strings.TrimSuffix(strings.ToLower(cell), "."))
}

func isLessonWord(word string) bool { return isListed(lessonNames, strings.ToLower(word)) }

// columnKey reduces a header's cell to its name: "Answer_2 (optional):" to "answer".
func columnKey(cell string) string {
	const maxLength = 60
	key := withoutRemark(strings.TrimPrefix(cell, "# "))
	if len(key) > maxLength {
		return ""
	}
	key = strings.Map(func(r rune) rune {
		if r == '_' || r == '-' || r == '|' {
			return ' '
		}
		return r
	}, strings.ToLower(key))
	return strings.Trim(strings.TrimRight(key, "0123456789:* "), "* ")
}

// withoutRemark drops the instructions that a template puts after a column's name: "Answer 1 - max 75 characters".
func withoutRemark(name string) string {
	if end, size := IndexDash(name); size > 0 && hasStem(name[:end], keyStems+"|"+optionStems+"|question") {
		name = name[:end]
	}
	name, _, _ = strings.Cut(name, "(")
	return strings.TrimSpace(name)
}

func isListed(names, key string) bool {
	return key != "" && (strings.Contains(names, "|"+key+"|") ||
		len(key) > 3 && strings.Contains(names, "|"+strings.TrimSuffix(key, "s")+"|"))
}

func isLeftOutName(cell string) bool {
	key := columnKey(cell)
	return isListed(leftOutNames, key) || key == "partofspeech" || strings.HasSuffix(key, " id") || key == "question number"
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

// roleOfName returns the role that a name gives a column in any table.
func roleOfName(cell string) wordfiles.Role {
	switch key := columnKey(cell); {
	case isListed("|tag|", key):
		return wordfiles.TagList
	case isListed(labelNames, key):
		return wordfiles.Label
	case isLeftOutName(cell):
		return wordfiles.Unused
	}
	return wordfiles.Content
}

// roleOfSideName returns the role that a name gives a column beside a prompt and an answer.
func roleOfSideName(cell string) wordfiles.Role {
	key := columnKey(cell)
	first, _, _ := strings.Cut(key, " ") // "example_en", "Image URL"
	switch {
	case isListed(lessonNames, key), isListed(topicNames, key):
		return wordfiles.Label
	case isListed(sideNames, key), isListed(countNames, key), isListed(extraNames, key), isListed(extraNames, first),
		first == "example", first == "ex", strings.HasSuffix(key, "url"), IsOptionName(key):
		return wordfiles.Unused
	}
	return wordfiles.Content
}

// isContentName reports whether cell names prompts or answers, perhaps in several known words: "wort_de".
func isContentName(cell string) bool {
	key := columnKey(cell)
	isKnown := func(word string) bool {
		return isListed(contentNames, word) || isListed(languageNames, word) || isListed(languageCodes, word)
	}
	words := strings.Fields(key)
	if strings.Contains(cell, "_") { // No card has one, so one known word is enough.
		return slices.ContainsFunc(words, isKnown) && roleOfSideName(cell) == wordfiles.Content
	}
	return len(words) > 0 && count(words, isKnown) == len(words)
}

// countLooseNames is countColumnNames with the names that are less sure.
func countLooseNames(cells []string) int {
	sure := count(cells, func(cell string) bool {
		return isColumnName(cell) || len(cell) > 3 && isContentName(cell) && !isListed(languageCodes, columnKey(cell))
	})
	// "Woche,week,noun" is a card, and so is "Lesson 1,Wort,word".
	side := count(cells, func(cell string) bool {
		return !isColumnName(cell) && roleOfSideName(cell) != wordfiles.Content && !isDigit(cell[len(cell)-1])
	})
	if len(cells) > 2 && sure > 0 && side > 0 && !slices.ContainsFunc(cells, isLabelWord) {
		sure++
	}
	return max(sure, countColumnNames(cells))
}

// IsFrontName reports whether a name or a label is that of the side which asks.
func IsFrontName(name string) bool { return isListed(frontLabels, columnKey(name)) }

// IsBackName reports whether a name or a label is that of the side which answers.
func IsBackName(name string) bool { return isListed(backLabels, columnKey(name)) }

func isVerdict(cell string) bool { return isListed(verdictWords, strings.ToLower(cell)) }

// IsKeyName reports whether cell may name the right answer of a quiz, as "correctIndex" does.
func IsKeyName(cell string) bool { return hasStem(cell, keyStems) && !hasStem(cell, wrongStems) }

// IsOptionName reports whether cell names what a quiz offers besides the right answer.
func IsOptionName(cell string) bool {
	return hasStem(cell, optionStems+"|"+wrongStems) && !IsKeyName(cell)
}

func hasStem(cell, stems string) bool {
	cell = strings.ToLower(cell)
	for stem := range strings.SplitSeq(stems, "|") {
		if strings.Contains(cell, stem) {
			return true
		}
	}
	return false
}
