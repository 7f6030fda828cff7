package game

import (
	"typelane/board/career"
	"typelane/board/learn"
	"typelane/board/syllabus"
	"typelane/wordfiles"
)

// Options are the settings that shape a game. Callers keep them within the ranges that the manual gives.
type Options struct {
	Pace                         string
	Misses, MinWords, MaxWords   int
	MinWordLength, MaxWordLength int // 0 is no limit
	Match, Submit                string
	Practice, Reverse, Once      bool

	PaceWPM int
	// A sprint lasts Seconds, or, when that is 0, Words.
	Words, Seconds int

	Speed                                    float64 // rows a second
	HitPoints, KillBonus, RowBonus           int
	Level, RowsInView, StartRows, TrackWidth int

	Rules Rules
	// Wave is the first wave under the arcade rules, or 0 to go by Setup.BestWave.
	Wave int

	// Punctuation gives a sprint on copied words sentences with capitals, and Numbers mixes numbers in.
	Punctuation, Numbers bool

	// Due asks only the cards that are due, and up to NewCards a day that were never asked.
	Due      bool
	NewCards int
	// Questions, unless it is 0, is the most that a quiz asks.
	Questions int

	// Layout names the player's keyboard layout. Emulate turns a QWERTY keyboard into it.
	Layout  string
	Emulate bool
	// Learned deals only the keys that Learn has taught, at the learner's speed.
	Learned bool
	// Ship names the one in which an arcade game begins, if the career has unlocked it.
	Ship string
	// StopOnError holds a sprint's cursor at a wrong key.
	StopOnError bool
}

// Form is a kind of passage.
type Form uint8

// The forms.
const (
	// Whole is typed from start to end in one run.
	Whole Form = iota
	// Book is typed a run at a time, from its bookmark. A run has the length that the options give.
	Book
	// Quotation is one of many from its source, and is typed whole. So is Code, which keeps its lines and indentation.
	Quotation
	Code
)

// Setup is everything that a new game is made from.
type Setup struct {
	Options
	Seed uint64
	// Source names the wordfile, passage or track in results and in the history.
	Source string
	// Variant is kept with the game, and comes back as Summary.Variant.
	Variant string
	// Provenance goes into the game's Spec, of which it has the paths, ByContent and Columns.
	Provenance Spec

	// Together tells that rivals play the same setup. The clock then starts at once, and a quiz shows no answer.
	Together bool

	// ASCII tells that the terminal can show nothing else.
	ASCII bool

	List *wordfiles.List
	// Wordfile is the name or the path by which List can be found again, if it can. A path has a slash.
	Wordfile string
	// Drill, if set, replaces List: the entries missed there are asked until each has been answered.
	Drill *Typing
	// Revise deals only the cards that were reviewed today.
	Revise bool
	// Passage, if not empty, replaces List in a mode that uses one.
	Passage string
	// FlatPassage, if set, is the passage on one line and with its markup. Its fingerprint names the passage in records.
	FlatPassage string
	// Form tells what kind of text the passage is, and Credit where it is from.
	Form   Form
	Credit string
	// Track is the text of a track file, TrackFile its name in errors, and TrackName that in results.
	Track, TrackFile, TrackName string

	// Bookmark, if set, returns the last Bookmark.Place of a book, or 0.
	Bookmark func(text string) int

	// Progress is the player's in Learn, on their layout, and Common has everyday words of the layout's language. Both are
	// set for Learn, and for Learned.
	Progress syllabus.Progress
	Common   *wordfiles.List
	// LearnerWPM, unless it is 0, is the speed that an arcade game starts at. A Skirmish is won after one wave and a boss.
	LearnerWPM int
	Skirmish   bool

	// Career is the player's in the arcade games, and WeakKeys has their weakest letters first. Both are left out of a game
	// that must be the same for everybody.
	Career   career.Deeds
	WeakKeys string
	Outfit   Outfit

	// Date is the local calendar's, in days from 1970-01-01. It alone decides a daily run.
	Date int

	// Memory and Today guide practice.
	Memory learn.Memory
	Today  int
	// FindGhost, if set, returns the player's best run on a Summary.Course.
	FindGhost func(course string) Ghost
	// BestWave, if set, returns the best Summary.Wave of the player's recent games of a kind in this mode, or 0.
	BestWave func(source, pace, length string) int
}

// An Outfit names what an arcade game begins with. The zero value is the first place, and no upgrade.
type Outfit struct {
	Place    string
	Upgrades []string
}
