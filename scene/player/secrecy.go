package player

import (
	"errors"
	"path/filepath"
	"slices"
	"strings"

	"typelane/board"
	"typelane/board/game"
	"typelane/wordfiles"
)

// Covered stands in for text that a quiz hides.
const Covered = "···"

// ErrQuizSaved is why no other game is dealt from the list of a quiz that is in progress.
var ErrQuizSaved = errors.New("this list has a saved quiz, which must be finished or given up first")

// Secrecy is what screens must not show, for the sake of a quiz. Until it is narrowed by For, it holds for every list.
// The zero value hides nothing.
type Secrecy struct {
	// saved has the quizzes that are in progress.
	saved []game.Spec
	// next tells that the options make the next game a quiz, and nextReversed that it asks for the prompts.
	next, nextReversed bool
}

// For returns what must not be shown of one list, which is given by its name or its path. A saved quiz covers the
// namesakes of its list too, since one file has many paths.
func (s Secrecy) For(list string) Secrecy {
	s.saved = slices.DeleteFunc(slices.Clone(s.saved), func(quiz game.Spec) bool { return !isNamed(list, quiz.List) })
	return s
}

func isNamed(key, name string) bool {
	file := filepath.Base(key)
	return key == name || strings.EqualFold(file, name) || strings.EqualFold(wordfiles.Stem(file), name)
}

// IsSaved reports whether a quiz that is in progress hides the answers, so that giving it up would help.
func (s Secrecy) IsSaved() bool { return len(s.saved) > 0 }

// SavedMode is the mode of such a quiz.
func (s Secrecy) SavedMode() string { return s.saved[0].Mode }

func (s Secrecy) isSavedBeside(mode game.Mode) bool {
	return slices.ContainsFunc(s.saved, func(quiz game.Spec) bool { return quiz.Mode != mode.Name })
}

// sideOf returns a spec that tells only which columns of a list are asked.
func sideOf(reading wordfiles.Options) game.Spec { return game.Spec{Columns: columnsOf(reading)} }

// secrecy looks at the options and the games in memory, and returns a function for the background that adds the saves.
func (s *Saves) secrecy() func() Secrecy {
	values := s.settings.Values()
	inMemory := map[string][]game.Summary{}
	for mode, g := range s.games {
		if g != nil {
			inMemory[mode] = []game.Summary{g.Summary()}
		}
	}
	return func() Secrecy {
		s.store.Wait() // a quiz that has just ended may still have its save
		secrecy := Secrecy{next: values.IsQuiz(), nextReversed: values.IsQuiz() && values.Reverse}
		for _, mode := range board.Modes() {
			if !mode.Takes(game.Wordfile) {
				continue
			}
			for _, g := range append(s.store.SavedGames(mode.Name), inMemory[mode.Name]...) {
				if g.Spec.Format == game.Quiz {
					secrecy.saved = append(secrecy.saved, g.Spec)
				}
			}
		}
		return secrecy
	}
}

// GiveUpQuizzes records the saved quizzes on a list as abandoned, and calls done. Keys wait for it.
func (s *Saves) GiveUpQuizzes(list string, done func()) {
	isOnList := func(spec game.Spec) bool { return spec.Format == game.Quiz && isNamed(list, spec.List) }
	for mode, g := range s.games {
		if g != nil && isOnList(g.Spec()) {
			s.store.Abandon(g, s.now())
			s.hold(mode, nil)
			if s.playing == g {
				s.playing = nil
			}
		}
	}
	now := s.now()
	s.work.await(func() func() {
		s.store.Wait()
		s.store.AbandonSaved(isOnList, now)
		s.store.Wait()
		inProgress := s.store.Saves.Saved()
		return func() {
			s.inProgress = inProgress
			done()
		}
	})
}

// Hides reports whether answers are hidden.
func (s Secrecy) Hides() bool { return s.next || s.IsSaved() }

// Reason tells the player why answers are hidden, or is empty.
func (s Secrecy) Reason() string {
	switch {
	case s.IsSaved():
		return "Answers are hidden until the saved quiz on this list has ended."
	case s.next:
		return "Answers are hidden while the next game is a quiz."
	}
	return ""
}

// Card is an entry as a screen may show it. A word that is copied has no answers.
type Card struct {
	Prompt  string
	Answers []string
}

// String writes the card with all of its answers.
func (c Card) String() string {
	if len(c.Answers) == 0 {
		return c.Prompt
	}
	return c.Prompt + " = " + strings.Join(c.Answers, " | ")
}

// brief writes the card with its first answer, if that is to be seen.
func (c Card) brief() string {
	if len(c.Answers) == 0 || c.Answers[0] == Covered {
		return c.Prompt
	}
	return c.Prompt + " = " + c.Answers[0]
}

// card covers what must not be seen of an entry that is asked from some side.
func (s Secrecy) card(e wordfiles.Entry, from game.Spec) Card {
	switch {
	case e.Copied():
		return Card{Prompt: e.Prompt}
	case !s.Hides():
		return Card{e.Prompt, slices.Clone(e.Answers)}
	case s.next && s.nextReversed != from.Reversed, slices.ContainsFunc(s.saved, func(quiz game.Spec) bool { return !quiz.SameSide(from) }):
		return Card{Covered, []string{Covered}}
	}
	return Card{e.Prompt, []string{Covered}}
}

// Note returns one of the reader's notes as a screen may show it: with no command, and with what it quotes covered.
func (s Secrecy) Note(note wordfiles.Note) wordfiles.Note {
	if s.Hides() {
		note.Statement = note.Statement.Covered(Covered)
	}
	return note.WithoutCommand()
}

// Failure is Note for an error.
func (s Secrecy) Failure(err error) error {
	return wordfiles.Reworded(err, func(e *wordfiles.Error) { e.Note = s.Note(e.Note) })
}
