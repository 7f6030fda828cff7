package menu

import (
	"fmt"
	"slices"
	"strings"

	"typelane/board/learn"
	"typelane/engine/cell"
	"typelane/engine/ui"
)

// heat ranks the keys for the heat map, which marks as weak just those that the coach names.
func (s *statistics) heat() []learn.Weakness {
	ranked := s.stats.Memory.Keys.Ranked()
	for i, key := range ranked {
		ranked[i].Cost = min(key.Cost, learn.WeakCost-1)
		if slices.ContainsFunc(s.stats.Findings, func(f learn.Finding) bool { return f.Trend != learn.Mended && strings.ToLower(f.Text) == key.Key }) {
			ranked[i].Cost = max(key.Cost, learn.WeakCost)
		}
	}
	slices.SortStableFunc(ranked, func(a, b learn.Weakness) int { return b.Cost - a.Cost })
	return ranked
}

func (s *statistics) drawCoach(area ui.Area) ui.Hint {
	findings := s.stats.Findings
	switch {
	case len(s.stats.Memory.Logbook) == 0:
		return drawEmpty(area, "No words timed yet.", "Go back, choose Start, and type for a minute.")
	case len(findings) == 0:
		return drawEmpty(area, "Nothing stands out.", "No key, pair or word is slower or more often mistyped than chance explains. More games may show one.")
	}
	format := "%-5s %-6s %5s %6s %6s  %-9s"
	if area.Grid.Narrow() {
		format = "%.0s%-6s%.0s %5s %5s%.0s"
	}
	area.Put(0, 0, "WEAKNESS", cell.Muted)
	area.Right(0, fmt.Sprintf(format, "", "", "times", "then", "now", ""), cell.Muted)
	rows := drawFootnotes(area, "Then and now are the time lost, against your usual key.\nPractice in Options, and p on Results, work on these.")
	hint := s.scroll(len(findings), rows.H-1)
	tones := map[learn.Trend]cell.Style{learn.Growing: cell.Warn, learn.Shrinking: cell.Accent, learn.Mended: cell.Good}
	for i, f := range findings[s.row:] {
		figures := fmt.Sprintf(format, f.Unit, f.Fault, fmt.Sprint(f.Times), fmt.Sprintf("+%d%%", f.Then), fmt.Sprintf("+%d%%", f.Now), f.Trend)
		rows.Put(0, 1+i, cell.Clip(cell.Clean(f.Text), area.W-len(figures)-1), cell.Bold)
		rows.Right(1+i, figures, tones[f.Trend])
	}
	return hint
}
