package play

import (
	"fmt"
	"slices"
	"strings"

	"typelane/board"
	"typelane/board/career"
	"typelane/board/game"
	"typelane/engine"
	"typelane/engine/cell"
	"typelane/engine/ui"
	"typelane/scene/screen"
)

// careerLines offers the ships once there are two, and names the nearest feat. A game without a career has no lines.
func careerLines(deeds career.Deeds, shipName string, width int) (lines []ui.Line) {
	if deeds == nil {
		return nil
	}
	if ship := deeds.Ship(shipName); len(deeds.Hangar()) > 1 {
		name := ui.Stepper(ship.Name, cell.Good|cell.Bold)
		lines = append(lines, append(name, ui.Span{Text: " " + cell.Clip(board.ShipEffect(ship), max(width, engine.MinWidth-4)-name.Width()-1)}))
	}
	if feat, found := deeds.Nearest(); found {
		const label = "Next feat  "
		goal := fmt.Sprintf("%s (%d/%d)", feat.About, deeds.Progress(feat), feat.Need)
		if whole := goal + " for " + screen.Reward(feat); len(label+whole) <= width {
			goal = whole
		}
		lines = append(lines, ui.Line{{Text: label, Style: cell.Special | cell.Bold}, {Text: goal}})
	}
	return lines
}

// voyageLines has a line for where an arcade game went and with what, and then what is new in the player's career.
func (s *results) voyageLines(width int) []ui.Line {
	voyage, gains := s.summary.Voyage, s.result.Gains
	if voyage == nil {
		return nil
	}
	var news []ui.Line
	if gains.Promoted {
		news = []ui.Line{{{Text: "Promoted to " + s.summary.Rank + "!", Style: cell.Good | cell.Bold}}}
	}
	return append([]ui.Line{routeLine(voyage, width)}, newsLines(news, gains.Feats, width)...)
}

// routeLine names the places and the upgrades. Where they do not fit, it counts the earlier places, and then the later upgrades.
func routeLine(voyage *game.Voyage, width int) (line ui.Line) {
	var places []string
	for _, stop := range voyage.Stops {
		places = append(places, stop.Place)
	}
	for cut := range len(places) + len(voyage.Upgrades) {
		passed := min(cut, len(places)-1)
		route, upgrades := strings.Join(places[passed:], " > "), strings.Join(voyage.Upgrades[:len(voyage.Upgrades)-cut+passed], ", ")
		if passed > 0 {
			route = screen.Count(passed, "place", "places") + " > " + route
		}
		if cut > passed {
			upgrades += fmt.Sprintf(" +%d", cut-passed)
		}
		line = ui.Line{{Text: "ROUTE ", Style: cell.Muted}, {Text: route, Style: cell.Accent}}
		if upgrades != "" {
			line = append(line, ui.Span{Text: " with ", Style: cell.Muted}, ui.Span{Text: upgrades, Style: cell.Warn})
		}
		if line.Width() <= width {
			break
		}
	}
	return line
}

// newsLines adds feats with their rewards to some news, in at most two lines. Statistics has those that do not fit.
func newsLines(news []ui.Line, names []string, width int) []ui.Line {
	const maxLines = 2
	feats := slices.DeleteFunc(career.Feats(), func(f career.Feat) bool { return !slices.Contains(names, f.Name) })
	for shown := len(feats); ; shown-- {
		items := slices.Clone(news)
		for _, feat := range feats[:shown] {
			items = append(items, ui.Line{{Text: "★ " + feat.Name, Style: cell.Special | cell.Bold}, {Text: " unlocks " + screen.Reward(feat)}})
		}
		if shown < len(feats) {
			items = append(items, ui.Line{{Text: "+" + screen.Count(len(feats)-shown, "feat", "feats"), Style: cell.Special | cell.Bold}})
		}
		if lines := ui.Flow(items, width); len(lines) <= maxLines || shown == 0 {
			return lines
		}
	}
}
