package play

import (
	"cmp"
	"slices"
	"strconv"

	"typelane/board/career"
	"typelane/board/game"
	"typelane/engine/cell"
	"typelane/engine/ui"
	"typelane/input"
	"typelane/scene/player"
	"typelane/scene/screen"
)

// runLength is the length of a sprint. It is in words if seconds is 0.
type runLength struct{ seconds, words int }

var runLengths = []runLength{{0, 10}, {0, 25}, {0, 50}, {0, 100}, {15, 0}, {30, 0}, {60, 0}, {120, 0}}

// choices are the few options that Ready? offers to change.
type choices struct {
	settings *player.Settings
	offered  game.Choices
	// deeds unlock the ships. They are nil for a game without a career.
	deeds career.Deeds
	// startOver tells that a book is to be dealt from its beginning.
	startOver bool
}

// handle applies a key, and reports whether the game must be dealt again.
func (c *choices) handle(key input.Key) (changed bool, err error) {
	values, direction := c.settings.Values(), ui.Sideways(key)
	switch {
	case c.offered&game.ChooseLength != 0 && direction != 0:
		return true, c.setLength(nextLength(c.length(), direction > 0))
	case len(c.deeds.Hangar()) > 1 && direction != 0:
		return true, c.settings.Set("ship", screen.Next(c.deeds.Hangar(), c.deeds.Ship(values.Ship), direction).Name)
	case c.offered&game.ChooseSentences != 0 && screen.PunctuationKey.Has(key):
		return true, c.settings.Set("punctuation", strconv.FormatBool(!values.Punctuation))
	case c.offered&game.ChooseSentences != 0 && screen.NumbersKey.Has(key):
		return true, c.settings.Set("numbers", strconv.FormatBool(!values.Numbers))
	case c.offered&game.ChooseStart != 0 && screen.StartOverKey.Has(key):
		c.startOver = !c.startOver
		return true, nil
	}
	return false, nil
}

func (c *choices) length() runLength {
	values := c.settings.Values()
	if values.Seconds == 0 {
		return runLength{words: values.Words}
	}
	return runLength{seconds: values.Seconds}
}

// nextLength returns the neighbour of a length in runLengths, whether or not the length itself is there.
func nextLength(now runLength, longer bool) runLength {
	at, listed := slices.BinarySearchFunc(runLengths, now, func(a, b runLength) int {
		return cmp.Or(a.seconds-b.seconds, a.words-b.words)
	})
	switch {
	case !longer:
		at--
	case listed:
		at++
	}
	return runLengths[(at+len(runLengths))%len(runLengths)]
}

func (c *choices) setLength(length runLength) error {
	words, seconds := strconv.Itoa(length.words), ""
	if length.seconds > 0 {
		words, seconds = strconv.Itoa(c.settings.Values().Words), strconv.Itoa(length.seconds)
	}
	// The words are set in either case, or a flag for them would beat the seconds.
	if err := c.settings.Set("sprintWords", words); err != nil {
		return err
	}
	return c.settings.Set("sprintSeconds", seconds)
}

func (c *choices) lines(width int) []ui.Line {
	var items []ui.Line
	add := func(choice game.Choices, key ui.Shortcut, on bool) {
		box, style := "[ ] ", cell.Muted
		if on {
			box, style = "[x] ", cell.Good|cell.Bold
		}
		if c.offered&choice != 0 {
			items = append(items, ui.Line{{Text: key.Hint().Key + " ", Style: cell.Accent, Key: key.Keys[0]}, {Text: box + key.Does, Style: style, Key: key.Keys[0]}})
		}
	}
	if c.offered&game.ChooseLength != 0 {
		text := screen.Count(c.length().words, "word", "words")
		if seconds := c.length().seconds; seconds > 0 {
			text = screen.Count(seconds, "second", "seconds")
		}
		items = append(items, ui.Stepper(text, cell.Good|cell.Bold))
	}
	add(game.ChooseSentences, screen.PunctuationKey, c.settings.Values().Punctuation)
	add(game.ChooseSentences, screen.NumbersKey, c.settings.Values().Numbers)
	add(game.ChooseStart, screen.StartOverKey, c.startOver)
	return ui.Flow(items, width)
}
