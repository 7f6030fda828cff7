package arcade

import (
	"typelane/board/game"
	"typelane/board/typing"
)

// Space is the shape of a mode's board. A word has its place across the board in Row, and in Along how much of
// typing.Whole it has travelled.
type Space interface {
	// Places is the number of places across that a word of some width can take.
	Places(width int) int
	// SharePath reports whether two words could touch as one passes the other. Roomy leaves space for their ships too.
	SharePath(a, b Spot, roomy bool) bool
	// Leads reports whether a word is clear ahead of another on its path.
	Leads(ahead, behind Spot, roomy bool) bool
	// Mounts lists where a boss carries its prompts.
	Mounts() []Mount
	// Wording names the mode's danger in the briefing and the results.
	Wording(g *Game) Wording
	NewView(g *Game) game.View
}

// Spot is the room that a word takes at some moment.
type Spot struct{ Row, Along, Width int }

func spotAfter(w *typing.Word, beats int) Spot { return Spot{w.Row, w.Along + beats*w.Speed, w.Width} }

// Mount is the place of a boss's prompt: Across in thousandths of the board, and Setback behind the boss's front.
type Mount struct{ Across, Setback int }

// Wording is a mode's own words for the rules.
type Wording struct {
	// Deadline ends "Type each word", End says when the game is over, and Verdict that it is.
	Deadline, End, Verdict string
}

// place finds the free place that is nearest to some thousandths of the way across, and reports whether there is one.
// A word that may roam takes a far place with room for its ship before a tight one nearby.
func (l launcher) place(w *typing.Word, across int, roam bool) bool {
	places := l.space.Places(w.Width)
	wanted := min(max(across*places/1000, 0), places-1)
	for _, roomy := range [...]bool{roam, false} {
		for distance := range places {
			for _, row := range [...]int{wanted - distance, wanted + distance} {
				w.Row = row
				if game.Within(row, 0, places-1) && l.staysClear(w, roomy) {
					return true
				}
			}
		}
	}
	return false
}

// staysClear reports whether a word will never touch another. All words move by the same beats, so it is enough to look
// at now and at the moment when the first of a pair arrives.
func (l launcher) staysClear(w *typing.Word, roomy bool) bool {
	for i := range l.Words {
		ahead, behind := &l.Words[i], w
		if !l.space.SharePath(spotAfter(ahead, 0), spotAfter(behind, 0), roomy) {
			continue
		}
		if ahead.Along < behind.Along {
			ahead, behind = behind, ahead
		}
		beats := min(beatsLeft(ahead), beatsLeft(behind))
		if !l.space.Leads(spotAfter(ahead, 0), spotAfter(behind, 0), roomy) ||
			!l.space.Leads(spotAfter(ahead, beats), spotAfter(behind, beats), roomy) {
			return false
		}
	}
	return true
}

func beatsLeft(w *typing.Word) int { return (typing.Whole - 1 - w.Along) / max(w.Speed, 1) }
