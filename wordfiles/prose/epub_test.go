package prose

import (
	"archive/zip"
	"bytes"
	"io"
	"maps"
	"strings"
	"testing"

	"typelane/wordfiles"
)

// epub returns a small book, with some files replaced.
func epub(t *testing.T, changes map[string]string) io.Reader {
	files := map[string]string{
		containerFile:  `<container><rootfiles><rootfile full-path="book/a.opf"/></rootfiles></container>`,
		encryptionFile: encrypted("book/font.otf"),
		"book/a.opf": `<package><manifest>
			<item id="a" href="a.xhtml" media-type="application/xhtml+xml"/><item id="z" href="text/z%201.xhtml" media-type="application/xhtml+xml"/>
			<item id="cover" href="cover.xhtml" media-type="application/xhtml+xml"/><item id="key" href="key.xhtml" media-type="application/xhtml+xml"/>
			<item id="nav" href="nav.xhtml" properties="nav" media-type="application/xhtml+xml"/></manifest>
			<spine><itemref idref="cover"/><itemref idref="nav"/><itemref idref="z"/><itemref idref="key" linear="no"/><itemref idref="a"/></spine>
			<guide><reference type="cover" href="cover.xhtml"/><reference type="toc" href="a.xhtml#here"/></guide></package>`,
		"book/cover.xhtml": "Cover", "book/nav.xhtml": "Contents", "book/key.xhtml": "Answers",
		"book/text/z 1.xhtml": `<?xml version="1.0"?><html><head><title/></head><body><p>Terms</p><p>*** START OF THE PROJECT GUTENBERG EBOOK ***</p>
			<p>Produced by A (from<br/>images of B.)</p><h1>One</h1><p>It was <span epub:type="pagebreak"/>late<a epub:type="noteref">1</a> &amp;
			<span class="pagenum"><span>p.</span> 2</span><i>dark</i>.</p></body></html>`,
		"book/a.xhtml": "<p>A line,<br/>and one more.</p><pre>Verse\n  Too</pre><p>*** END OF THE PROJECT GUTENBERG EBOOK ***</p><p>Licence</p>",
	}
	maps.Copy(files, changes)
	var data bytes.Buffer
	archive := zip.NewWriter(&data)
	for name, text := range files {
		file, err := archive.Create(name)
		if err == nil {
			_, err = io.WriteString(file, text)
		}
		if err != nil {
			t.Fatal(err)
		}
	}
	if err := archive.Close(); err != nil {
		t.Fatal(err)
	}
	return &data
}

func encrypted(name string) string {
	return `<encryption><EncryptedData><CipherData><CipherReference URI="` + name + `"/></CipherData></EncryptedData></encryption>`
}

func TestAnEPUBGivesItsTextInTheSpinesOrder(t *testing.T) {
	text, err := Read(epub(t, nil), "-", wordfiles.Options{})
	if err != nil || text.Prose != "One\nIt was late & dark.\nA line,\nand one more.\nVerse\nToo" {
		t.Errorf("got %+v, %v", text, err)
	}
}

func TestAnEPUBThatCannotBeReadIsRefusedWithTheCause(t *testing.T) {
	for want, changes := range map[string]map[string]string{
		"DRM":                   {encryptionFile: encrypted("book/text/z%201.xhtml")},
		"damaged at book/a.opf": {"book/a.opf": "<package><mani"},
		"damaged at lost.opf":   {containerFile: `<container><rootfiles><rootfile full-path="lost.opf"/></rootfiles></container>`},
		"no text":               {"book/a.opf": "<package/>"},
		"unpacked":              {"book/a.xhtml": strings.Repeat(" ", wordfiles.MaxFileSize)},
	} {
		if _, err := Read(epub(t, changes), "a.epub", wordfiles.Options{}); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("want %s, got %v", want, err)
		}
	}
}
