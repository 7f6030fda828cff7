package scene

import (
	"slices"
	"strconv"

	"typelane/board"
	"typelane/engine/cell"
	"typelane/input"
	"typelane/scene/internal/player"
	"typelane/scene/internal/widget"
)

const (
	punctuationKey input.Key = "p"
	numbersKey     input.Key = "n"
	startOverKey   input.Key = "b"
)

// runLength is in words, unless it has seconds.
type runLength struct{ seconds, words int }

var runLengths = []runLength{{0, 10}, {0, 25}, {0, 50}, {0, 100}, {15, 0}, {30, 0}, {60, 0}, {120, 0}}

// choices are the few options that Ready? offers to change.
type choices struct {
	settings *player.Settings
	offered  board.Choices
	// startOver tells that a book is to be dealt from its beginning.
	startOver bool
}

// handle applies a key, and reports whether the game must be dealt again.
func (c *choices) handle(key input.Key) (changed bool, err error) {
	values := c.settings.Values()
	switch {
	case c.offered&board.ChooseLength != 0 && (key == input.Left || key == input.Right):
		return true, c.setLength(nextLength(c.length(), key == input.Right))
	case c.offered&board.ChooseSentences != 0 && key == punctuationKey:
		return true, c.settings.Set("punctuation", strconv.FormatBool(!values.Punctuation))
	case c.offered&board.ChooseSentences != 0 && key == numbersKey:
		return true, c.settings.Set("numbers", strconv.FormatBool(!values.Numbers))
	case c.offered&board.ChooseStart != 0 && key == startOverKey:
		c.startOver = !c.startOver
		return true, nil
	}
	return false, nil
}

func (c *choices) length() runLength {
	if values := c.settings.Values(); values.Seconds == 0 {
		return runLength{words: values.Words}
	}
	return runLength{seconds: c.settings.Values().Seconds}
}

// nextLength also finds the neighbours of a length that is not in the list.
func nextLength(now runLength, longer bool) runLength {
	at, listed := slices.BinarySearchFunc(runLengths, now, func(a, b runLength) int {
		if a.seconds != b.seconds {
			return a.seconds - b.seconds
		}
		return a.words - b.words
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

func (c *choices) lines(width int) []widget.Line {
	var items []widget.Line
	add := func(choice board.Choices, key input.Key, label string, on bool) {
		box, style := "[ ] ", cell.Muted
		if on {
			box, style = "[x] ", cell.Good|cell.Bold
		}
		if c.offered&choice != 0 {
			items = append(items, widget.Line{{Text: string(key) + " ", Style: cell.Accent}, {Text: box + label, Style: style}})
		}
	}
	if c.offered&board.ChooseLength != 0 {
		text := count(c.length().words, "word", "words")
		if seconds := c.length().seconds; seconds > 0 {
			text = count(seconds, "second", "seconds")
		}
		items = append(items, widget.Line{{Text: "← ", Style: cell.Accent}, {Text: text, Style: cell.Good | cell.Bold}, {Text: " →", Style: cell.Accent}})
	}
	add(board.ChooseSentences, punctuationKey, "punctuation", c.settings.Values().Punctuation)
	add(board.ChooseSentences, numbersKey, "numbers", c.settings.Values().Numbers)
	add(board.ChooseStart, startOverKey, "start over", c.startOver)
	return widget.Flow(items, width)
}
