package room

import (
	"slices"

	"typelane/board/game"
	"typelane/engine"
	"typelane/engine/ui"
	"typelane/scene/match"
)

// chooser is the part of the lobby in which the leader picks the next round. For the host it also checks the choice.
type chooser struct {
	*visitor
	// check is of the choice that was last checked. It is empty until the answer has come.
	check   Check
	checked checkKey
	// picked is called when a list has been picked, so that the next Enter can start the round.
	picked func()
}

// checkKey tells choices apart. A mode cannot be compared.
type checkKey struct {
	mode         string
	words, track match.Source
}

// checkOf returns what is known of a choice so far, and sends for the rest.
func (c *chooser) checkOf(choice match.Choice) Check {
	if key := (checkKey{choice.Mode.Name, choice.Words, choice.Track}); c.isHost() && key != c.checked {
		c.check, c.checked = Check{}, key
		c.host.Check(choice, func(check Check) {
			if c.checked == key {
				c.check = check
			}
		})
	}
	return c.check
}

// forgetCheck is for when the host may have changed a list, or how it is read.
func (c *chooser) forgetCheck() { c.checked = checkKey{} }

func (c *chooser) items(choice match.Choice) []item {
	offer := c.room.offer
	items := []item{
		button("Start", c.StartRound),
		setting("Mode", choice.Mode.Title, func(step int) {
			modes := offer.Modes()
			at := slices.IndexFunc(modes, func(mode game.Mode) bool { return mode.Name == choice.Mode.Name })
			c.Choose(func(next *match.Choice) { *next = offer.WithMode(*next, modes[wrapIndex(at, step, len(modes))]) })
		}),
	}
	if choice.Mode.Takes(game.Wordfile) {
		items = append(items, c.wordsItems(choice)...)
	}
	if choice.Mode.Takes(game.Track) {
		items = append(items, setting("Track", choice.Track.Name, func(step int) {
			c.Choose(func(next *match.Choice) { next.Track = cycle(offer.Tracks, next.Track, step) })
		}))
	}
	return items
}

// wordsItems give the host all of their lists, and a guest who leads only those on offer.
func (c *chooser) wordsItems(choice match.Choice) []item {
	pick := func(words match.Source) {
		c.Choose(func(next *match.Choice) { next.Words = words })
		c.picked()
	}
	if !c.isHost() {
		return []item{submenu("Words", choice.Words.Name, func() *picker {
			offered := c.room.offer.Words
			var names []string
			for _, words := range offered {
				names = append(names, words.Name)
			}
			p := newPicker("Words", names, func(i int) { pick(offered[i]) })
			p.list.MoveTo(slices.Index(offered, choice.Words))
			return p
		})}
	}
	items := []item{{Item: ui.Item{Label: "Words", Value: choice.Words.Name, Choose: func() engine.Transition {
		c.forgetCheck()
		return engine.Push(c.host.Lists(choice, pick))
	}}}}
	if !c.check.HasColumns {
		return items
	}
	return append(items, item{Item: ui.Item{Label: "Columns", Choose: func() engine.Transition {
		return engine.Push(c.host.Columns(choice, c.forgetCheck))
	}}})
}
