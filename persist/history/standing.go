package history

// Standing is how a game compares with the player's others of its kind.
type Standing struct {
	// Place counts from 1, among Games.
	Place, Games int
	// Best is the best score of the other games.
	Best int
}

// Rank reads the whole history to find the standing of a game, which need not be in it. A game that is not Ranked has
// the zero standing. The warning is that of Scan.
func Rank(path string, game Record) (standing Standing, warning string, err error) {
	standing = Standing{Place: 1, Games: 1}
	warning, err = Scan(path, func(other Record) {
		if other.ID == game.ID || other.Kind() != game.Kind() || other.Player != game.Player || !other.Ranked() {
			return
		}
		standing.Games++
		standing.Best = max(standing.Best, other.Score)
		if other.Score >= game.Score {
			standing.Place++
		}
	})
	if err != nil || !game.Ranked() {
		standing = Standing{}
	}
	return standing, warning, err
}
