package roster

import (
	"strings"
	"unicode"

	"typelane/wordfiles/plaintext"
)

// These are the headings of columns of names, in lower case and with only their letters and digits.
const (
	givenWords = `first|firstnames?|forenames?|givennames?|legalfirstname|legalforename|vornamen?|pr[ée]noms?|voornaam|imię|förnamn|fornavn|имя`
	// A heading such as "Name" stands for whichever part of a name has no column of its own.
	nameWords = `names?|fullname|displayname|students?|pupils?|learners?|child|children|participants?|namen|schüler(?:in|innen)?|noms?|nomcomplet|` +
		`[ée]l[èe]ves?|nombres?|nombrecompleto|alumn[oa]s?|estudiantes?|nome|alunn[oi]|alunos?|naam|leerling|namn|navn|фио|姓名|氏名|名前|이름`
	familyWords = `last|lastnames?|surnames?|familyname|legallastname|legalsurname|nachname|familienname|nomdefamille|apellidos?|` +
		`primerapellido|apellido1|cognome|sobrenome|achternaam|nazwisko|efternamn|etternavn|фамилия`
	headingWords = `(?:` + givenWords + `|` + nameWords + `|` + familyWords + `)`

	titleWords = `class|classlist|year|grade|form|group|period|room|school|list|roster|register|teacher|boys|girls|absent|mrs?|ms|miss|` +
		`klasse|klassenliste|gruppe|liste|herr|frau|classe|groupe|mme|clase|curso|grupo|lista|turma|klas`
	totalWords = `totals?|sum|count|average|mean|median|m(?:ax|in)imum|points|possible|date|pupils|students|` +
		`summe|gesamt|anzahl|durchschnitt|mittelwert|schüler|moyenne|élèves|promedio|media|alumnos`
)

var (
	givenHeading  = plaintext.LazyRegexp(`^(?:student|pupil)?s?(?:` + givenWords + `)$`)
	familyHeading = plaintext.LazyRegexp(`^(?:student|pupil)?s?(?:` + familyWords + `)$`)
	// Several words make one heading in "Student name" and "Apellidos y nombre".
	anyHeading = plaintext.LazyRegexp(`^` + headingWords + `(?:(?:and|of|und|des|et|del?|y|e|i)?` + headingWords + `)*$`)
	surnameToo = plaintext.LazyRegexp(`^(?:Child|First|Last|Nome)$`)

	titleWord = plaintext.LazyRegexp(`(?i)(?:^|\PL)(?:` + titleWords + `)(?:\PL|$)`)
	// The words of a title may be surnames too, so only a number, a colon or the lack of other words makes it sure.
	title = plaintext.LazyRegexp(`(?i)(?:^|\PL)(?:` + titleWords + `)\PL*\d|^(?:(?:` + titleWords + `)\PL*)+$|^\d+\pL?$|^\d+\pL |:$`)
	total = plaintext.LazyRegexp(`(?i)^\PL*(?:(?:class|grand|overall|number of) )?(?:(?:` + totalWords + `)(?:\PL+|$))+$`)

	bullet = plaintext.LazyRegexp(`^(?:#?\d{1,3}(?:[.):]| -| ) *|[-–*+•·◦▪] *(?:\[.\] )?)`)
	// plainName is what passes for a name with no heading to say so. A lone capital is more likely a mark.
	plainName = plaintext.LazyRegexp(`^['’]?\pL[\pL\pM\p{Cf}.'’‘´·・]*(?:(?:, | |[-‐–])[\pL\pM\p{Cf}.'’‘´·・]+)*$`)
	mark      = plaintext.LazyRegexp(`^[A-Z]$`)
	// headedName also has room for a nickname, and for the number in "Sam 2".
	headedName = plaintext.LazyRegexp(`^['’]?\pL[\pL\pM\p{Cf}.,'’‘´·・ ()"“”‐–-]*\d{0,2}$`)
	and        = plaintext.LazyRegexp(`(?:^| )(?:and|und|et|y|e|en) `)
)

// headingKey leaves out what differs between "First Name", "first_name" and "First name(s):".
func headingKey(cell string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) {
			return unicode.ToLower(r)
		}
		return -1
	}, cell)
}

func isHeading(cell string) bool { return anyHeading().MatchString(headingKey(cell)) }

func withoutBullet(cell string) string { return bullet().ReplaceAllString(cell, "") }

func looksLikeName(cell string) bool {
	cell = withoutBullet(cell)
	return plainName().MatchString(cell) && !mark().MatchString(cell)
}
