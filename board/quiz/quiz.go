// Package quiz is Quiz, which asks each entry of a list once and marks it. Until the end it gives no hint, no answer and no verdict.
package quiz

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"typelane/board/deck"
	"typelane/board/game"
	"typelane/board/report"
	"typelane/board/typing"
	"typelane/input"
	"typelane/wordfiles/marking"
)

// Name is the mode's.
const Name = "quiz"

// Mode describes Quiz.
var Mode = game.Mode{
	Name: Name, Title: "Quiz", About: "A quiz: each question comes once.",
	Keys: game.TypingKeys, From: game.Wordfile, Format: game.Quiz, Compact: true,
	Options: []game.Option{game.MinWordLengthOption, game.MaxWordLengthOption, game.MatchOption},
	Group:   game.Study,
	Start:   start,
	Restore: restore,
	Still:   still,
	Variant: func(setup *game.Setup) game.Traits { return deck.Traits(new(asQuiz(*setup))) },
}

// glanceTicks is the least time in which a question can be read. An Enter that comes sooner was meant for the one before.
const glanceTicks = game.TicksPerSecond / 2

// A paper is one game of Quiz. Its exported fields are stored in the save.
type paper struct {
	typing.Session
	// Entry is that of the question on the screen, which came at the tick AskedAt.
	Entry   int `json:"entry"`
	AskedAt int `json:"askedAt"`
	// Postponed has the entries that come again after all the others, and Returned tells that the question is one of those.
	Postponed []int `json:"postponed"`
	Returned  bool  `json:"returned"`
	// Refused tells that the line was submitted, and names no option.
	Refused bool `json:"refused"`
	// Page counts the presses of the key that scrolls a question which is too long for the screen.
	Page int `json:"page"`

	options  optionDeck
	question question
}

// asQuiz returns a setup as if Once were on. Due counts only beside that option, since it may be stored for another mode.
func asQuiz(setup game.Setup) game.Setup {
	setup.Due = setup.Due && setup.Once
	setup.Once = true
	return setup
}

func start(setup game.Setup) (game.Game, string, error) {
	setup = asQuiz(setup)
	session, err := typing.NewQuizSession(setup)
	if err != nil {
		return nil, "", err
	}
	p := &paper{Session: session, options: optionsOf(session.Deck(), &setup)}
	p.askNext()
	return p, p.options.after(session.Material()), nil
}

func restore(state []byte, material string) (game.Game, error) {
	p := &paper{}
	if err := json.Unmarshal(state, p); err != nil {
		return nil, err
	}
	cards, options, err := cutOptions(material)
	if err != nil {
		return nil, err
	}
	if err := p.Resume(cards); err != nil {
		return nil, err
	}
	p.options = options
	if !p.Graded() || !options.fit(p.Deck()) || !p.Holds(p.Entry) || !game.Counts(p.AskedAt, p.Page) || len(p.Dealer.Retries) > 0 ||
		len(p.Sheet)+len(p.Postponed)+1 != p.Dealer.Dealt || slices.ContainsFunc(p.Postponed, func(entry int) bool { return !p.Holds(entry) }) {
		return nil, game.ErrImpossible
	}
	p.question = p.questionOf(p.Entry)
	return p, nil
}

func (p *paper) Save() ([]byte, error) { return json.Marshal(p) }

// Reorder gives a paper that has not been begun another order of its questions and of their options.
func (p *paper) Reorder(seed uint64) {
	p.Dealer = deck.Dealer{Seed: seed, Finite: true}
	p.askNext()
}

// left counts the questions that have no verdict yet.
func (p *paper) left() int { return p.Deck().Size() - len(p.Sheet) }

func (p *paper) Over() bool { return p.left() == 0 }

func (p *paper) Step() { p.Ticks = min(p.Ticks+1, game.MaxCount) }

func (p *paper) askNext() {
	entry, dealt := p.Deal()
	if !dealt && len(p.Postponed) == 0 {
		return
	}
	if !dealt {
		entry, p.Postponed = p.Postponed[0], p.Postponed[1:]
	}
	p.Entry, p.AskedAt, p.Returned, p.Page, p.Line = entry, p.Ticks, !dealt, 0, ""
	p.question = p.questionOf(entry)
}

func (p *paper) questionOf(entry int) question {
	card := p.Card(entry)
	q := question{card: card, key: marking.CopyKey(card.Prompt, p.Match)}
	if card.Hidden() {
		q.key = marking.AnswerKey(card.Prompt, card.Entry().Answers, p.Origin.Marking, p.Match)
	}
	q.offer(shuffled(p.options.of(entry), game.NewRand(p.Dealer.Seed, uint64(entry))), p.Match)
	return q
}

// Do takes an answer only at Enter, since one that cleared by itself could be found by trying each in turn.
func (p *paper) Do(c game.Command) {
	p.Refused = false
	card, typed := p.question.card, strings.TrimSpace(string(p.Line))
	endsCopiedWord := c.Char == ' ' && typed != "" && !card.Hidden() && !strings.Contains(card.Prompt, " ")
	switch submits := c.Action == game.Submit || endsCopiedWord; {
	case c.Cautious && submits:
		// The key was meant to end a pause.
	case submits && typed == "":
		p.pass()
	case submits:
		p.submit(typed)
	case c.Action == game.Hint:
		p.Page = (p.Page + 1) % game.MaxCount
	case c.Char != 0 && (c.Char != ' ' || p.Line != ""):
		p.Line = p.Line.Insert(string(c.Char))
	default:
		p.Edit(c)
	}
}

// pass puts a question off until the end, so that a stray Enter costs no mark. The second time, it is left unanswered.
func (p *paper) pass() {
	switch {
	case p.Ticks-p.AskedAt < glanceTicks:
		return
	case p.Returned:
		p.Mark(p.Entry, "", game.Unanswered)
	default:
		p.Postponed = append(p.Postponed, p.Entry)
	}
	p.askNext()
}

func (p *paper) submit(typed string) {
	answer, isRight, isAnswer := p.question.judge(typed)
	if !isAnswer {
		p.Refused = true
		return
	}
	verdict := game.Wrong
	if isRight {
		verdict = game.Right
	}
	p.Mark(p.Entry, answer, verdict)
	p.askNext()
}

func (p *paper) Actions() []*input.Action {
	return []*input.Action{game.Pause, input.DeleteWord, input.ClearLine}
}

func (p *paper) Briefing() (rules, notes []string) {
	count := fmt.Sprintf("%d questions, with one try each.", p.left())
	if p.left() == 1 {
		count = "One question, with one try."
	}
	how := "Type the answer, and press Enter."
	if p.options.exist() {
		how = "Type an option's letter or its text, and press Enter."
	}
	return []string{count, how, "Enter alone leaves a question for later."}, p.Notes()
}

func (p *paper) Standing() game.Standing {
	return game.Standing{Progress: len(p.Sheet), Score: p.Cleared, Asked: len(p.Sheet), Right: p.Cleared}
}

// Summary has no speed. Of a paper that is unfinished, it lists the questions that were seen and not answered too.
func (p *paper) Summary() game.Summary {
	summary := p.Session.Summary()
	t := summary.Typing
	*t = game.Typing{Origin: t.Origin, Asked: t.Asked, Right: t.Right, WrongTries: t.WrongTries, Questions: t.Questions, Answers: t.Answers, Missed: t.Missed}
	for i, entry := range p.Missed[:min(len(p.Missed), len(t.Missed))] {
		t.Missed[i].Options = p.options.of(entry)
	}
	if !p.Over() {
		for _, entry := range append(slices.Clone(p.Postponed), p.Entry) {
			t.Answers = append(t.Answers, game.Answer{Prompt: p.Card(entry).Prompt, Verdict: game.Unanswered})
		}
	}
	summary.Score = p.Cleared
	summary.Verdict, summary.Won = report.Mark(t)
	return summary
}
