package code

import (
	"slices"
	"strings"
	"testing"

	"typelane/persist/testenv"
)

func snippetsIn(name, text string) []Snippet {
	language := syntaxOf(name)
	return source{language, text, language.mask(text)}.snippets(name)
}

// Each text has its one block between « and ».
func TestBlocksAreWholeInEveryKindOfLanguage(t *testing.T) {
	for name, marked := range map[string]string{
		"braces.go":   "// Copyright\npackage a\n\n«func f() {\n\ts := `}\\`\n\tc := '{' // }\n\n\tg(s, c)\n}»\n\nvar x = T{\n\t1,\n\t2,\n\t3,\n\t4,\n}",
		"allman.c":    "#include <a.h>\n«static int\nf(void)\n{\n\treturn 1; /* } */\n}»\nint t[] =\n{\n\t1,\n\t2,\n\t3\n};",
		"else.cs":     "«if (a)\n{\n  b();\n}\nelse\n{\n  c();\n}»\nd();",
		"pattern.js":  "import {\n  a,\n  b,\n  c,\n} from 'x'\n«function f(a) {\n  a = a / 2 + /[/}]'/.test(a)\n  g(`${a ? `}` : '`'}`)\n  return a\n}»",
		"lifetime.rs": "#[inline]\n«fn f<'a>(x: &'a str) -> char\nwhere\n    T: Sized,\n{\n    g(r#\"}\"\"#);\n    '}'\n}»",
		"clauses.py":  "'''\ndef no():\n a\n b\n c\n d\n'''\n«@cache(\n    1)\ndef f(a,\n      b):\n    try:\n        g()\n    except E:\n        pass»\n\n# next\nend = 1",
		"words.rb":    "«def f(a)\n  g(a)\n  h(a)\nrescue E\n  nil\nend»\nputs 1",
		"words.lua":   "«local function f(a)\n  if a then\n    g()\n  end\nend»",
		"script.sh":   "«for f in *; do\n  echo $# ${#f}\n  a\n  b\ndone»",
		"parens.el":   "«(defun f (a)\n  (let ((b 'c))\n    (g b) ; )\n    (h b)\n    b))»",
		"layout.hs":   "«main = do\n  a' <- f\n  g a'\n  h\n  i»",
		"style.css":   "«.a > b {\n  top: 0;\n  left: 0;\n  background: url(//a);\n}»",
		"unknown.xyz": "«proc f() {\n  a\n  b\n  c\n}»",
	} {
		before, rest, _ := strings.Cut(marked, "«")
		block, after, _ := strings.Cut(rest, "»")
		if found := snippetsIn(name, before+block+after); len(found) != 1 || found[0].Text != expandTabs(block) {
			t.Errorf("%s: got %+v", name, found)
		}
	}
}

func TestALongFunctionGivesItsInnerBlocksWithoutTheirIndentation(t *testing.T) {
	text := "func f() {\n" + strings.Repeat("\ta()\n", 20) + "\tif a { \n\t\tb()\n\t\n\t} else {\n\t\tc()\n\t}\n}\n"
	want := []Snippet{{"if a {\n    b()\n\n} else {\n    c()\n}", "a.go:22", 8}}
	if got := snippetsIn("a.go", text); !slices.Equal(got, want) {
		t.Errorf("got %+v", got)
	}
}

func TestATabIsEightSpacesWhereItIndentsFurtherThanFour(t *testing.T) {
	found := snippetsIn("a.c", "f() {\n    if (a) {\n\tb();\n    }\n}")
	if want := "f() {\n    if (a) {\n        b();\n    }\n}"; len(found) != 1 || found[0].Text != want {
		t.Errorf("got %+v", found)
	}
}

func TestBlocksThatAreUnfitToTypeAreLeftOut(t *testing.T) {
	for why, body := range map[string]string{
		"short":     "a()\n\tb()",
		"long":      strings.Repeat("a()\n\t", 18) + "a()",
		"wide":      "a()\n\tb()\n\t" + strings.Repeat("c", 97),
		"not ASCII": "a()\n\tb()\n\tc(\"é\")",
		"control":   "a()\n\tb()\n\tc(\"\x1b[2J\")",
		"licence":   "// Copyright Someone\n\ta()\n\tb()\n\tc()",
		"comments":  "// a\n\t// b\n\t// c\n\td()",
		"unclosed":  "a(\n\tb()\n\tc()",
	} {
		if found := snippetsIn("a.go", "func f() {\n\t"+body+"\n}\n"); found != nil {
			t.Errorf("%s: got %+v", why, found)
		}
	}
}

func FuzzSnippets(f *testing.F) {
	testenv.LimitMinimizing(f)
	f.Add("@a\nint\nf(`${'\\\n/[/ r#\"")
	f.Add("def f():\n\tif a {\n\t\tb /* c */\n\t\t'''d'''\n\t}\nend")
	f.Fuzz(func(t *testing.T, text string) {
		for _, name := range []string{"a.go", "a.js", "a.c", "a.rs", "a.py", "a.rb", "a.el", "a.css"} {
			for _, s := range snippetsIn(name, text) {
				checkLayout(t, s)
			}
		}
	})
}

func checkLayout(t *testing.T, s Snippet) {
	t.Helper()
	lines := strings.Split(s.Text, "\n")
	isBad := func(line string) bool {
		return len(line) > maxWidth || strings.HasSuffix(line, " ") || strings.ContainsFunc(line, func(r rune) bool { return r < ' ' || r > '~' })
	}
	if len(lines) < minLines || len(lines) > maxLines || slices.ContainsFunc(lines, isBad) || s.Text[0] <= ' ' || lines[len(lines)-1] == "" {
		t.Errorf("%s:\n%s", s.Place, s.Text)
	}
}
