package main

import "strings"

// The tables give each kana its Hepburn spelling, and then those of Kunrei and of input methods. They are model-labelled.
const (
	// syllables has the gojūon, the voiced kana and the combinations.
	syllables = `
		あ,a い,i う,u え,e お,o
		か,ka,ca き,ki く,ku,cu,qu け,ke こ,ko,co
		さ,sa し,shi,si,ci す,su せ,se,ce そ,so
		た,ta ち,chi,ti つ,tsu,tu て,te と,to
		な,na に,ni ぬ,nu ね,ne の,no
		は,ha ひ,hi ふ,fu,hu へ,he ほ,ho
		ま,ma み,mi む,mu め,me も,mo
		や,ya ゆ,yu よ,yo
		ら,ra り,ri る,ru れ,re ろ,ro
		わ,wa を,wo,o ん,n,nn
		が,ga ぎ,gi ぐ,gu げ,ge ご,go
		ざ,za じ,ji,zi ず,zu ぜ,ze ぞ,zo
		だ,da ぢ,ji,zi,di づ,zu,du で,de ど,do
		ば,ba び,bi ぶ,bu べ,be ぼ,bo
		ぱ,pa ぴ,pi ぷ,pu ぺ,pe ぽ,po
		きゃ,kya きゅ,kyu きょ,kyo
		しゃ,sha,sya しゅ,shu,syu しょ,sho,syo
		ちゃ,cha,tya,cya ちゅ,chu,tyu,cyu ちょ,cho,tyo,cyo
		にゃ,nya にゅ,nyu にょ,nyo
		ひゃ,hya ひゅ,hyu ひょ,hyo
		みゃ,mya みゅ,myu みょ,myo
		りゃ,rya りゅ,ryu りょ,ryo
		ぎゃ,gya ぎゅ,gyu ぎょ,gyo
		じゃ,ja,zya,jya じゅ,ju,zyu,jyu じょ,jo,zyo,jyo
		びゃ,bya びゅ,byu びょ,byo
		ぴゃ,pya ぴゅ,pyu ぴょ,pyo`
	loanwordSyllables = `
		ファ,fa フィ,fi フェ,fe フォ,fo フュ,fyu
		ティ,ti,thi ディ,di,dhi トゥ,tu,twu ドゥ,du,dwu デュ,dyu,dhu
		シェ,she,sye ジェ,je,zye,jye チェ,che,tye,cye
		ウィ,wi,whi ウェ,we,whe ウォ,wo,who イェ,ye
		ツァ,tsa ツェ,tse ツォ,tso
		ヴァ,va ヴィ,vi ヴ,vu ヴェ,ve ヴォ,vo`
)

func generateKana(sources) []file {
	return []file{
		wordfile("hiragana", "Japanese hiragana", strings.Fields(syllables)),
		wordfile("katakana", "Japanese katakana", strings.Fields(strings.Map(toKatakana, syllables)+loanwordSyllables)),
	}
}

// toKatakana relies on Unicode having both scripts in the same order.
func toKatakana(r rune) rune {
	if 'ぁ' <= r && r <= 'ゖ' {
		return r - 'あ' + 'ア'
	}
	return r
}
