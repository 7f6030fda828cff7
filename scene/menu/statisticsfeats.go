package menu

import (
	"fmt"
	"slices"

	"typelane/board"
	"typelane/board/career"
	"typelane/engine/cell"
	"typelane/engine/ui"
	"typelane/scene/screen"
)

func (s *statistics) drawFeats(area ui.Area) ui.Hint {
	deeds := s.stats.Career
	lines := slices.Concat(featLines(deeds, area.W), []ui.Line{nil}, shipLines(deeds), []ui.Line{nil}, bossLines(deeds, area.W))
	if area.Grid.Narrow() {
		lines = hanging(lines, area.W)
	}
	hint := s.scroll(len(lines), area.H)
	area.Lines(lines[s.row:])
	return hint
}

// hanging wraps lines, and indents the rest of each so that their beginnings stand out.
func hanging(lines []ui.Line, width int) (wrapped []ui.Line) {
	const indent = "  "
	for _, line := range lines {
		for i, part := range ui.WrapLines([]ui.Line{line}, width-len(indent)) {
			if i > 0 {
				part = append(ui.Text(indent, cell.Plain), part...)
			}
			wrapped = append(wrapped, part)
		}
	}
	return wrapped
}

func tallyHeading(name string, done, all int) ui.Line {
	return ui.Line{{Text: fmt.Sprintf("%s %d of %d", name, done, all), Style: cell.Accent | cell.Bold}}
}

// starred marks what has been earned.
func starred(earned bool, text string) ui.Span {
	if earned {
		return ui.Span{Text: "★ " + text, Style: cell.Good | cell.Bold}
	}
	return ui.Span{Text: "· " + text}
}

// featLines gives each feat a line, which has its name only where there is room.
func featLines(deeds career.Deeds, width int) []ui.Line {
	const widthForNames = 72
	var lines []ui.Line
	earned := 0
	for _, feat := range career.Feats() {
		goal, progress := feat.About, fmt.Sprintf("%d/%d", deeds.Progress(feat), feat.Need)
		if deeds.Has(feat) {
			earned, progress = earned+1, ""
		}
		const goalWidth, rewardWidth = 40, 16
		goal += fmt.Sprintf(" %*s", max(min(goalWidth, width-rewardWidth)-len(goal), 0), progress)
		if width >= widthForNames {
			goal = fmt.Sprintf("%-14s%s", feat.Name, goal)
		}
		lines = append(lines, ui.Line{starred(deeds.Has(feat), goal), {Text: " " + screen.Reward(feat), Style: cell.Special}})
	}
	heading := append(tallyHeading("FEATS", earned, len(lines)), ui.Span{Text: "  in Fly and Fall, with what each unlocks", Style: cell.Muted})
	return slices.Insert(lines, 0, heading)
}

func shipLines(deeds career.Deeds) []ui.Line {
	lines := []ui.Line{tallyHeading("SHIPS", len(deeds.Hangar()), len(career.Ships()))}
	for _, ship := range career.Ships() {
		lines = append(lines, ui.Line{starred(deeds.Unlocked(ship.Name), fmt.Sprintf("%-9s", ship.Name)), {Text: board.ShipEffect(ship), Style: cell.Muted}})
	}
	return lines
}

func bossLines(deeds career.Deeds, width int) []ui.Line {
	var bosses []ui.Line
	beaten := 0
	for name, deed := range board.Bosses {
		wins := deeds[deed]
		if wins > 0 {
			beaten, name = beaten+1, fmt.Sprintf("%s ×%d", name, wins)
		}
		bosses = append(bosses, ui.Line{starred(wins > 0, name)})
	}
	return slices.Insert(ui.Flow(bosses, width), 0, tallyHeading("BOSSES BEATEN", beaten, len(bosses)))
}
