package marking

import (
	"strings"
	"testing"

	"pgregory.net/rapid"
)

func TestRomajiAndToneNumbersAnswerACard(t *testing.T) {
	for _, v := range []verdict{
		{"newspaper", "しんぶん", "shinbun | sinbun | shimbun | sinnbunn | Shinbun | しんbun", "shinbum | shibun | シンブン"},
		{"tea", "まっちゃ", "matcha | maccha | mattya | maxtutixya", "macha"},
		{"hello", "こんにちは", "konnichiwa | konnnitiha | kon'nichiwa", "konichiwa"},
		{"no smoking", "きんえん", "kin'en | kinnenn", "kinen"},
		{"Tokyo", "とうきょう", "toukyou | tōkyō | tôkyô", "tokyo | toukiyou"},
		{"party", "パーティー", "pa-thi- | paatii | pātī | pa-texi-", "pati | paachii"},
		{"violin", "ヴァイオリン", "vaiorin", "baiorin"},
		{"continue", "つづく", "tsuzuku | tuduku", "suzuku"},
		{"morning", "おはよう", "ohayou", "owayou"},
		{"well then", "では", "dewa | deha", "dea"},
		{"I read.", "ほんをよむ。", "hon o yomu | honwoyomu.", "hon"},
		{"cat", "猫", "", "neko"},
		{"cat", "猫、ねこ", "neko", "nek"},
		{"ka", "か", "ka", "ga"},
		{"し", "shi", "si", "し | chi"},
		{"は", "ha", "", "wa"},
		{"ねこ", "cat", "", "neko"},
		{"hello", "nǐ hǎo", "ni3 hao3 | ni3hao3 | nǐ hao3", "ni hao | ni2 hao3 | ni3 ha3o | ni3 hao | ni3 hao5"},
		{"hello", "ni3 hao3", "nǐ hǎo | nǐhǎo | ni3hao3", "ni hao | ní hǎo"},
		{"green", "lǜsè", "lv4se4 | lu:4 se4 | lü4se4", "lu4se4"},
		{"woman", "nu:3", "nǚ | nv3", "nu3"},
		{"thanks", "xièxie", "xie4xie | xie4xie5 | xie4 xie0", "xie4xie4 | xiexie"},
		{"where", "nǎr", "nar3 | na3r | na3r5", "na3 | nar"},
		{"where", "na3 r5", "nǎr | nar3", "na3"},
		{"Xi'an", "Xī'ān", "xi1an1 | xi1'an1", "xian1"},
		{"daughter", "nǚ'ér", "nv3er2", "nv3e2"},
		{"plan", "fāng'àn", "fang1an4", "fan1gan4"},
		{"person", "rén", "ren2", "ren | ren4"},
		{"coffee", "café", "", "cafe2 | cafe | ca5fe2"},
		{"what", "qué", "", "que2 | que"},
		{"menu", "menú", "", "menu | me nú | me5nú"},
		{"瘸", "qué", "que2", "que"},
		{"The best move?", "e4", "", "è"},
	} {
		v.check(t, Alternatives, Auto)
		key := AnswerKey(v.prompt, []string{v.key}, Alternatives, Auto)
		for typed := range strings.SplitSeq(v.right, " | ") {
			for end := range typed {
				if _, longer := key.Fit(typed[:end]); !longer {
					t.Errorf("%q is not on the way to %q", typed[:end], v.key)
				}
			}
		}
	}
}

func TestTonesMayBeLeftOutOnlyWhereAccentsAreIgnored(t *testing.T) {
	verdict{"hello", "nǐ hǎo", "ni hao | nihao | ni3 hao | ni3hao3", "ni2 hao3"}.check(t, Whole, IgnoreAccents)
	verdict{"hello", "ni3 hao3", "ni hao | nǐ hǎo", "ni2 hao3"}.check(t, Whole, IgnoreAccents)
	verdict{"Tokyo", "とうきょう", "tōkyō", "tokyo"}.check(t, Whole, IgnoreAccents)
}

func TestEveryKanaCanBeTyped(t *testing.T) {
	for kana := 'ぁ'; kana <= 'ゖ'; kana++ {
		key := CopyKey(string(kana+katakanaOffset), Auto)
		keys := kanaTables().spellings[string(kana)][0]
		if right, _ := key.Fit(keys); !right || toKana(keys, hiragana) != string(kana) {
			t.Errorf("%q does not type %c", keys, kana)
		}
	}
}

func TestALineIsShownInTheScriptOfItsAnswer(t *testing.T) {
	for _, c := range [][3]string{
		{"ねこ", "nek", "ねk"}, {"いぬ", "nek", "ねk"}, {"ネコ", "nek", "ネk"}, {"ねこ", "kitte", "きって"},
		{"ねこ", "konnichiwa", "こんにちわ"}, {"こんにちは", "konnichiwa", "こんにちは"}, {"ねこ", "matcha", "まっちゃ"},
		{"コーヒー", "koohii", "コーヒー"}, {"ねこ", "kony", "こny"}, {"ねこ, cat", "cat", "cat"},
		{"nǐ hǎo", "ni2 ha", "ní ha"}, {"nǐ hǎo", "ni3hao3", "nǐ hǎo"}, {"ni3 hao3", "ni3 hao3", "nǐ hǎo"},
		{"nǐ hǎo", "lv4 gou3 liu2 ma5", "lǜ gǒu liú ma"}, {"cat", "neko3", "neko3"}, {"café", "cafe2", "cafe2"},
	} {
		key := AnswerKey("word", []string{c[0]}, Alternatives, Auto)
		if got := key.Shown(c[1]); got != c[2] {
			t.Errorf("%q for %q is shown as %q, not %q", c[1], c[0], got, c[2])
		}
	}
}

func TestAnAnswerWithCountlessSpellingsIsMarked(t *testing.T) {
	verdict{"long", strings.Repeat("ん", 60), strings.Repeat("n", 90), strings.Repeat("n", 90) + "a"}.check(t, Whole, Auto)
}

func TestAWordIsTranscribedWholeOnlyByKeysThatAreRight(t *testing.T) {
	pieces := func(list string) *rapid.Generator[[]string] {
		return rapid.SliceOfN(rapid.SampledFrom(strings.Split(list, "|")), 1, 4)
	}
	rapid.Check(t, func(t *rapid.T) {
		word := strings.Join(pieces("ん|な|っ|ち|ゃ|ー|あ|ア|。| |nǐ|ǎ|r|lǜ|ma|Ān").Draw(t, "word"), "")
		typed := strings.Join(pieces("n|a|t|chi|ya|-|.| |ni3|3|r|lv4|ma|5|ā").Draw(t, "typed"), "")
		key := CopyKey(word, Auto)
		right, _ := key.Fit(typed)
		if text, ok := key.Transcribed(typed); ok && (text == word) != right {
			t.Errorf("transcribed as %q, but right is %t", text, right)
		}
		if right && key.Shown(typed) != word {
			t.Errorf("shown as %q", key.Shown(typed))
		}
	})
}
