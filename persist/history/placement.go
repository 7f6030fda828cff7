package history

// Placement is how a game compares with the player's others of its kind.
type Placement struct {
	// Place counts from 1, among Games.
	Place, Games int
	// Best is the best score of the other games.
	Best int
}

// Rank reads the whole history to find the placement of a game, which need not be in it. A game that is not Ranked has
// the zero placement. The warning is that of Scan.
func Rank(path string, game Record) (placement Placement, warning string, err error) {
	placement = Placement{Place: 1, Games: 1}
	warning, err = Scan(path, func(other Record) {
		if other.ID == game.ID || other.Kind() != game.Kind() || other.Player != game.Player || !other.Ranked() {
			return
		}
		placement.Games++
		placement.Best = max(placement.Best, other.Score)
		if other.Score >= game.Score {
			placement.Place++
		}
	})
	if err != nil || !game.Ranked() {
		placement = Placement{}
	}
	return placement, warning, err
}
