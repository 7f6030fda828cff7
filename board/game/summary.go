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

// A Voyage is what an arcade game has come through.
type Voyage struct {
	Stops    []Stop
	Upgrades []string
	// Deeds are those of this game alone.
	Deeds career.Deeds
}

// A Stop is a place of a voyage. Beaten tells that its boss was.
type Stop struct {
	Place  string
	Misses int
	Beaten bool
}
