package game

// Group is a heading in the list of modes.
type Group uint8

// The groups, in the order of that list.
const (
	Shooters Group = iota
	Races
	Study
)

// Title is the group's heading.
func (g Group) Title() string { return [...]string{"Shooters", "Races", "Study"}[g] }
