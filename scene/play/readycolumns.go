package play

import (
	"typelane/board/game"
	"typelane/engine"
	"typelane/engine/cell"
	"typelane/engine/ui"
	"typelane/scene/lists"
	"typelane/scene/player"
	"typelane/scene/screen"
)

// mustAsk reports whether the player has to see Columns before this game.
func (s *ready) mustAsk() bool {
	return s.deal.Preview != nil && s.deal.Preview.Ask && !s.asked
}

// openColumns deals again afterwards, since the cards may have changed.
func (s *ready) openColumns() engine.Transition {
	s.asked, s.accepted, s.quitOnError = true, false, false
	return engine.Push(lists.Screens(s.open).Columns(s.deal.Wordfile, func() { s.deal = s.dealer.New() }))
}

// question is what must be asked about the file's encoding before there can be a game, or nil.
func (s *ready) question() *player.EncodingQuestion { return player.QuestionIn(s.deal.Err) }

// askEncoding starts afresh after the answer. With none, the screen comes back only if it has a game to offer.
func (s *ready) askEncoding(question *player.EncodingQuestion) engine.Transition {
	return engine.Replace(lists.Screens(s.open).Encoding(question, func(answered bool) engine.Transition {
		switch {
		case answered:
			return engine.Replace(s.open.ready(s.dealer.New()))
		case s.deal.Err == nil:
			return engine.Replace(s)
		}
		return engine.Pop()
	}))
}

// sampleLines show a card of a wordfile and the key to Columns, or the key that changes a passage's encoding.
func (s *ready) sampleLines(width int) []ui.Line {
	preview, hint := s.deal.Preview, s.Keys.ShortcutHint(screen.ColumnsKey)
	if s.deal.Answered != nil && hint.Key != "" {
		return []ui.Line{append(ui.Line{{Text: "Wrong letters? ", Style: cell.Muted}}, ui.Hint{Key: hint.Key, Does: "Encoding"}.Line()...)}
	}
	if preview == nil || s.deal.Err == nil && s.deal.Game.Spec().Format == game.Lesson {
		return nil
	}
	key := ui.Hint{Key: hint.Key, Does: "Columns"}.Line()
	if s.deal.Err != nil {
		return []ui.Line{append(key, ui.Span{Text: " shows how the list is read.", Style: cell.Muted})}
	}
	const label, gap = "Sample: ", "   "
	if width < engine.MinWidth-4 {
		return []ui.Line{append(append(lists.CardLine(preview.Sample, width-2-key.Width()), ui.Span{Text: "  "}), key...)}
	}
	line := append(ui.Line{{Text: label, Style: cell.Muted}}, lists.CardLine(preview.Sample, width-len(label+gap)-key.Width())...)
	return []ui.Line{append(append(line, ui.Span{Text: gap}), key...)}
}
