package roster

import (
	"archive/zip"
	"errors"
	"fmt"
	"strings"
	"testing"

	"typelane/persist/history"
	"typelane/persist/testenv"
	"typelane/wordfiles"
	"typelane/wordfiles/listtest"
)

const both = "Jane Doe|José Ruiz"

var lists = map[string]string{
	" Jane  Doe \r\n\r\nJosé Ruiz\r\n\r\n":                              both,
	"1. Jane Doe\n2)José Ruiz\n3.\n":                                    both,
	"1 Jane Doe\n2 José Ruiz\n":                                         both,
	"# Biology\n- Jane Doe\n• José Ruiz\n":                              both,
	"- Ana\n- Ben\nCy\n":                                                "Ana|Ben|Cy",
	"Class 7b\n========\nJane Doe\nJosé Ruiz\n":                         both,
	"7B French\nClass list\nJane Doe\nJosé Ruiz\n":                      both,
	"Biology\n1. Jane Doe\n2. José Ruiz\n":                              both,
	"Jane Doe\nJosé Ruiz\n\n2 pupils\n":                                 both,
	"Biology\nStudent's name:\nJane Doe\nJosé Ruiz\n":                   both,
	"First name, Last name\nJane, Doe\nJosé, Ruiz\n":                    both,
	"Surname;Forename\nDoe;Jane\nRuiz;José\n":                           both,
	"Name;Vorname;Note\nDoe;Jane;1,5\nRuiz;José;2,0\n":                  both,
	"Nom, Prénom\nDoe, Jane\nRuiz, José\n":                              both,
	"Nombre\tApellido(s)\nJane\tDoe\nJosé\tRuiz\n":                      both,
	"Name,First name\nJane Doe,Jane\nJosé Ruiz,José\n":                  both,
	"Name,Surname\nJane Doe,Doe\nJosé,Ruiz\n":                           both,
	"Student,Name\n1041,Jane Doe\n1042,José Ruiz\n":                     both,
	"| Name | Mark |\n|---|---|\n| Jane Doe | 5 |\n| José Ruiz | 6 |\n": both,
	"Last Name,First Name,Email Address,Essay\nDate,,,12-Sep\n,,,100\nDoe,Jane,j@x.example,80\nRuiz,José,r@x.example,\n": both,
	"Hill School\nYear,7\n\nId,Pupil,Parent name,Born\n1,Jane Doe,Al Doe,1/2/13\n2,José Ruiz,Bo Ruiz,3/4/13\nTotal,2\n":  both,
	"Name,First name,Last name,Mark\nJD,Jane,Doe,5\nJR,José,Ruiz,6\nClass average,,,5.5\n":                               both,
	"1041,Jane Doe,F,7b,j@x.example\n1042,José Ruiz,M,7b,r@x.example\n":                                                  both,
	"Jane Doe - 85\nJosé Ruiz - 70\n":                        both,
	"Doe, Jane\nde la Cruz, Ana María\n":                     "Doe, Jane|de la Cruz, Ana María",
	"Child, Julia\nDoe, Jane\n":                              "Child, Julia|Doe, Jane",
	"Doe,  Jane\nRuiz, Jose\u0301\n":                         "Doe, Jane|Ruiz, José",
	"Name,Remark\nJane Doe,\"one\ntwo\"\nJosé Ruiz\n":        both,
	"Name,Oral,Essay\nJane Doe,7,8\nJosé Ruiz,8,8\n,7.5,8\n": both,
	"Name\nDoe, Jane\nCher\n":                                "Doe, Jane|Cher",
	"Name,Id\nDoe, Jane,1\n\"Ruiz, José\",2\nCher, Lions\n":  "Doe, Jane|Ruiz, José|Cher",
	"Student,ID\n  Points Possible,\n\"Doe, Jane\",1\n":      "Doe, Jane",
	"Ana, Ben Cole,, Cy\n":                                   "Ana|Ben Cole|Cy",
	"Pupils:\nAna; Ben; Cy\n":                                "Ana|Ben|Cy",
	"Name\nSam 1\nSam 2\nPupil 30\n":                         "Sam 1|Sam 2|Pupil 30",
	"Name\nAnna List\nRobert (Bob) Li\n":                     "Anna List|Robert (Bob) Li",
	"Last name,First name\nDate,Ken\nMartin,Martin\n,Cher\n": "Ken Date|Martin Martin|Cher",
	"Rene\nRené\nSam K.\nD’Arcy O'Neil-Ng\n王伟\nสมชาย ใจดี\n": "Rene|René|Sam K.|D’Arcy O'Neil-Ng|王伟|สมชาย ใจดี",
}

func TestAListGivesItsNamesAndNothingElse(t *testing.T) {
	for text, want := range lists {
		for _, file := range []string{"7b.txt", "7b.csv"} {
			if names, err := Read(text, file, wordfiles.Options{}); strings.Join(names, "|") != want {
				t.Errorf("%s, %q: got %q and %v, want %s", file, text, names, err, want)
			}
		}
	}
}

func TestADoubtfulListIsRefusedWithItsLineAndCause(t *testing.T) {
	for text, want := range map[string]string{
		"":                                            "there are no names",
		"Class 7b\nName\n":                            "there are no names",
		"Ana Li\nBen\nana  LI\n":                      `line 3: "ana LI" is also on line 1; if they are two pupils, add an initial`,
		"Jane,Doe\nJosé,Ruiz\n":                       "line 1: it is not clear which columns hold the name; put one pupil on each line, below the heading `Name`",
		"Ana, Ben, Cy,\nDi, Ed\n":                     "line 1: it is not clear",
		"Ana, Ben\n":                                  `line 1: "Ana, Ben" may be one name or more`,
		"Ana\nBen, Cy\nDi, Ed\n":                      `line 2: "Ben, Cy" may be one name or more`,
		"Jane Doe, José Ruiz\nAl Li, Bo Ng\n":         "line 1: \"Jane Doe, José Ruiz\" may be one name or more",
		"Jane Doe, Lions\nJosé Ruiz, Lions\n":         "may be one name or more",
		"Ana, Ben, Cy and Di\n":                       `line 1: "Cy and Di" may be two pupils`,
		"Ana Ben Cy\n":                                "may be one pupil, several, or a title",
		"Biology\n\nAna\nBen\n":                       `line 1: "Biology" may be a title or a pupil`,
		"Biology\nAna,1\nBen,2\n":                     "may be a title or a pupil",
		"Biology\n- Ana\n- Ben\n":                     "may be a title or a pupil",
		"Mrs Smith\nAna\nBen\n":                       `line 1: "Mrs Smith" may not be a pupil's name`,
		"Ana 85\nBen 70\n":                            `line 1: "Ana 85" may not be`,
		"Ana\nBen (absent)\n":                         "line 2: \"Ben (absent)\" may not be",
		"Class 7b\nAna\nClass 7c\nBen\n":              `line 3: "Class 7c" looks like a heading`,
		"Name\nAna\nTotal\nBen\n":                     `line 3: "Total" looks like`,
		"Ana,Student\nBen,Student\n":                  "line 2: \"Student\" looks like",
		"Ana\nBen\nName\nZoe\n":                       "line 3: there may be pupils above",
		"Ana\nBen\nSum\n":                             `line 3: "Sum" looks like`,
		"Name\n\"Ana\nBen\"\nCy\n":                    `line 2: "Ana Ben" is not just a name`,
		"Ana\nBen\nCy\tDi\nEd\nFay\n":                 `line 3: "Cy Di" is not just a name`,
		"Ana\nBen\n,Cy\n":                             "line 3: it is not clear",
		"Biology\nJane Doe\nJosé Ruiz\n":              "may be a title or a pupil",
		"Doe, Jane\nLi, Al\tabsent\nNg, Bo\n":         `line 2: "Li, Al absent" is not just a name`,
		"Name,Name\nAna,Ben\n":                        "line 1: several columns",
		"Name\nAna,Ben\nCy,Di\n":                      `line 2: "Ben" may be a part of the name or another pupil`,
		"Name,Email\nAna,a@x.example\n,b@x.example\n": "line 3: the row has no name",
		"Id,Name\n1041,Ana\n1042,\n":                  "line 3: the row has no name",
		"Name\nAna <a@x.example>\n":                   "line 2: \"Ana <a@x.example>\" is not just a name",
		"Name\nAna 1041\n":                            "is not just a name",
		"Name\nAna\nBen - absent\nCy\n":               "is not just a name",
		"Name\n=A1\n":                                 "is not just a name",
		"Name\nJos\ufffd\n":                           "is not just a name",
		"Ana\n" + strings.Repeat("é", 32) + "e\n":     "is over 64 bytes long",
		"Ana\nJos\xe9\n":                              "line 2: the text is not UTF-8",
		numbered(501):                                 "line 501: a class can have at most 500 names",
		numbered(5000):                                "line 1001: a class can have at most 500 names",
		strings.Repeat("a", maxFileSize+1):            "over 8 MiB",
	} {
		names, err := Read(text, "7b.txt", wordfiles.Options{})
		if known, ok := errors.AsType[*wordfiles.Error](err); !ok || known.File != "7b.txt" || !strings.Contains(err.Error(), want) {
			t.Errorf("%.60q: got %.9q and %v, want %s", text, names, err, want)
		}
	}
}

// numbered returns a list of different names.
func numbered(names int) string {
	var text strings.Builder
	for i := range names {
		fmt.Fprintf(&text, "Ana %c%c%c\n", 'Q'+i/676, 'a'+i/26%26, 'a'+i%26)
	}
	return text.String()
}

func TestTheLimitsThemselvesAreAllowed(t *testing.T) {
	if names, err := Read(numbered(499)+strings.Repeat("é", 32), "7b.txt", wordfiles.Options{}); len(names) != 500 {
		t.Errorf("got %d names and %v", len(names), err)
	}
}

func FuzzRead(f *testing.F) {
	testenv.LimitMinimizing(f)
	for text := range lists {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		names, err := Read(text, "7b.txt", wordfiles.Options{})
		if (err == nil) == (len(names) == 0) {
			t.Fatalf("got %q and %v", names, err)
		}
		seen := map[string]bool{"": true}
		for _, name := range names {
			if seen[history.NameKey(name)] || len(name) > maxNameSize || strings.ContainsAny(name, "@\x1b\n") {
				t.Fatalf("got %q", names)
			}
			seen[history.NameKey(name)] = true
		}
	})
}

func TestAWorkbookMustHaveOneSheet(t *testing.T) {
	const sheet = `<table name="%s"><table-row><table-cell><p>Name</p></table-cell></table-row>
		<table-row><table-cell><p>Doe, Jane</p></table-cell><table-cell><p>7</p></table-cell></table-row></table>`
	workbook := func(content string) string {
		var data strings.Builder
		archive := zip.NewWriter(&data)
		file, _ := archive.Create("content.xml")
		fmt.Fprint(file, content)
		archive.Close()
		return data.String()
	}
	if names, err := Read(workbook(fmt.Sprintf(sheet, "7b")), "7b.ods", wordfiles.Options{}); strings.Join(names, "|") != "Doe, Jane" {
		t.Errorf("got %q and %v", names, err)
	}
	_, err := Read(workbook(fmt.Sprintf(sheet+sheet, "7b", "7c")), "7.ods", wordfiles.Options{})
	listtest.WantError(t, err, `any of the sheets "7b", "7c"`)
}
