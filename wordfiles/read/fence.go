package read

import (
	"strings"

	"typelane/wordfiles"
	"typelane/wordfiles/plaintext"
)

const fence = "```"

// Fenced is a text that may have been pasted with a Markdown fence around it.
type Fenced struct {
	// Inside starts on line FirstLine, between Head and Tail. With no fence it is the whole text.
	Head, Inside, Tail string
	FirstLine          int
	// Extension is the one that the fence's language stands for, or else the file's own.
	Extension string
	Notes     []wordfiles.Note
}

// Unfence finds a fence on the first line, or one for a table or JSON below a few lines of prose. In Markdown any fence
// there will do, if it holds nearly all of the text. Any other ``` is part of the text.
func Unfence(text, extension string) Fenced {
	const maxLinesAbove = 8
	proseLine := 0
	for rest, number := text, 1; rest != "" && (proseLine == 0 || number <= proseLine+maxLinesAbove); number++ {
		var line string
		line, rest = plaintext.CutLine(rest)
		language, opens := strings.CutPrefix(strings.ToLower(strings.TrimSpace(line)), fence)
		language = strings.TrimSpace(language)
		opens = opens && strings.Trim(language, "abcdefghijklmnopqrstuvwxyz") == ""
		holdsTheList := opens && extension == ".md" && strings.Index(rest, fence)*5 >= len(text)*4
		if opens && (proseLine == 0 || holdsTheList || language == "csv" || language == "tsv" || language == "json") {
			f := Fenced{Head: text[:len(text)-len(rest)], Inside: rest, FirstLine: number + 1, Extension: extension}
			if wordfiles.Extension("a."+language) != "" && (language != "txt" || extension != ".csv" && extension != ".tsv") {
				f.Extension = "." + language
			}
			f.close(proseLine)
			return f
		}
		if strings.TrimSpace(line) != "" && proseLine == 0 {
			proseLine = number
		}
	}
	return Fenced{Inside: text, FirstLine: 1, Extension: extension}
}

// close moves the closing fence and what follows it to the tail, and notes the first line that is left out.
func (f *Fenced) close(proseLine int) {
	for rest, number := f.Inside, f.FirstLine; rest != ""; number++ {
		line, after := plaintext.CutLine(rest)
		if strings.TrimSpace(line) == fence {
			f.Inside, f.Tail = f.Inside[:len(f.Inside)-len(rest)], rest
			if proseLine == 0 && strings.TrimSpace(after) != "" {
				proseLine = number
			}
			break
		}
		rest = after
	}
	if proseLine > 0 {
		f.Notes = []wordfiles.Note{wordfiles.Notef(proseLine, "the text outside the Markdown fence is left out")}
	}
}
