package tutor

import (
	"encoding/json"
	"slices"

	"typelane/board/fall"
	"typelane/board/fly"
	"typelane/board/game"
	"typelane/board/syllabus"
	"typelane/wordfiles"
)

// A battle is a skirmish of Fly or Fall on the taught keys: one wave, and then its boss.
type battle struct {
	game.Game
	course syllabus.Course
}

// battleMode takes turns, and starts with Fly, where one miss is not the end.
func battleMode(course syllabus.Course) game.Mode {
	if course.Progress.Battles%3 == 2 {
		return fall.Mode
	}
	return fly.Mode
}

func startBattle(setup game.Setup, course syllabus.Course) (game.Game, string, error) {
	var entries []wordfiles.Entry
	for _, word := range writerFor(course, &setup).Vocabulary() {
		entries = append(entries, wordfiles.Entry{Prompt: word})
	}
	// None of the player's options for other games may make a battle unfair.
	inner, material, err := battleMode(course).Start(game.Setup{
		Options: game.Options{Rules: game.Arcade, Pace: game.GentlePace, Misses: 5, MinWords: 2, MaxWords: 8, Match: "auto", Submit: "auto"},
		Seed:    setup.Seed, Source: setup.Source, ASCII: setup.ASCII, List: wordfiles.NewList(slices.Values(entries), len(entries), false),
		LearnerWPM: max(course.Progress.WPM, 1), Skirmish: true,
	})
	if err != nil {
		return nil, "", err
	}
	return &battle{inner, course}, material, nil
}

func (b *battle) Lender() game.Mode { return battleMode(b.course) }

type savedBattle struct {
	Learner syllabus.Learner `json:"learner"`
	Battle  json.RawMessage  `json:"battle"`
}

func (b *battle) Save() ([]byte, error) {
	state, err := b.Game.Save()
	if err != nil {
		return nil, err
	}
	return json.Marshal(savedBattle{b.course.Learner, state})
}

func restoreBattle(state []byte, material string, course syllabus.Course) (game.Game, error) {
	var saved savedBattle
	if err := json.Unmarshal(state, &saved); err != nil {
		return nil, err
	}
	inner, err := battleMode(course).Restore(saved.Battle, material)
	if err != nil {
		return nil, err
	}
	return &battle{inner, course}, nil
}

func (b *battle) Briefing() (rules, notes []string) {
	rules, notes = b.Game.Briefing()
	return append([]string{"A battle, on just the keys that you have earned!"}, rules...), notes
}

func (b *battle) Summary() game.Summary {
	summary := b.Game.Summary()
	summary.Spec.Format, summary.Pace, summary.Length = game.Lesson, "", string(syllabus.Battle)
	summary.Outcome = new(b.course.AfterBattle(summary.Won, summary.Typing.Asked-summary.Typing.Right))
	return summary
}
