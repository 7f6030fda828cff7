// Package charset recognises and converts the encodings in which editors save text.
package charset

import (
	"io"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/japanese"
	"golang.org/x/text/encoding/korean"
	"golang.org/x/text/encoding/simplifiedchinese"
	"golang.org/x/text/encoding/traditionalchinese"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/encoding/unicode/utf32"
	"golang.org/x/text/transform"
)

// A Charset is an encoding with its name, and with the other names it goes by.
type Charset struct {
	Name    string
	aliases string
	codec   encoding.Encoding
	// mark is its byte-order mark, if it has one.
	mark string
}

// all is a function because x/text's own indexes of names build large maps
// whenever the program starts. As in a browser, an ISO or TIS name stands for
// the Windows encoding that extends it.
func all() []Charset {
	return []Charset{
		{"utf-8", "utf8sig utf8bom ascii usascii", unicode.UTF8, "\xef\xbb\xbf"},
		// UTF-32 comes first, since its mark starts with that of UTF-16.
		{"utf-32le", "utf32", utf32.UTF32(utf32.LittleEndian, utf32.IgnoreBOM), "\xff\xfe\x00\x00"},
		{"utf-32be", "", utf32.UTF32(utf32.BigEndian, utf32.IgnoreBOM), "\x00\x00\xfe\xff"},
		{"utf-16le", "utf16 unicode ucs2", unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM), "\xff\xfe"},
		{"utf-16be", "", unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM), "\xfe\xff"},
		{"windows-1250", "", charmap.Windows1250, ""},
		{"windows-1251", "", charmap.Windows1251, ""},
		{"windows-1252", "latin1 iso88591 ansi", charmap.Windows1252, ""},
		{"windows-1253", "", charmap.Windows1253, ""},
		{"windows-1254", "latin5 iso88599", charmap.Windows1254, ""},
		{"windows-1255", "", charmap.Windows1255, ""},
		{"windows-1256", "", charmap.Windows1256, ""},
		{"windows-1257", "", charmap.Windows1257, ""},
		{"windows-1258", "", charmap.Windows1258, ""},
		{"tis-620", "windows874 iso885911", charmap.Windows874, ""},
		{"iso-8859-2", "latin2", charmap.ISO8859_2, ""},
		{"iso-8859-3", "latin3", charmap.ISO8859_3, ""},
		{"iso-8859-4", "latin4", charmap.ISO8859_4, ""},
		{"iso-8859-5", "", charmap.ISO8859_5, ""},
		{"iso-8859-6", "", charmap.ISO8859_6, ""},
		{"iso-8859-7", "", charmap.ISO8859_7, ""},
		{"iso-8859-8", "", charmap.ISO8859_8, ""},
		{"iso-8859-13", "latin7", charmap.ISO8859_13, ""},
		{"iso-8859-15", "latin9", charmap.ISO8859_15, ""},
		{"koi8-r", "", charmap.KOI8R, ""},
		{"koi8-u", "", charmap.KOI8U, ""},
		{"cp437", "", charmap.CodePage437, ""},
		{"cp850", "", charmap.CodePage850, ""},
		{"cp852", "", charmap.CodePage852, ""},
		{"cp866", "", charmap.CodePage866, ""},
		{"macintosh", "macroman mac", charmap.Macintosh, ""},
		{"shift-jis", "sjis windows932 windows31j", japanese.ShiftJIS, ""},
		{"euc-jp", "", japanese.EUCJP, ""},
		{"gbk", "gb2312 windows936", simplifiedchinese.GBK, ""},
		{"gb18030", "", simplifiedchinese.GB18030, ""},
		{"big5", "windows950", traditionalchinese.Big5, ""},
		{"euc-kr", "windows949", korean.EUCKR, ""},
	}
}

// nameKey reduces the spellings of a name to one: CP_1252 to windows1252.
func nameKey(name string) string {
	key := strings.Map(func(r rune) rune {
		if r == '-' || r == '_' || r == ' ' {
			return -1
		}
		return r
	}, strings.ToLower(name))
	for _, prefix := range [...]string{"windows", "win", "cp", "ibm"} {
		if number, found := strings.CutPrefix(key, prefix); found {
			return "windows" + number
		}
	}
	return key
}

// Named returns the encoding that goes by a name, however it is spelt, or nil.
func Named(name string) *Charset {
	key := nameKey(name)
	for _, c := range all() {
		if key == nameKey(c.Name) || key != "" && strings.Contains(" "+c.aliases+" ", " "+key+" ") {
			return &c
		}
	}
	return nil
}

// Names lists the main name of each encoding.
func Names() []string {
	var names []string
	for _, c := range all() {
		names = append(names, c.Name)
	}
	return names
}

// IsWide reports whether even ASCII takes several bytes.
func (c *Charset) IsWide() bool { return c.mark != "" && !c.isUTF8() }

func (c *Charset) isUTF8() bool { return c.Name == "utf-8" }

// Encode returns text in this encoding. It reports false if the encoding lacks one of its characters.
func (c *Charset) Encode(text string) (string, bool) {
	encoded, err := c.codec.NewEncoder().String(text)
	return encoded, err == nil
}

// Decode converts data to UTF-8 and drops its byte-order mark. UTF-8 itself passes through with any bad bytes, which
// are left for [Repair].
func (c *Charset) Decode(data string) (string, error) {
	data = strings.TrimPrefix(data, c.mark)
	if c.isUTF8() {
		return data, nil
	}
	// The first pass only measures, so that a large file is held in one buffer of the right size.
	decoded := func() io.Reader { return transform.NewReader(strings.NewReader(data), c.codec.NewDecoder()) }
	size, err := io.Copy(io.Discard, decoded())
	if err != nil {
		return "", err
	}
	var text strings.Builder
	text.Grow(int(size))
	_, err = io.Copy(&text, decoded())
	return text.String(), err
}

// Repair reads the bytes that are not UTF-8 as Windows-1252. They mostly come from an older editor, and a replacement
// character could not be typed.
func Repair(text string) string {
	if utf8.ValidString(text) {
		return text
	}
	var repaired strings.Builder
	for text != "" {
		r, size := utf8.DecodeRuneInString(text)
		if r == utf8.RuneError && size == 1 {
			r = charmap.Windows1252.DecodeByte(text[0])
		}
		repaired.WriteRune(r)
		text = text[size:]
	}
	return repaired.String()
}
