// Package gradebook works out a class's marks from the history: who the pupils are, which results make one sitting of a
// quiz, which try counts, and what the answers that a teacher has accepted change. It only reads.
package gradebook

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"typelane/board/game"
	"typelane/persist"
	"typelane/persist/history"
	"typelane/wordfiles/marking"
)

// Book is the marks of all who have taken a quiz or played in a room.
type Book struct {
	// Pupils are in order of name, and Sittings in order of time.
	Pupils   []*Pupil
	Sittings Sittings
	// Warnings tell of damaged lines.
	Warnings []string

	// byKey has every player of the history. bySpelling spares most games the work of making a key.
	byKey, bySpelling map[string]*Pupil
	sittings          map[sittingKey]*Sitting
	// tries has each quiz's result by the ID of its game.
	tries      map[string]*Try
	lastRuling time.Time
	err        error
}

// Pupil is one person, however their name was written.
type Pupil struct {
	// Name is the latest spelling with both capitals and small letters, or else the latest of any.
	Name    string
	inClass bool
}

// IsQuiz reports whether a game is a quiz, in whichever mode.
func IsQuiz(r history.Record) bool { return r.Questions > 0 || r.Length == game.Quiz.Length() }

// Read makes the book from a player's files, and calls visit with each game of the history as it is now marked. After an
// error the book has what could be read.
func Read(dirs persist.Dirs, visit func(history.Record)) (*Book, error) {
	b := &Book{byKey: map[string]*Pupil{}, bySpelling: map[string]*Pupil{}, sittings: map[sittingKey]*Sitting{}, tries: map[string]*Try{}}
	rulings, warning, err := history.Rulings(dirs.Rulings())
	b.note(warning, err)
	b.note(history.Scan(dirs.History(), func(r history.Record) {
		b.addGame(r)
		if rulings == nil {
			visit(r) // No mark will change, so most players' history is read once.
		}
	}))
	b.note(history.ScanAnswers(dirs.Answers(), func(_ string, a history.Answer) {
		if try := b.tries[a.Game]; try != nil {
			try.answers = append(try.answers, answer{a.Prompt, a.Typed, a.Verdict, try.Pupil})
		}
	}))
	for _, r := range rulings {
		if try := b.tries[r.Game]; try != nil {
			try.Sitting.rule(r)
		}
		b.lastRuling = r.Time
	}
	for _, s := range b.Sittings {
		s.mark()
	}
	slices.SortStableFunc(b.Sittings, func(a, b *Sitting) int { return a.Began.Compare(b.Began) })
	slices.SortStableFunc(b.Pupils, byName)
	if rulings != nil {
		_, err := history.Scan(dirs.History(), func(r history.Record) { visit(b.Marked(r)) }) // Its warning has been noted.
		b.note("", err)
	}
	return b, b.err
}

func (b *Book) note(warning string, err error) {
	if warning != "" {
		b.Warnings = append(b.Warnings, warning)
	}
	b.err = cmp.Or(b.err, err)
}

// byName puts Émile among the Es.
func byName(a, b *Pupil) int {
	return strings.Compare(marking.IgnoreAccents.Fold(a.Name), marking.IgnoreAccents.Fold(b.Name))
}

func (b *Book) addGame(r history.Record) {
	pupil := b.Pupil(r.Player)
	if pupil == nil {
		pupil = &Pupil{}
		b.byKey[history.NameKey(r.Player)] = pupil
	}
	b.bySpelling[r.Player] = pupil
	if hasBothCases(r.Player) || !hasBothCases(pupil.Name) {
		pupil.Name = r.Player
	}
	if !pupil.inClass && (IsQuiz(r) || game.Kind(r.Kind()).Hosted()) {
		b.Pupils, pupil.inClass = append(b.Pupils, pupil), true
	}
	if !IsQuiz(r) {
		return
	}
	at := keyOf(r)
	if b.sittings[at] == nil {
		b.sittings[at] = newSitting(r)
		b.Sittings = append(b.Sittings, b.sittings[at])
	}
	try := b.sittings[at].add(pupil, r)
	if r.ID != "" {
		b.tries[r.ID] = try
	}
}

func hasBothCases(name string) bool {
	return name != strings.ToLower(name) && name != strings.ToUpper(name)
}

// Pupil returns whoever played under a name in any spelling, or nil.
func (b *Book) Pupil(name string) *Pupil {
	if pupil := b.bySpelling[name]; pupil != nil {
		return pupil
	}
	return b.byKey[history.NameKey(name)]
}

// NameOf returns the name of the pupil who played under some spelling.
func (b *Book) NameOf(player string) string {
	return cmp.Or(b.Pupil(player), &Pupil{Name: player}).Name
}

// Try returns the result of the quiz with an ID, or nil.
func (b *Book) Try(id string) *Try { return b.tries[id] }

// Marked returns a game with the answers that have been accepted among its right ones.
func (b *Book) Marked(r history.Record) history.Record {
	if try := b.tries[r.ID]; try != nil && try.Accepted > 0 {
		return try.Record
	}
	return r
}

// Accepts reports whether a ruling has made a wrong answer right.
func (b *Book) Accepts(a history.Answer) bool {
	try := b.tries[a.Game]
	return try != nil && try.Sitting.acceptedAs(answer{a.Prompt, a.Typed, a.Verdict, try.Pupil}) != ""
}

// Ruling returns the ruling that accepts an answer, or takes it back if it is accepted. It is later than all that the book
// has, even if the clock has been set back.
func (b *Book) Ruling(s *Sitting, prompt string, wrong *Wrong, now time.Time) history.Ruling {
	if !now.After(b.lastRuling) {
		now = b.lastRuling.Add(time.Millisecond)
	}
	return history.Ruling{Time: now, Game: s.ID, Prompt: prompt, Typed: wrong.Typed, Accepted: !wrong.Accepted}
}
