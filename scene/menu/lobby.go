package menu

import (
	"typelane/engine"
	"typelane/scene/lists"
	"typelane/scene/match"
	"typelane/scene/play"
	"typelane/scene/player"
	"typelane/scene/room"
	"typelane/scene/screen"
)

// Lobby seats the player in the room that they have opened, with their own screens of lists at hand.
func (open Screens) Lobby() engine.Scene {
	party, screens := open.Player.Party, lists.Screens(open)
	return party.Lobby(room.Desk{
		Check: func(choice match.Choice, done func(room.Check)) {
			party.Preview(choice, func(dealt player.Dealt) { done(checkOf(choice, dealt)) })
		},
		Lists: func(choice match.Choice, picked func(match.Source)) engine.Scene {
			party.Browse(choice)
			return screens.PickWordfile(func() engine.Transition {
				picked(party.Selected())
				return engine.Pop()
			})
		},
		Columns: func(choice match.Choice, left func()) engine.Scene {
			party.Browse(choice)
			return screens.Columns(choice.Words.Own, left)
		},
	})
}

func checkOf(choice match.Choice, dealt player.Dealt) room.Check {
	check := room.Check{HasColumns: dealt.Preview != nil, Failed: dealt.Err != nil}
	if check.Failed {
		check.Notes = []string{play.FailureText(dealt)}
		return check
	}
	briefing := play.BriefingOf(dealt)
	check.Notes, check.Columns = briefing.Notes, briefing.Columns
	if choice.IsQuiz() {
		check.Size = screen.Count(dealt.Game.Summary().Typing.Questions, "question", "questions")
	}
	return check
}
