package prose

import (
	"cmp"
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"net/url"
	"path"
	"slices"
	"strings"

	"golang.org/x/net/html"

	"typelane/wordfiles"
	"typelane/wordfiles/plaintext"
	"typelane/wordfiles/read"
)

const (
	containerFile  = "META-INF/container.xml"
	encryptionFile = "META-INF/encryption.xml"
)

// endOfCredit matches what is left of a credit that line breaks have cut up: the end of a remark in brackets.
var endOfCredit = plaintext.LazyRegexp(`^[^()]{0,300}\)\.?\n`)

var errDRM = errors.New("this e-book is locked with DRM, so only its seller's app can read it; use a copy without DRM")

// readEPUB returns the paragraphs of an e-book.
func readEPUB(archive *read.Archive, opts wordfiles.Options) (string, error) {
	chapters, err := spine(archive)
	if err != nil {
		return "", err
	}
	var lines []string
	for _, name := range chapters {
		page, err := unpack(archive, name)
		if err == nil {
			page, _, err = read.Decode(page, opts, new(wordfiles.Notes))
		}
		if err != nil {
			return "", err
		}
		lines = append(lines, read.HTMLLines(runningText(page))...)
	}
	book, isGutenberg := gutenbergBook(strings.Join(lines, "\n\n"))
	if isGutenberg {
		book = endOfCredit().ReplaceAllString(book, "")
	}
	return plainParagraphs(book), nil
}

// spine returns the files that hold a book's text, in the order in which they are read.
func spine(archive *read.Archive) (chapters []string, err error) {
	var container struct {
		Packages []struct {
			Path string `xml:"full-path,attr"`
		} `xml:"rootfiles>rootfile"`
	}
	var encryption struct {
		Files []struct {
			URI string `xml:",attr"`
		} `xml:"EncryptedData>CipherData>CipherReference"`
	}
	type item struct {
		ID         string `xml:"id,attr"`
		IDRef      string `xml:"idref,attr"`
		Href       string `xml:"href,attr"`
		MediaType  string `xml:"media-type,attr"`
		Properties string `xml:"properties,attr"`
		Linear     string `xml:"linear,attr"`
		Type       string `xml:"type,attr"`
	}
	var book struct {
		Manifest []item `xml:"manifest>item"`
		Spine    []item `xml:"spine>itemref"`
		Guide    []item `xml:"guide>reference"`
	}
	if err := unpackXML(archive, containerFile, &container); err != nil || len(container.Packages) == 0 {
		return nil, err
	}
	folder := path.Dir(container.Packages[0].Path)
	err = unpackXML(archive, container.Packages[0].Path, &book)
	if err == nil && archive.Has(encryptionFile) {
		err = unpackXML(archive, encryptionFile, &encryption)
	}
	if err != nil {
		return nil, err
	}
	pages, leftOut, locked := map[string]string{}, map[string]bool{}, map[string]bool{}
	for _, file := range book.Manifest {
		if strings.Contains(file.MediaType, "html") && !slices.Contains(strings.Fields(file.Properties), "nav") {
			pages[file.ID] = resolve(folder, file.Href)
		}
	}
	for _, part := range book.Guide {
		// A reference to a place inside a file matches no page, since the rest of that file may be the story.
		if part.Type == "cover" || part.Type == "toc" {
			leftOut[resolve(folder, part.Href)] = true
		}
	}
	for _, file := range encryption.Files { // Books without DRM list their fonts here.
		locked[resolve("", file.URI)] = true
	}
	for _, entry := range book.Spine {
		switch name := pages[entry.IDRef]; {
		case locked[name]:
			return nil, errDRM
		case name != "" && entry.Linear != "no" && !leftOut[name]:
			chapters = append(chapters, name)
		}
	}
	return chapters, nil
}

// resolve returns the name in the archive of a file that is linked from a folder.
func resolve(folder, link string) string {
	name, _ := url.PathUnescape(link) // A link that is not escaped is taken as it stands.
	return path.Join(folder, cmp.Or(name, link))
}

func unpack(archive *read.Archive, name string) (string, error) {
	var data strings.Builder
	file, err := archive.Open(name)
	if err == nil {
		defer file.Close()
		_, err = io.Copy(&data, file)
	}
	if err != nil && !errors.Is(err, read.ErrUnpacked) {
		err = damaged(name, err)
	}
	return data.String(), err
}

func unpackXML[T any](archive *read.Archive, name string, into *T) error {
	const maxSize = 8 << 20 // XML takes many times its size once it is parsed.
	data, err := unpack(archive, name)
	if err != nil {
		return err
	}
	decoder := xml.NewDecoder(io.LimitReader(strings.NewReader(data), maxSize))
	// Only the names of files are wanted, so the encoding of the rest does not matter.
	decoder.Strict, decoder.CharsetReader = false, func(_ string, r io.Reader) (io.Reader, error) { return r, nil }
	if err := decoder.Decode(into); err != nil {
		return damaged(name, err)
	}
	return nil
}

func damaged(name string, cause error) error {
	return fmt.Errorf("this e-book is damaged at %.80s (%.120s); download it again", name, cause.Error())
}

// runningText returns an XHTML page without what stands around the text or interrupts it. An HTML parser would not do,
// since it takes <title/> or <a/> for the start of an element.
func runningText(page string) string {
	var kept strings.Builder
	skipped, depth, preformatted := "", 0, false
	for tokens := html.NewTokenizer(strings.NewReader(page)); tokens.Next() != html.ErrorToken; {
		token := tokens.Token()
		switch isEmpty := token.Type == html.SelfClosingTagToken; {
		case isEmpty && token.Data != "br":
			tokens.NextIsNotRawText()
		case depth > 0 && token.Data == skipped && token.Type == html.StartTagToken:
			depth++
		case depth > 0 && token.Data == skipped && token.Type == html.EndTagToken:
			depth--
		case depth > 0:
		case token.Type == html.StartTagToken && isApparatus(token):
			skipped, depth = token.Data, 1
		case token.Type == html.TextToken && preformatted:
			kept.WriteString(strings.ReplaceAll(html.EscapeString(paragraphs(token.Data)), "\n", "<br>") + " ")
		default:
			if token.Data == "pre" {
				preformatted = token.Type == html.StartTagToken
			}
			kept.WriteString(token.String())
		}
	}
	return kept.String()
}

// apparatus has the values of attributes that mark an element as no part of the text. Most of the classes are Project Gutenberg's.
var apparatus = map[string][]string{
	"epub:type": {"cover", "toc", "loi", "landmarks", "imprint", "colophon", "copyright-page", "pagebreak", "noteref", "footnote", "endnotes", "rearnotes"},
	"class":     {"pg-boilerplate", "toc", "pagenum", "x-ebookmaker-pageno", "lnum", "fnanchor", "caption"},
}

// isApparatus reports whether an element is navigation, a publisher's page, a picture, the number of a page or a line, or a note.
func isApparatus(element html.Token) bool {
	for _, attribute := range element.Attr {
		if slices.ContainsFunc(strings.Fields(attribute.Val), func(name string) bool { return slices.Contains(apparatus[attribute.Key], name) }) {
			return element.Data != "img" && element.Data != "hr" && element.Data != "br" // These may have no end tag.
		}
	}
	return slices.Contains([]string{"head", "nav", "svg", "figcaption"}, element.Data)
}
