package read

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"typelane/wordfiles"
	"typelane/wordfiles/plaintext"
)

// commonEncodings are offered for a file that is not UTF-8, the commonest first.
var commonEncodings = []wordfiles.Spelling{
	{Encoding: "windows-1252", Label: "Western European"}, {Encoding: "windows-1250", Label: "Central European"},
	{Encoding: "windows-1251", Label: "Cyrillic"}, {Encoding: "shift-jis", Label: "Japanese"},
	{Encoding: "gbk", Label: "Simplified Chinese"}, {Encoding: "big5", Label: "Traditional Chinese"},
	{Encoding: "euc-kr", Label: "Korean"}, {Encoding: "windows-1254", Label: "Turkish"},
	{Encoding: "macintosh", Label: "Mac"}, {Encoding: "cp850", Label: "DOS"},
	{Encoding: "windows-1253", Label: "Greek"}, {Encoding: "windows-1257", Label: "Baltic"},
	{Encoding: "windows-1255", Label: "Hebrew"}, {Encoding: "windows-1256", Label: "Arabic"},
	{Encoding: "tis-620", Label: "Thai"}, {Encoding: "iso-8859-2", Label: "Central European, ISO"},
	{Encoding: "koi8-r", Label: "Cyrillic, KOI8"}, {Encoding: "euc-jp", Label: "Japanese, EUC"},
}

// askEncoding returns the error that asks how a file is spelt.
func askEncoding(data string) error {
	line, offered, samples := 1, slices.Clone(commonEncodings), []string{data[:min(len(data), probeSize)]}
	if isBinary(data) {
		offered = []wordfiles.Spelling{{Encoding: "utf-16le", Label: "Unicode"}, {Encoding: "utf-16be", Label: "Unicode, big-endian"}}
	} else {
		line, samples = accentedSamples(data)
	}
	spellings := spell(offered, samples)
	if spellings == nil && isBinary(data) {
		return errBinary
	}
	question := wordfiles.ErrorAt(line, "the text is not UTF-8")
	question.Spellings = spellings
	return question.With(wordfiles.Reread("name its encoding with --encoding; `typelane words check` shows the likely ones").After("save it as UTF-8"))
}

// accentedSamples returns the first line that is not UTF-8, and then each word with a byte that no earlier one has. Two
// encodings that agree on those agree on the whole file.
func accentedSamples(data string) (line int, samples []string) {
	for number, text := range plaintext.Lines(data, 1) {
		if !utf8.ValidString(text) {
			line, samples = number, []string{text}
			break
		}
	}
	var seen [256]bool
	// No encoding has a byte below '@' inside a character.
	for word := range strings.FieldsFuncSeq(data, func(r rune) bool { return r < '@' }) {
		isNew := false
		for _, b := range []byte(word) {
			isNew, seen[b] = isNew || b >= utf8.RuneSelf && !seen[b], true
		}
		if isNew {
			samples = append(samples, word)
		}
	}
	return line, samples
}

// spell returns the encodings in which all the samples are text. Each shows the first sample, and any others that tell
// it from the rest. Of encodings that nothing tells apart, the first will do.
func spell(offered []wordfiles.Spelling, samples []string) []wordfiles.Spelling {
	decode := func(s wordfiles.Spelling, sample string) string {
		return Encoding{codec: codecOf(s.Encoding)}.Decode(sample)
	}
	isDamage := func(r rune) bool {
		return r == utf8.RuneError || unicode.IsControl(r) && !unicode.IsSpace(r) && r != '\x1b'
	}
	offered = slices.DeleteFunc(offered, func(s wordfiles.Spelling) bool {
		return slices.ContainsFunc(samples, func(sample string) bool { return strings.ContainsFunc(decode(s, sample), isDamage) })
	})
	var distinct []wordfiles.Spelling
	for i, sample := range samples {
		longer, shown := slices.Clone(offered), []wordfiles.Spelling(nil)
		for at, s := range longer {
			if i > 0 {
				longer[at].Text += " … "
			}
			longer[at].Text += aroundFirstAccent(plaintext.Clean(decode(s, sample)))
			if !slices.ContainsFunc(shown, func(other wordfiles.Spelling) bool { return other.Text == longer[at].Text }) {
				shown = append(shown, longer[at])
			}
		}
		if len(shown) > len(distinct) {
			offered, distinct = longer, shown
		}
	}
	return distinct
}

// aroundFirstAccent shortens a long line, such as a book's, to some words around its first accent.
func aroundFirstAccent(line string) string {
	const before, length = 10, 24
	start := max(strings.IndexFunc(line, func(r rune) bool { return r >= utf8.RuneSelf })-before, 0)
	if space := strings.IndexByte(line[start:min(start+before, len(line))], ' '); start > 0 {
		start += space + 1
	}
	letters := []rune(line[start:])
	return string(letters[:min(len(letters), length)])
}
