package game

import (
	"slices"

	"typelane/wordfiles"
)

// Format is how a game deals its entries, and so how it ends.
type Format string

// The formats.
const (
	// Survival deals until the player is out.
	Survival Format = "survival"
	// Sprint deals for some words or some seconds.
	Sprint Format = "sprint"
	// Text deals the words of a passage, in order.
	Text Format = "text"
	// Drill deals what another game missed, until each has been answered. Cards does that with the cards that are due.
	Drill Format = "drill"
	Cards Format = "cards"
	// Quiz deals each entry once, and no miss ends it.
	Quiz Format = "quiz"
	// Lesson deals whatever the touch-typing course has next.
	Lesson Format = "lesson"
)

// Formats lists the formats.
func Formats() []Format { return []Format{Survival, Sprint, Text, Drill, Cards, Quiz, Lesson} }

// Finite reports whether the game ends when its deck has been dealt.
func (f Format) Finite() bool { return f != Survival && f != Sprint }

// UntilAnswered reports whether a missed entry comes back until it is answered.
func (f Format) UntilAnswered() bool { return f == Drill || f == Cards }

// Rules is a set of rules for scoring and for how a game gets harder.
type Rules string

// The sets of rules. The zero value acts as Classic.
const (
	Arcade  Rules = "arcade"
	Classic Rules = "classic"
)

// Spec says which game is played. It is kept in the save, so nothing need be worked out from how a game is named.
type Spec struct {
	Mode   string `json:"mode"`
	Format Format `json:"format"`
	Rules  Rules  `json:"rules"`
	// List is the name of the wordfile or the passage, and Track that of the track.
	List  string `json:"list,omitempty"`
	Track string `json:"track,omitempty"`
	// Reversed tells that the list's answers are asked as prompts.
	Reversed bool `json:"reversed,omitempty"`
	// Revision tells that only the cards which were reviewed that day are dealt.
	Revision bool `json:"revision,omitempty"`
	// Date is that of a daily run, as in Setup.
	Date int `json:"date,omitempty"`
	// ListPath and TrackPath are set for a file that was given as a path, and ByContent for a list or a text that is known
	// only by its fingerprint. With none of them, the names are those of listed files.
	ListPath  string `json:"listPath,omitempty"`
	TrackPath string `json:"trackPath,omitempty"`
	ByContent bool   `json:"byContent,omitempty"`
	// Options has those of the mode's options that were not standard, by their keys in the configuration.
	Options map[string]string `json:"options,omitempty"`
	// Columns are the ones that the player chose.
	Columns Columns `json:"columns,omitzero"`
	// Reading spells out how the wordfile was read. It is nil if there is no file.
	Reading *wordfiles.Options `json:"-"`
}

// Columns are the columns of a list's prompts and answers, counted from 1. The zero value leaves them to the reader.
type Columns struct {
	Prompt  int   `json:"prompt,omitempty"`
	Answers []int `json:"answers,omitempty"`
}

// SameSide reports whether two games show the same part of a list's rows as their prompts.
func (s Spec) SameSide(other Spec) bool {
	return s.Reversed == other.Reversed && s.Columns.Prompt == other.Columns.Prompt && slices.Equal(s.Columns.Answers, other.Columns.Answers)
}

// FormatOf returns the format of the game that a mode makes of a setup.
func (m Mode) FormatOf(setup *Setup) Format {
	switch {
	case !m.Takes(Wordfile), m.Format == Lesson, m.Format == Cards, m.Format == Quiz:
	case setup.Drill != nil:
		return Drill
	case setup.Passage != "" && m.Takes(Passage):
		return Text
	case setup.Once:
		return Quiz
	case setup.Due:
		return Cards
	}
	return m.Format
}
