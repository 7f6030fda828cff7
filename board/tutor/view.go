package tutor

import (
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"typelane/board/game"
	"typelane/board/keyboard"
	"typelane/board/syllabus"
	"typelane/board/view"
	"typelane/engine/cell"
)

// A picture draws a lesson: the text, and below it the keyboard and the hands.
type picture struct {
	view.Effects
	lesson   *lesson
	backdrop view.Backdrop
	// looks has each taught key as it is while it is not the next, and known the characters that need no hint.
	looks map[keyboard.Key]keycap
	known map[rune]bool
	// firstRow is 1 while the course has no use for the row of digits.
	firstRow int
	// hesitation is the ticks after which even a known key is shown.
	hesitation int
}

func (l *lesson) NewView() game.View {
	course := l.course
	p := &picture{lesson: l, looks: map[keyboard.Key]keycap{}, known: map[rune]bool{' ': course.Progress.Lessons >= 3}, firstRow: 1}
	// Twice the time of an average key is a hesitation, and so is more than two seconds for anybody.
	p.hesitation = min(max(2*12*game.TicksPerSecond/max(course.Progress.WPM, 1), game.TicksPerSecond), 2*game.TicksPerSecond)
	for _, r := range " " + course.Progress.Taught {
		p.known[r] = p.known[r] || r != ' ' && course.Knows(r)
		for _, stroke := range course.Keyboard.Strokes(r) {
			p.firstRow = min(p.firstRow, stroke.Key.Row)
			if !p.known[r] {
				p.looks[stroke.Key] = keycap{labelled, labelFor(stroke)}
			} else if p.looks[stroke.Key].look == locked {
				p.looks[stroke.Key] = keycap{look: faded}
			}
		}
	}
	if l.isPlacement() {
		p.firstRow = 0
	}
	return p
}

// labelFor returns what a stroke types, or the accent of a dead key.
func labelFor(stroke keyboard.Stroke) rune {
	switch {
	case stroke.AltGr:
		return stroke.Key.AltGr
	case stroke.Shift:
		return stroke.Key.Shift
	}
	return stroke.Key.Base
}

// showsNext reports whether the next key is lit. A known one is left to the fingers, until they hesitate or slip.
func (p *picture) showsNext() bool {
	l := p.lesson
	return !l.isPlacement() && !l.Over() && (!p.known[l.Next()] || l.Stuck || l.Waited < 0 || l.Waited >= p.hesitation)
}

func (p *picture) Wait(int, int) int {
	l := p.lesson
	if !l.isRunning() {
		return 0
	}
	wait := min(game.NextSecond(l.Ticks), patienceTicks-l.Waited)
	if l.Waited < p.hesitation {
		wait = min(wait, p.hesitation-l.Waited)
	}
	return p.Sooner(wait, game.Cleared, boostTicks)
}

func drawBackdrop(screen *cell.Grid) {
	view.DrawSurround(screen)
	stage := screen.Stage()
	width, height := stage.Size()
	stage.Paint(0, 0, width, height, 0)
}

func (p *picture) Draw(screen *cell.Grid) {
	if p.Level > game.NoEffects {
		p.backdrop.Draw(screen, drawBackdrop)
	}
	l, stage := p.lesson, screen.Stage()
	width, height := stage.Size()
	p.drawStatus(&stage)
	if screen.Small() {
		p.drawSmall(&stage)
		return
	}
	// The text and the keys need 17 rows at the least. Further rows go to the hands, and then to the gaps.
	textWidth, keyRows := min(width-4, 70), 2*(5-p.firstRow)-1
	spare := height - 1 - (9 + keyRows)
	hands := handRows * min(spare/handRows, 1)
	if l.course.Progress.Lessons == 0 {
		hands = handRows
	}
	gap := min(max(spare-hands, 0)/3, 2)
	x, y := (width-textWidth)/2, 1+gap
	track := stage.Window(x, y, textWidth, 2)
	p.drawTrack(&track)
	y += 2 + min(max(spare-hands+1, 0), 1) + gap/2
	text := stage.Window(x, y, textWidth+1, 3)
	view.DrawText(&text, &l.Flow, 2, 0)
	y += 3
	p.drawCue(&stage, y+gap/2, 1)
	y += 2 + min(max(spare-hands+2, 0), 1) + gap/2
	b := newBoard(&stage, l.course.Keyboard, y, height-1-y-hands, p.firstRow)
	p.drawKeyboard(&stage, b, hands > 0)
}

// drawSmall has the text, the cue and a flat keyboard. Further rows go to the track, and then to the gaps and the hands.
func (p *picture) drawSmall(stage *cell.Grid) {
	const textRows, trackRows = 2, 2
	width, height := stage.Size()
	textWidth, keyRows, cueRows := min(width-3, 70), 5-p.firstRow, 2
	if stage.Narrow() {
		cueRows = 3
	}
	x, y, spare := (width-textWidth)/2, 1, height-2-textRows-cueRows-keyRows
	if spare >= trackRows {
		track := stage.Window(x, y, textWidth, trackRows)
		p.drawTrack(&track)
		y, spare = y+trackRows, spare-trackRows
	}
	gap := min(spare/3, 1)
	text := stage.Window(x, y+gap, textWidth+1, textRows)
	view.DrawText(&text, &p.lesson.Flow, 1, 0)
	y += textRows + 2*gap
	p.drawCue(stage, y, cueRows-1)
	y += cueRows + gap
	b := newBoard(stage, p.lesson.course.Keyboard, y, height-1-y, p.firstRow)
	p.drawKeyboard(stage, b, b.pitch > 2 && b.bottom()+handRows < height)
}

func (p *picture) drawStatus(stage *cell.Grid) {
	l := p.lesson
	own := view.Stat{Label: "LESSON", Value: strconv.Itoa(l.course.Progress.Lessons + 1), Style: cell.Special}
	if l.isPlacement() {
		own.Label, own.Value = "ROUND", strconv.Itoa(min(l.Passed+1, len(l.Rounds)))+"/"+strconv.Itoa(len(l.Rounds))
	}
	view.DrawTypingStatus(stage, &l.Session, l.Score, view.StreakStat(&l.Session), own)
}

// boostTicks is how long the ship's flame is long after a word.
const boostTicks = 15

var (
	ship   = view.Sprite{"+#s.....", ".##@o@#s", "+#s....."}
	planet = view.Sprite{".@##.", "@###+", "##+++", ".++-."}
)

// drawTrack paints a ship that flies to a planet as the text is typed.
func (p *picture) drawTrack(g *cell.Grid) {
	l := p.lesson
	width, _ := g.Size()
	shipWidth, _ := ship.Size()
	planetWidth, _ := planet.Size()
	total := max(utf8.RuneCountInString(l.Material())-1, 1)
	at := min(l.Progress(), total) * (width - shipWidth - planetWidth) / total
	if !p.UsesSprites(g) {
		g.Put(view.DrawBar(g, 0, 1, "━", min(l.Progress(), total)*(width-1)/total, width-1, cell.Accent), 1, "●", cell.Special)
		return
	}
	for x := at + shipWidth + 1; x < width-planetWidth; x++ {
		if x%3 == 0 {
			g.PutInk(x, 0, "·", view.Decor(cell.Muted, cell.Dim))
		}
	}
	flame := 2 + min(l.Streak, 6)
	if _, boosted := p.Last(game.Cleared, boostTicks); boosted {
		flame *= 2
	}
	for x := range at {
		ink := view.Decor(cell.Accent, cell.Faint)
		if behind := at - x; behind <= flame && !l.Stuck {
			ink = view.Decor(cell.Warn, cell.Shade(3*(behind-1)/flame))
		}
		g.Pixel(x, 1, ink)
	}
	ship.Draw(g, at, 0, cell.Accent)
	planet.Draw(g, width-planetWidth, 0, fingerTones[l.course.Newest%4])
}

// drawCue paints some rows of advice, and below them a line about the next key.
func (p *picture) drawCue(g *cell.Grid, y, adviceRows int) {
	l, course := p.lesson, p.lesson.course
	advice := ""
	switch {
	case l.isPlacement():
		// No key is named, so the advice takes the lower line, where it cannot be mistaken for more of the text.
		advice, y = "Type as you always do. This stops when it gets hard.", y+1
	case l.Waited < 0 && course.Progress.Lessons == 0:
		advice = "Rest your fingers on " + homeKeys(course.Keyboard) + " (feel the bumps)"
	case l.Stuck && strings.EqualFold(string(l.Pressed), string(l.Next())) && l.Pressed < l.Next():
		advice = view.CapsLockCue + "?"
	case l.Stuck && unicode.IsLetter(l.Pressed) && course.Keyboard.Strokes(l.Pressed) == nil:
		advice = "Is your keyboard set to " + course.Keyboard.Title + "?"
	case l.Stuck:
		advice = "Nothing to erase. Just press the lit key."
	case l.Waited < 0 && course.Progress.OnStep == 0:
		advice = "New: " + stepName(course, course.Step()) + ". " + reachAdvice(course)
	case l.Waited < 0:
		advice = "Now " + aim(course)
	}
	width, _ := g.Size()
	lines := []string{advice}
	if adviceRows > 1 {
		lines = cell.Wrap(advice, width)
	}
	view.CenterLines(g, y, lines[:min(len(lines), adviceRows)], cell.Warn)
	if strokes := course.Keyboard.Strokes(l.Next()); p.showsNext() && strokes != nil {
		name, how := " "+string(l.Next())+" ", "  "+howToType(course.Keyboard, l.Next())
		if l.Next() == ' ' {
			name = " Space "
		}
		tone := fingerTones[strokes[len(strokes)-1].Key.Finger] | cell.Bold
		x := g.Put(max(min(width/2-12, width-cell.Width(name+how)), 0), y+adviceRows, name, tone|cell.Reverse)
		g.Put(x, y+adviceRows, cell.Clip(how, width-x), tone)
	}
}

// reachAdvice says how the newest keys are reached from the home row.
func reachAdvice(course syllabus.Course) string {
	first, _ := utf8.DecodeRuneInString(course.Step().Keys)
	strokes := course.Keyboard.Strokes(first)
	switch key := strokes[0].Key; {
	case len(strokes) > 1:
		return "The accent comes first."
	case course.Step().Stage == syllabus.Capitals:
		return "Use your little finger."
	case key == course.Keyboard.Home(key.Finger):
		return "Your fingers are there already."
	}
	return "Reach for it, and come back home."
}

func (p *picture) drawKeyboard(g *cell.Grid, b board, withHands bool) {
	l := p.lesson
	var next, wrong []keyboard.Stroke
	if p.showsNext() {
		next = b.layout.Strokes(l.Next())
	}
	if l.Stuck {
		wrong = b.layout.Strokes(l.Pressed)
	}
	b.draw(g, func(key keyboard.Key) keycap {
		isKey := func(stroke keyboard.Stroke) bool { return stroke.Key == key }
		switch at := slices.IndexFunc(next, isKey); {
		case at >= 0:
			return keycap{lit, labelFor(next[at])}
		case slices.ContainsFunc(wrong, isKey):
			return keycap{mistaken, key.Base}
		case l.isPlacement():
			return keycap{look: faded}
		case l.course.Newest < 4 && key == b.layout.Home(key.Finger) && p.looks[key].look < labelled && key.Finger != keyboard.Thumb:
			return keycap{coming, key.Base} // Every finger needs its place from the first lesson on.
		}
		return p.looks[key]
	})
	for _, stroke := range next {
		b.drawModifier(g, stroke)
	}
	if withHands {
		b.drawHands(g, b.bottom(), func(finger keyboard.Finger) bool {
			return slices.ContainsFunc(next, func(stroke keyboard.Stroke) bool { return stroke.Key.Finger == finger })
		})
	}
}
