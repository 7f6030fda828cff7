package cards

import (
	"cmp"
	"strconv"
	"strings"

	"typelane/board/game"
	"typelane/board/learn"
	"typelane/board/view"
	"typelane/engine/cell"
	"typelane/wordfiles/marking"
)

// A picture draws a sitting. Only a key ever changes it.
type picture struct {
	view.Effects
	sitting  *sitting
	backdrop view.Backdrop
}

func (s *sitting) NewView() game.View { return &picture{sitting: s} }

// Wait asks for no frame. It only keeps the clock running.
func (p *picture) Wait(int, int) int { return patienceTicks - p.sitting.Waited }

// A row is one line on a card. The rows of answers start in one column, after their labels, so that they can be compared.
type row struct {
	label   string
	letters []letter
	style   cell.Style
}

const labelWidth = 7

func (p *picture) Draw(screen *cell.Grid) {
	if p.Level > game.NoEffects {
		p.backdrop.Draw(screen, view.DrawSurround)
	}
	s, stage := p.sitting, screen.Stage()
	if s.Over() {
		return
	}
	width, height := stage.Size()
	p.drawStatus(&stage)
	cardWidth := min(width-2, max(56, width*2/3))
	if screen.Small() {
		s.drawSmall(&stage, min(width, max(56, width*2/3)))
		return
	}
	prompt := cell.Wrap(s.card().Prompt, cardWidth-4)
	answers, answerWidth := s.answerRows(cardWidth - 4 - labelWidth)
	advice, tone := s.advice()
	notes := cell.Wrap(advice, cardWidth-4)
	// The card keeps its size from one turn to the next, unless its text needs more. Spare rows go around the prompt.
	const fixedRows, usualAnswers, usualNotes = 4, 2, 1
	room := height - 6
	answers = answers[:min(len(answers), max(room-fixedRows-len(prompt)-len(notes), usualAnswers))]
	below := max(len(answers), usualAnswers) + max(len(notes), usualNotes)
	padding := min(max(room-fixedRows-len(prompt)-below, 0)/4, 3)
	cardHeight := fixedRows + len(prompt) + below + 2*padding + 2*min(padding, 1)
	x, y := (width-cardWidth)/2, 2+max(room-cardHeight+1, 0)/2
	drawPile(&stage, x, y, cardWidth, cardHeight, min(len(s.Queue)-1, 2, height-2-y-cardHeight), tone)
	stage.Put(x+2, y, " "+s.caption()+" ", tone|cell.Bold)
	face := stage.Window(x+2, y+1, cardWidth-4, cardHeight-2)
	at := view.CenterLines(&face, padding, prompt, cell.Accent|cell.Bold) + padding
	face.Fill(0, at, cardWidth-4, "─", cell.Muted|cell.Decor)
	at += 1 + min(padding, 1) + max(usualAnswers-len(answers), 0)
	at = s.drawAnswers(&face, at, answers, answerWidth, tone)
	view.CenterLines(&face, at+1+min(padding, 1), notes, tone)
	text, style := s.lastOutcome(width - 2)
	stage.Center(min(y+cardHeight+2, height-2), cell.Clip(text, width-2), style)
}

// drawSmall paints a card that takes a small screen, with what came of the last one at its foot. Where rows run out, that
// goes first, and then the rule and the advice.
func (s *sitting) drawSmall(stage *cell.Grid, cardWidth int) {
	const top, maxHeight = 2, 16
	width, height := stage.Size()
	columns, cardHeight := cardWidth-4, min(height-top-1, maxHeight)
	x, y := (width-cardWidth)/2, top+(height-top-1-cardHeight)/2
	advice, tone := s.advice()
	drawPile(stage, x, y, cardWidth, cardHeight, min(len(s.Queue)-1, height-1-y-cardHeight, 2), tone)
	stage.Put(x+2, y, " "+s.caption()+" ", tone|cell.Bold)
	face, spare := stage.Window(x+2, y+1, columns, cardHeight-2), cardHeight-3
	// take returns as many of some rows as are left.
	take := func(rows int) int {
		rows = min(rows, spare)
		spare -= rows
		return rows
	}
	prompt, notes := cell.Wrap(s.card().Prompt, columns), cell.Wrap(advice, columns)
	answers, answerWidth := s.answerRows(columns - labelWidth - 1)
	text, style := s.lastOutcome(2*columns - 8)
	outcome := cell.Wrap(text, columns)
	prompt = prompt[:take(min(len(prompt), max(spare-len(answers), spare/2)))]
	answers = answers[:take(len(answers))]
	if len(notes) > spare || text != "" && len(notes)+len(outcome) > spare && tone == cell.Muted {
		notes = nil // Half of the advice is of no use, and the usual one matters less than the verdict.
	}
	notes, outcome = notes[:take(len(notes))], outcome[:take(len(outcome))]
	rule, gap := take(1), min(spare/3, 1)
	at := view.CenterLines(&face, (spare-2*gap)/2, prompt, cell.Accent|cell.Bold) + gap
	face.Fill(0, at, rule*columns, "─", cell.Muted|cell.Decor)
	at = s.drawAnswers(&face, at+rule, answers, answerWidth, tone)
	view.CenterLines(&face, at+1+gap, notes, tone)
	view.CenterLines(&face, cardHeight-2-len(outcome), outcome, style)
}

// drawAnswers paints some rows from row y, and below them the line that is typed. It returns the row of that.
func (s *sitting) drawAnswers(face *cell.Grid, y int, answers []row, widest int, tone cell.Style) int {
	columns, _ := face.Size()
	left := max(min(columns/2-8, columns-widest-1), labelWidth)
	for i, r := range answers {
		r.draw(face, left, y+i)
	}
	y += len(answers)
	cursor := face.Put(left-2, y, "> ", tone|cell.Bold)
	face.SetCursor(face.Put(cursor, y, cell.ClipStart(s.answerKey().Shown(string(s.Line)), columns-1-left), cell.Bold), y)
	return y
}

func (r row) draw(g *cell.Grid, x, y int) {
	g.Put(x-2-len(r.label), y, r.label, cell.Muted)
	for _, l := range r.letters {
		style := cell.Bold
		switch {
		case l.differs && r.style == cell.Bad:
			style = r.style | cell.Bold | cell.Reverse
		case l.differs:
			// An accent is hard to read in reverse.
			style = r.style | cell.Bold | cell.Underline
		case r.style == cell.Muted:
			style = cell.Muted
		}
		x = g.Put(x, y, l.text, style)
	}
}

// drawPile paints a card, on the edges of some more.
func drawPile(g *cell.Grid, x, y, width, height, more int, tone cell.Style) {
	for depth := more; depth > 0; depth-- {
		g.Box(x+2*depth, y+height-2+depth, width-4*depth, 2, cell.Muted|cell.Decor)
	}
	for row := range height {
		g.Fill(x, y+row, width, " ", cell.Plain)
	}
	g.Paint(x, y, width, height, view.Panel(g))
	g.Box(x, y, width, height, tone)
}

func (p *picture) drawStatus(g *cell.Grid) {
	s := p.sitting
	width, _ := g.Size()
	view.DrawStatus(g, view.Stat{Value: cell.Clip(s.Source, width-12), Style: cell.Accent}, view.Stat{Label: "LEFT", Value: strconv.Itoa(len(s.Queue))})
	toGo := 0
	for _, t := range s.Queue {
		toGo += t.turnsToGo()
	}
	view.DrawBar(g, 1, 1, "━", (width-2)*s.Turns/(s.Turns+toGo), width-2, cell.Good)
}

func (s *sitting) caption() string {
	t := s.Queue[0]
	switch t.Stage {
	case meeting:
		return "New card"
	case learning, relearning:
		return "Once more"
	case confirming:
		return "Last time today"
	}
	return "Review " + strings.Repeat("●", t.Box) + strings.Repeat("·", learn.Boxes-1-t.Box)
}

// answerRows returns what stands above the line, wrapped to a width, and the width of the longest row.
func (s *sitting) answerRows(width int) (rows []row, widest int) {
	add := func(label string, letters []letter, style cell.Style) {
		rows = append(rows, row{label: label, style: style})
		used := 0
		for _, l := range letters {
			if used+cell.Width(l.text) > width {
				rows, used = append(rows, row{style: style}), 0
			}
			last := &rows[len(rows)-1]
			last.letters, used = append(last.letters, l), used+cell.Width(l.text)
			widest = max(widest, used)
		}
	}
	card := s.card()
	switch typed := s.answerKey().Shown(cmp.Or(s.Mistake.Retyped, s.Mistake.Typed)); {
	case typed != "":
		got, want := compare(typed, s.nearestAnswer(typed), s.Match == marking.Exact)
		add("typed", got, cell.Bad)
		add("right", want, cell.Good)
	case s.copying():
		add("type", lettersOf(card.Answer()), cell.Good)
		if others := card.Entry().Answers[1:]; len(others) > 0 {
			add("or", lettersOf(cell.Clip(strings.Join(others, ", "), width)), cell.Muted)
		}
	case s.Hints > 0:
		hint := s.HintOn(card, s.Hints)
		add("hint", lettersOf(hint.Shown+strings.Repeat("_", hint.Hidden)), cell.Plain)
	}
	return rows, widest
}

// advice says what to do now, in the tone of the whole card.
func (s *sitting) advice() (string, cell.Style) {
	m := s.Mistake
	switch {
	case m.Retyped != "" && s.Match != marking.Exact && s.lacksOnlyAccents(m.Retyped):
		return "No key for it? Set Match to ignore-accents in Options.", cell.Warn
	case m.Retyped != "":
		return "Not quite. Copy the right answer.", cell.Warn
	case m.Verdict == almost:
		return "Almost! Type it once as it should be.", cell.Warn
	case m.Verdict == mixedUp:
		return `That is the answer to "` + cell.Clip(s.Card(m.Other).Prompt, 26) + `".`, cell.Bad
	case m.Verdict == wrong:
		return "Not this time. Type the right answer.", cell.Bad
	case m.Verdict == shown:
		return "Type the answer. The card will come back.", cell.Warn
	case s.copying():
		return "Type the answer, and press Enter.", cell.Special
	}
	return "Enter alone shows the answer.", cell.Muted
}

// lastOutcome says what came of the card before. It names the answer only of a card that will not be asked again.
func (s *sitting) lastOutcome(width int) (string, cell.Style) {
	card, days := s.Card(s.Last.Entry), s.Last.Days
	switch v := s.Last.Verdict; {
	case s.Mistake != (mistake{}):
	case days > 0:
		word, style := "Right!", cell.Good
		if v == almost {
			word, style = "Almost.", cell.Warn
		}
		next := " · again " + learn.When(days)
		room := width - cell.Width(word+"  = "+next)
		prompt := cell.Clip(card.Prompt, max(room/2, room-cell.Width(card.Answer())))
		return word + " " + prompt + " = " + cell.Clip(card.Answer(), room-cell.Width(prompt)) + next, style
	case v == right:
		return "Right! That one comes once more today.", cell.Good
	case v == hinted:
		return "That took a hint, so it will come back.", cell.Warn
	}
	return "", cell.Plain
}

// still paints a card that is being answered.
func still(g *cell.Grid) {
	width, height := g.Size()
	cardWidth, cardHeight := min(width-2, 28), min(height-1, 7)
	x, y := (width-cardWidth)/2, max(height-cardHeight-2, 0)/2
	drawPile(g, x, y, cardWidth, cardHeight, min(height-y-cardHeight, 2), cell.Special)
	g.Center(y+cardHeight/2-1, "the year", cell.Accent|cell.Bold)
	g.Fill(x+2, y+cardHeight/2, cardWidth-4, "─", cell.Muted|cell.Decor)
	g.Put(g.Put(width/2-5, y+cardHeight/2+1, "> ", cell.Special|cell.Bold), y+cardHeight/2+1, "das Jahr", cell.Bold)
}
