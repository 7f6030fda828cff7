package charset

import (
	"strings"
	"testing"
)

// Every run of these words is a list. None may be misread with certainty, and the whole must be read rightly.
func TestGuessIsRightOrUnsure(t *testing.T) {
	for _, c := range [][2]string{
		{"windows-1252", "Tür Käse groß schön Mädchen Übung Straße fünf"},
		{"windows-1252", "père été fenêtre garçon où très cœur déjà Noël élève"},
		{"windows-1252", "niño mañana árbol ¿qué? corazón pingüino país año"},
		{"windows-1252", "não coração você avô irmã lições três pão"},
		{"windows-1252", "città perché così più però caffè lunedì"},
		{"windows-1252", "æble rød blå søster køkken år lærer brød"},
		{"windows-1252", "äpple sjö två hår kött pää yö"},
		{"windows-1250", "kůň kočka řeka děkuji žena město čaj příliš dům večer"},
		{"windows-1250", "żółty mąka biały koń dziękuję śnieg być ręka"},
		{"windows-1250", "idő tűz kávé szőlő gyönyörű első fő"},
		{"windows-1254", "ışık ağaç güneş kapı çiçek öğretmen yağmur kış İstanbul"},
		{"windows-1251", "кошка собака дом вода хлеб Москва спасибо книга молоко окно"},
		{"koi8-r", "кошка собака дом вода хлеб Москва спасибо книга молоко окно"},
		{"windows-1253", "γάτα σπίτι νερό καλημέρα ευχαριστώ θάλασσα ήλιος παιδί"},
		{"shift-jis", "ねこ 犬 学校 ありがとう 食べる テレビ 先生 水 電車 おはよう"},
		{"gbk", "房子 猫 谢谢 你好 学生 中国 朋友 喜欢 吃饭 医院 现在 再见"},
		{"euc-kr", "고양이 집 학교 감사합니다 물 사랑 친구 음식 선생님 바다"},
	} {
		words := strings.Fields(c[1])
		for first := range words {
			for last := first; last < len(words); last++ {
				text := strings.Join(words[first:last+1], ";word\n") + ";word\n"
				data, _ := Named(c[0]).Encode(text)
				got := ""
				guess, sure := Guess(data)
				if guess != nil {
					got, _ = guess.Decode(data)
				}
				if isWhole := last-first+1 == len(words); got != text && (sure || isWhole) {
					t.Errorf("%q in %s reads as %q, sure: %v", text, c[0], got, sure)
				} else if isWhole && !sure && c[0] == "windows-1252" {
					t.Errorf("unsure of %q", text)
				}
			}
		}
	}
}
