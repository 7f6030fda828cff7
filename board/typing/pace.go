package typing

import "typelane/board/game"

// SteadyPace never speeds up, so it is always played under the classic rules.
const SteadyPace = "steady"

// Paces lists the values of the pace option.
func Paces() []string { return []string{game.GentlePace, "normal", "fast", SteadyPace} }
