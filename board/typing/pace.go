package typing

// SteadyPace never speeds up, so it is always played under the classic rules.
const SteadyPace = "steady"

// Paces lists the values of the pace option.
func Paces() []string { return []string{"gentle", "normal", "fast", SteadyPace} }
