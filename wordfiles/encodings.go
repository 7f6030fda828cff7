package wordfiles

import (
	"fmt"
	"strings"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/japanese"
	"golang.org/x/text/encoding/korean"
	"golang.org/x/text/encoding/simplifiedchinese"
	"golang.org/x/text/encoding/traditionalchinese"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/encoding/unicode/utf32"

	"typelane/input"
)

// A charset is an encoding with its name, and with the other names it goes by.
type charset struct {
	name    string
	aliases string
	codec   encoding.Encoding
	// mark is its byte-order mark, if it has one.
	mark string
}

// charsets is a function because x/text's own indexes of names build large maps
// whenever the program starts. As in a browser, an ISO or TIS name stands for
// the Windows encoding that extends it.
func charsets() []charset {
	return []charset{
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

// encodingKey reduces the spellings of a name to one: CP_1252 to windows1252.
func encodingKey(name string) string {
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

func charsetNamed(name string) (*charset, error) {
	key := encodingKey(name)
	var names []string
	for _, c := range charsets() {
		if key == encodingKey(c.name) || key != "" && strings.Contains(" "+c.aliases+" ", " "+key+" ") {
			return &c, nil
		}
		names = append(names, c.name)
	}
	return nil, fmt.Errorf("--encoding %s is not known: %s", excerpt(name), input.Suggest(strings.ToLower(name), names))
}

// isWide reports whether even ASCII takes several bytes.
func (c *charset) isWide() bool { return c.mark != "" && !c.isUTF8() }

func (c *charset) isUTF8() bool { return c.name == "utf-8" }

// encode returns text in this encoding, or an error that names the character it lacks.
func (c *charset) encode(text string) (string, error) {
	encoded, err := c.codec.NewEncoder().String(text)
	if err == nil {
		return encoded, nil
	}
	for _, r := range text {
		if _, err := c.codec.NewEncoder().String(string(r)); err != nil {
			return "", fmt.Errorf("the file's encoding, %s, cannot hold %q; save it as UTF-8, or convert it with `typelane words import`", c.name, r)
		}
	}
	return "", err
}
