package code

import "strings"

const (
	minLines = 5
	maxLines = 20
)

// closingWords end a block in the languages that have no bracket for it.
const closingWords = "end fi done esac until endif endfor endwhile endfunction"

// outline finds the blocks among the lines of a file.
type outline struct {
	syntax
	lines []line
}

// snippets returns the outermost blocks that are fit to type.
func (o outline) snippets(file string) []Snippet {
	var found []Snippet
	previous := "" // This is the last code above the line.
	for i := 0; i < len(o.lines); i++ {
		if o.starts(o.lines[i], previous) {
			if block := o.blockAt(i); block != nil {
				if snippet, fit := snippetOf(block, file, i+1); fit {
					found = append(found, snippet)
					i += len(block) - 1
				}
			}
		}
		if code := o.lines[i].code; code != "" {
			previous = code
		}
	}
	return found
}

// starts reports whether a line begins a statement, and is not the middle of one.
func (o outline) starts(l line, previous string) bool {
	first := firstWord(l.code)
	switch {
	case l.code == "", l.resumes, l.within != 0 && (l.within != '{' || o.shape == colons):
		return false
	case among(lastWord(previous), `, \ = + - & | ? . <`), strings.HasSuffix(previous, "=>"), o.isPrefix(previous):
		return false
	case among(first, o.clauses), o.shape == anyShape && among(first, closingWords):
		return false
	case first == "case" || first == "default":
		return o.shape == anyShape && !strings.Contains(l.code, ":") // There it starts a whole switch.
	}
	return inWord(rune(first[0])) || among(first, "@ $ ( ~") || o.lineComments == "" // A style sheet's selectors start with anything.
}

// blockAt returns the whole statement that starts on a line, or nil if that is no block or is too long.
func (o outline) blockAt(start int) []line {
	first, head := o.lines[start], o.afterPrefixes(start)
	last := start
	for i := start; i < len(o.lines); i++ {
		l := o.lines[i]
		if i > head && l.depth == first.depth && !l.resumes {
			if l.code == "" {
				continue // A blank or a comment belongs to the block only if more code does.
			}
			if !o.carriesOn(first, o.lines[last], l) {
				break
			}
		}
		if i-start >= maxLines || l.lowest < first.depth || l.unmatched {
			return nil
		}
		last = i
	}
	if last <= head || o.lines[last].after != first.depth || !o.isBlock(o.lines[head:last+1]) {
		return nil
	}
	return o.lines[start : last+1]
}

// isPrefix reports whether a line's code is a decorator, or only the return type of the function below.
func (o outline) isPrefix(code string) bool {
	if strings.HasPrefix(code, "@") {
		return o.shape != anyShape && !among(lastWord(code), "; { }")
	}
	return o.semicolons && code != "" && code[0] != '#' && !strings.ContainsAny(strings.ReplaceAll(code, "::", ""), "(){};:=")
}

// afterPrefixes skips the lines that lead up to a block's head.
func (o outline) afterPrefixes(start int) int {
	head := start
	for ; head < min(start+maxLines, len(o.lines)-1); head++ {
		l := o.lines[head]
		if l.depth == o.lines[start].depth && (!o.isPrefix(l.code) || firstWord(o.lines[head+1].code) == "{") {
			break
		}
	}
	return head
}

// carriesOn reports whether a line of code outside any new bracket belongs to the statement that first began.
func (o outline) carriesOn(first, previous, l line) bool {
	word := firstWord(l.code)
	switch {
	case strings.HasSuffix(previous.code, `\`):
		return true
	case l.indent != first.indent:
		return l.indent > first.indent
	case o.shape == anyShape && previous.indent == first.indent && among(firstWord(previous.code), closingWords):
		return false
	case o.shape == anyShape && among(word, closingWords):
		return true
	case o.shape == colons:
		return among(word, o.clauses)
	case word == "{":
		return !among(lastWord(previous.code), "} ;")
	}
	return among(word, o.clauses) || word == "." || word == "while" && firstWord(first.code) == "do" && previous.code == "}"
}

// isBlock tells a function or a block from other long statements, such as a table or a call.
func (o outline) isBlock(lines []line) bool {
	first, last := lines[0], lines[len(lines)-1]
	if among(lastWord(last.code), `, \ = :`) {
		return false
	}
	for i, l := range lines[:len(lines)-1] {
		switch {
		case o.shape != colons && strings.HasSuffix(l.code, "{") && l.after > first.depth:
			if l.indent == first.indent || l.after == first.depth+1 {
				return last.indent == first.indent && opensBody(first.code, l.code) && (l.code != "{" || i > 0 && !strings.HasSuffix(lines[i-1].code, "="))
			}
		case o.shape == anyShape && i == 0 && strings.HasPrefix(l.code, "(def"):
			return true
		case l.after > first.depth || strings.HasSuffix(l.code, `\`):
		case o.shape == colons:
			return strings.HasSuffix(l.code, ":")
		case o.shape == anyShape && lines[i+1].code != "{":
			return opensByWord(first.code, l.code)
		}
	}
	return false
}

// opensBody reports whether the brace that ends a line is followed by statements or members, not by data.
func opensBody(head, opening string) bool {
	before := strings.TrimSuffix(opening, "{")
	spaced := strings.TrimSpace(before)
	switch last := lastWord(spaced); {
	case among(firstWord(head), "import use"):
		return false
	case last == "=":
		return strings.Contains(" "+head, " def ")
	case among(last, ": ( [ { , ? | & return export default const let var"):
		return false
	}
	// Go writes a literal as Type{, with no space.
	return before != spaced || before == "" || among(lastWord(before), ") > try do") || among(firstWord(head), "class struct enum interface")
}

// opensByWord reports whether a head, which ends with the line opening, starts a block with no brace.
func opensByWord(head, opening string) bool {
	const words = "def defp defmodule function func fn proc sub macro class module struct if unless for while case try begin"
	return among(firstWord(strings.TrimPrefix(head, "local ")), words) || among(lastWord(opening), "do then of where =") ||
		strings.Contains(opening, " do |") || strings.HasSuffix(opening, "):") || strings.HasSuffix(opening, "->")
}
