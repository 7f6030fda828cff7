package game

import (
	"encoding/json"
	"fmt"

	"typelane/board/career"
	"typelane/board/learn"
	"typelane/board/syllabus"
	"typelane/wordfiles"
	"typelane/wordfiles/marking"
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

// Summary is the state of a game in figures.
type Summary struct {
	Spec   Spec
	Source string
	// Pace and Length tell apart games whose scores cannot be compared. Either may be empty. They are stored as
	// keys, and so is Course, so their wording cannot change.
	Pace, Length string
	// Variant names whatever else does. It is empty for a standard game.
	Variant string
	// Edition is that of the rules, where results of an earlier one are ranked apart. It is otherwise 0.
	Edition int
	// Verdict says how the game ended, and Won whether that was a success.
	Verdict string
	Won     bool
	Score   int
	Ticks   int
	// Figures are the mode's own results.
	Figures []Figure
	// Typing is nil for a mode in which nothing is typed.
	Typing *Typing
	// Course names what was raced, if this run could become a ghost.
	Course string
	Ghost  Ghost
	// Wave is the wave that counts for the player, or 0 in a game without waves. It earns a Rank, and NextRank is a
	// sentence on what the next one needs.
	Wave           int
	Rank, NextRank string
	// LastWave is the wave that the game ended in, whether that counts or not.
	LastWave int
	// ScoresSpeed tells that the score is ten times the WPM.
	ScoresSpeed bool
	// Bookmark is where the next run of a book begins.
	Bookmark Bookmark
	// StartsOver tells that this run began its book again, wherever the bookmark was.
	StartsOver bool
	// WalkedAway tells that a run which is scored by its speed was Idle, so that it can set no record.
	WalkedAway bool
	// Outcome is what a game of Learn does for the player, if it ends now.
	Outcome *syllabus.Outcome
	// Voyage is set for an arcade game of Fly or Fall.
	Voyage *Voyage
	// Recap is set for a game of Cards.
	Recap *Recap
}

// Recap is what a game of Cards has done so far.
type Recap struct {
	// Learnt has the new cards that are done.
	Learnt []wordfiles.Entry
	// Almost counts the answers that were nearly right, and Left the cards that are not done.
	Almost, Left int
}

// Kind returns the words by which the game is recorded.
func (s Summary) Kind() Kind {
	return Kind{s.Spec.Mode, s.Source, s.Pace, s.Length, s.Variant, s.Edition}
}

// Bookmark is a place in a book. Text is the book's fingerprint, or empty for any other game.
type Bookmark struct {
	Text  string `json:"text"`
	Place int    `json:"place"`
	// From is where the run began that ended at Place, and Anchor is the text there. With the name in Source, they find
	// the place again once the book has been edited.
	Source string `json:"source,omitempty"`
	From   int    `json:"from,omitempty"`
	Anchor string `json:"anchor,omitempty"`
}

// BookFingerprint tells a book from others, in bookmarks and in the names of courses.
func BookFingerprint(book string) string { return fmt.Sprintf("%s-%x", Fingerprint(book), len(book)) }

// Figure is a labelled result.
type Figure struct{ Label, Value string }

// Typing measures how the player typed.
type Typing struct {
	WPM, RawWPM, Accuracy, Consistency float64
	// Speeds has the WPM of each second of play, and Errors its wrong keys.
	Speeds, Errors []int
	Keys           learn.Keys
	Missed         []wordfiles.Entry
	// Of the prompts Asked, Right were answered without a hint and Hinted with one.
	Asked, Right, Hinted, WrongTries int
	// Questions is the size of the whole quiz, however far the player has come. It is 0 for any other game.
	Questions int
	// Answers has the questions of a quiz that the player has seen.
	Answers []Answer
	// Pasted tells that text arrived faster than anyone types, so the game can set no record.
	Pasted bool
	// Idle tells that the clock ran on without the player, so the speed is not theirs.
	Idle bool

	// Origin lets a drill ask the missed entries in the same way.
	Origin Origin
}

// OutOf is what Right is a mark out of: the whole of a quiz, or else the prompts so far.
func (t *Typing) OutOf() int { return max(t.Questions, t.Asked) }

// Origin is what a game remembers of its wordfile.
type Origin struct {
	// Topic and Cards go into each learn.Evidence.
	Topic string `json:"topic"`
	Cards int    `json:"cards"`
	// Marking says whether the parts of an answer count alone.
	Marking marking.Style `json:"marking,omitempty"`
	// File is Setup.Wordfile.
	File string `json:"file,omitempty"`
}

// UnmarshalJSON also reads the key "glosses", which saves had before they named a style of marking.
func (o *Origin) UnmarshalJSON(data []byte) error {
	type fields Origin
	stored := struct {
		*fields
		Glosses bool `json:"glosses"`
	}{fields: (*fields)(o)}
	err := json.Unmarshal(data, &stored)
	if stored.Glosses {
		o.Marking = marking.ByPrompt
	}
	return err
}
