package sprint

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"typelane/board/deck"
	"typelane/board/game"
	"typelane/board/typing"
)

func start(setup game.Setup) (game.Game, string, error) {
	g := &run{PaceWPM: setup.PaceWPM, Started: setup.Together}
	begin, isPassage := g.beginList, setup.Passage != "" && setup.Drill == nil
	if isPassage {
		begin = g.beginPassage
	}
	session, joints, err := begin(&setup)
	if err != nil {
		return nil, "", err
	}
	g.Ghost = setup.GhostOn(g.Course)
	g.Distance = g.distance(session, joints)
	if session.HasHidden() {
		field := typing.NewField(session)
		// In a quiz, an answer that cleared by itself could be found by trying each in turn.
		field.Strict, field.Manual = true, field.Manual || field.Graded()
		g.Ask, g.Session = &field, &field.Session
		g.askNext()
	} else {
		flow := typing.NewFlow(session, g.Words)
		flow.Joints, flow.Code = joints, isPassage && setup.Form == game.Code
		flow.StopOnError = setup.StopOnError
		g.Flow, g.Session = &flow, &flow.Session
	}
	return g, session.Material(), nil
}

// setLength makes the run as long as the options say, and returns the most words that it can take.
func (g *run) setLength(setup *game.Setup) (words int) {
	// The spare words fill the screen when the time is nearly up.
	const spare = 150
	if setup.Seconds > 0 {
		g.Seconds, g.Length = setup.Seconds, length(setup.Seconds, "second")
		return setup.Seconds*MaxPaceWPM/60 + spare
	}
	g.Words, g.Length = setup.Words, length(setup.Words, "word")
	return setup.Words
}

func tooLong(setup *game.Setup) error {
	return fmt.Errorf("%s has over %d words, which is more than a sprint takes; shorten it", setup.Source, MaxWords)
}

func (g *run) beginList(setup *game.Setup) (session typing.Session, joints map[int]string, err error) {
	session, err = typing.NewSprintSession(*setup)
	if err != nil {
		return session, nil, err
	}
	words := session.Undealt()
	switch {
	case words > MaxWords:
		return session, nil, tooLong(setup)
	case session.Format == game.Drill:
		g.Words, g.Length = words, length(words, "word")
		return session, nil, nil
	case words >= 0:
		g.Words, g.Length = words, session.Format.Length()
	default:
		words, g.choices = g.setLength(setup), game.ChooseLength
	}
	g.Course = session.Source + ", " + g.Length
	if session.HasHidden() || setup.Once {
		return session, nil, nil
	}
	g.choices |= game.ChooseSentences
	if setup.Punctuation || setup.Numbers {
		g.notes = session.Notes()
		session, err = typing.NewTextSession(*setup, session.Deck().Sentences(session.Dealer, words, setup))
	}
	return session, nil, err
}

func (g *run) beginPassage(setup *game.Setup) (session typing.Session, joints map[int]string, err error) {
	var text deck.Text
	if setup.Form == game.Book {
		text = g.openBook(setup)
	} else {
		text = deck.Cut(setup.Passage, MaxWords+1, setup)
		if len(text.Words) > MaxWords {
			return session, nil, tooLong(setup)
		}
	}
	session, err = typing.NewTextSession(*setup, text)
	if err != nil {
		return session, nil, err
	}
	// Passages from a pipe, or from a file that was rewritten, share a name.
	fingerprint := game.Fingerprint(session.Material())
	switch words := len(text.Words); {
	case setup.Form == game.Book:
		g.Words, fingerprint = min(g.Words, words), game.BookFingerprint(cmp.Or(setup.FlatPassage, setup.Passage))
	case setup.Form != game.Whole:
		g.Words, g.Length = words, map[game.Form]string{game.Quotation: "quotation", game.Code: codeLength}[setup.Form]
	case setup.Seconds > 0:
		g.setLength(setup)
	default:
		g.Words, g.Length = words, length(words, "word")
	}
	g.Credit, g.Course = setup.Credit, session.Source+", "+g.Length+", "+fingerprint
	return session, text.Joints, nil
}

// openBook cuts a run from a book at its bookmark. The game keeps only that part, so its save is small.
func (g *run) openBook(setup *game.Setup) deck.Text {
	book := setup.Passage
	r := bookRange{Fingerprint: game.BookFingerprint(book), Size: len(book), StartsOver: setup.Bookmark == nil}
	if setup.Bookmark != nil {
		r.Start = setup.Bookmark(r.Fingerprint)
	}
	if !game.Within(r.Start, 0, len(book)-1) || !utf8.RuneStart(book[r.Start]) {
		r.Start, r.StartsOver = 0, true
	}
	words := g.setLength(setup)
	text := deck.Cut(book[r.Start:], words, setup)
	if len(text.Words) == 0 {
		// Nothing of the rest can be shown, so the book starts again.
		r.Start, r.StartsOver, text = 0, true, deck.Cut(book, words, setup)
	}
	r.Anchor = strings.ToValidUTF8(book[r.Start:min(r.Start+anchorSize, len(book))], "")
	r.Ends = text.Ends
	g.Book, g.choices = r, game.ChooseLength
	if r.Start > 0 {
		g.choices |= game.ChooseStart
	}
	return text
}

func length(n int, unit string) string {
	if n != 1 {
		unit += "s"
	}
	return strconv.Itoa(n) + " " + unit
}

// distance deals from its own copy of the session, to measure the text to come.
func (g *run) distance(session typing.Session, joints map[int]string) int {
	if g.Seconds > 0 {
		return max(g.paceCar(g.Seconds*1000), g.Ghost.ProgressAt(g.Seconds*1000)) * 6 / 5
	}
	chars := g.Words - 1
	for range g.Words {
		entry, _ := session.Deal()
		chars += utf8.RuneCountInString(session.Card(entry).Answer())
		if joint, ok := joints[entry]; ok && joint == "" {
			chars--
		}
	}
	return chars
}

func variant(setup *game.Setup) game.Traits {
	sentences := (setup.Punctuation || setup.Numbers) && setup.Passage == "" && !setup.Once && deck.AllCopied(setup.List)
	return slices.Concat(game.Trait(sentences && setup.Punctuation, "punctuation"), game.Trait(sentences && setup.Numbers, "numbers"),
		game.Trait(setup.StopOnError && (setup.Passage != "" || deck.AllCopied(setup.List)), "stop on error"), deck.Traits(setup))
}
