package input

import (
	"slices"
	"unicode"
)

// usKeys are the keys of a US keyboard that make shortcuts with Ctrl, row by row.
const usKeys = "qwertyuiop[]asdfghjklzxcvbnm"

// layouts have the letters of the usual layout for each script, in the order of usKeys, with a space for a key that has
// none. Where two have the same letter, the first decides.
var layouts = [][]rune{
	[]rune("йцукенгшщзхъфывапролдячсмить"), // Russian
	[]rune("йцукенгшщзхїфівапролдячсмить"), // Ukrainian
	[]rune("йцукенгшўзх фывапролдячсміть"), // Belarusian
	[]rune("љњертзуиопшђасдфгхјклжџцвбнм"), // Serbian
	[]rune(" ςερτυθιοπ  ασδφγηξκλζχψωβνμ"), // Greek
	[]rune("  קראטוןםפ  שדגכעיחלךזסבהנמצ"), // Hebrew
	[]rune("ضصثقفغعهخحجدشسيبلاتنمئءؤرﻻىة"), // Arabic
	[]rune("ضصثقفغعهخحجچشسیبلاتنمظطزرذدپ"), // Persian
	[]rune("ๆไำพะัีรนยบลฟหกดเ้่าสผปแอิืท"), // Thai
	[]rune("ㅂㅈㄷㄱㅅㅛㅕㅑㅐㅔ  ㅁㄴㅇㄹㅎㅗㅓㅏㅣㅋㅌㅊㅍㅠㅜㅡ"), // Korean
	[]rune("たていすかんなにらせ  ちとしはきくまのりつさそひこみも"), // Japanese kana
	[]rune("ճփբսմուկըթծցջվգեանիտհժդչյզլք"), // Armenian
	[]rune("ქწერტყუიოპ  ასდფგჰჯკლზხცვბნმ"), // Georgian
	[]rune("ौैाीूबहगदजड़ोे्िुपरकतॆंमनवलस"), // Devanagari
}

// latinKey returns the US key in the place of a non-Latin letter. Any other character is returned as it is.
func latinKey(r rune) rune {
	if r <= unicode.MaxASCII {
		return r
	}
	for _, layout := range layouts {
		if at := slices.Index(layout, unicode.ToLower(r)); at >= 0 {
			return rune(usKeys[at])
		}
	}
	return r
}
