// Package tutor is Learn, the mode that teaches touch typing. Each of its games is whatever the course has next: a
// lesson, a placement or a battle.
package tutor

import (
	"encoding/json"
	"errors"
	"iter"
	"slices"
	"strings"

	"typelane/board/deck"
	"typelane/board/game"
	"typelane/board/keyboard"
	"typelane/board/syllabus"
	"typelane/wordfiles"
)

// Name is the mode's.
const Name = "learn"

// Mode describes Learn.
var Mode = game.Mode{
	Name: Name, Title: "Learn", About: "Learn to touch-type, a few keys at a time.",
	Keys: game.TypingKeys, From: game.Wordfile, Format: game.Lesson, Solo: true, Compact: true,
	Group:   game.Study,
	Start:   start,
	Restore: restore,
	Still:   still,
	Variant: func(setup *game.Setup) game.Traits { return game.Traits{learnerOf(setup).Layout} },
}

func learnerOf(setup *game.Setup) syllabus.Learner {
	return syllabus.Learner{Layout: keyboard.Named(setup.Layout).Name, Emulated: setup.Emulate, Progress: setup.Progress}
}

func start(setup game.Setup) (game.Game, string, error) {
	course := learnerOf(&setup).Open()
	if setup.ASCII && strings.ContainsFunc(course.Progress.Taught, func(r rune) bool { return r > '~' }) {
		return nil, "", errors.New("this locale shows only ASCII, and the course has other letters; set LANG (or LC_ALL) to C.UTF-8")
	}
	if course.Progress.Next() == syllabus.Battle {
		return startBattle(setup, course)
	}
	return startLesson(setup, course)
}

func restore(state []byte, material string) (game.Game, error) {
	var saved struct {
		Learner syllabus.Learner `json:"learner"`
	}
	if err := json.Unmarshal(state, &saved); err != nil {
		return nil, err
	}
	if !saved.Learner.Progress.Valid() || !slices.Contains(keyboard.Names(), saved.Learner.Layout) {
		return nil, game.ErrImpossible
	}
	course := saved.Learner.Open()
	if course.Progress.Next() == syllabus.Battle {
		return restoreBattle(state, material, course)
	}
	return restoreLesson(state, material, course)
}

// writerFor returns a writer of the setup's list. Where that has few words for the taught letters, the common words of
// the layout's language join them. Answers are never used, since they are hidden.
func writerFor(course syllabus.Course, setup *game.Setup) *syllabus.Writer {
	const enough = 200
	wordsOf := func(lists ...*wordfiles.List) iter.Seq[string] {
		return func(yield func(string) bool) {
			for _, list := range lists {
				for word := range strings.FieldsSeq(strings.Join(list.Prompts(), " ")) {
					if !yield(word) {
						return
					}
				}
			}
		}
	}
	own := course.NewWriter(wordsOf(setup.List), setup.Seed)
	if own.Words() >= enough || setup.Common == nil {
		return own
	}
	return course.NewWriter(wordsOf(setup.List, setup.Common), setup.Seed)
}

// Restrict changes a setup so that its game needs only the keys that the player has been taught, at their speed.
func Restrict(setup *game.Setup) error {
	const gentleBelowWPM = 30
	if setup.Progress.Games == 0 {
		return errors.New("no keys have been learned on this layout yet; play Learn first, or switch Learned off")
	}
	course := learnerOf(setup).Open()
	var entries []wordfiles.Entry
	for e := range setup.List.All() {
		if course.Allows(e.Answers[0]) && (!setup.Reverse || course.Allows(e.Prompt)) {
			entries = append(entries, e)
		}
	}
	// Cards cannot be made up, but words can.
	if deck.AllCopied(setup.List) && len(entries) < 30 {
		for _, word := range writerFor(course, setup).Vocabulary() {
			entries = append(entries, wordfiles.Entry{Prompt: word})
		}
	}
	if entries == nil {
		return errors.New(setup.Source + " has no card that can be typed with the keys learned so far")
	}
	list := wordfiles.NewList(slices.Values(entries), len(entries), false)
	list.Title, list.Marking, list.Reading = setup.List.Title, setup.List.Marking, setup.List.Reading
	setup.List, setup.LearnerWPM = list, max(course.Progress.WPM, 1)
	setup.Punctuation, setup.Numbers = false, false
	if setup.Pace == "normal" && course.Progress.WPM < gentleBelowWPM {
		setup.Pace = game.GentlePace
	}
	return nil
}
