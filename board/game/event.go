package game

// EventKind tells what happened.
type EventKind uint8

// The kinds of event.
const (
	// Hit is a right key in a word that is copied. Amount is the columns of it that are typed.
	Hit EventKind = iota
	// Cleared is an answered prompt. Amount is its points.
	Cleared
	// Missed is a prompt that got away.
	Missed
	// Slipped is a mistake that the player can see.
	Slipped
	// Destroyed is a prompt that has gone without an answer or a miss. Amount is its points.
	Destroyed
	// Shielded is a miss that was forgiven.
	Shielded
	// PrizeWon and PrizeLost have the prize in Amount.
	PrizeWon
	PrizeLost
	// WaveCleared has its bonus in Amount, and the waves that were skipped in Variety.
	WaveCleared
	// BossDown has its bonus in Amount, and the index of its place in Variety.
	BossDown
	// Swung is a swing of the runner's blade. Amount is its side: -1 or 1.
	Swung
	// Killed is an enemy that was struck. Amount is its points.
	Killed
	// Crashed is a hit point lost.
	Crashed
	// NearMissed is a prompt that was answered just before a crash. Amount is its bonus.
	NearMissed
	// SpedUp is a rise in the speed that the game asks for.
	SpedUp
	// Thrown is a word that a streak has sent to a rival.
	Thrown
	// Upgraded is a new upgrade, and Fired one that a word has set off. Amount is its index among the ship's.
	Upgraded
	Fired
	// Deflected is an answer to a word that another guards.
	Deflected
	// Healed is a prompt that a boss has won back.
	Healed
	// Promoted is a rank that the player has never had. Amount is its index.
	Promoted

	EventKinds
)

// Event is something that has just happened in a game. Views turn events into effects, and the rules never read them.
type Event struct {
	Kind EventKind
	// Row, Along and Width tell where it happened, in the mode's own measure.
	Row, Along, Width int
	// Entry is the card that it happened to, if any.
	Entry  int
	Amount int
	// Variety is the kind of word that it happened to, if any.
	Variety int
	// ByOtherAnswer tells that a prompt was cleared with another text than its first answer.
	ByOtherAnswer bool
	// PaysStart tells that a wave's bonus includes the pay for the waves below the one that the game began at.
	PaysStart bool
}

// maxEvents is more than one tick or one command can cause, but for a board that is lost all at once.
const maxEvents = 32

// Events collects a game's events until they are taken. It allocates nothing, and is never saved.
type Events struct {
	waiting [maxEvents]Event
	count   int
}

// Report adds an event. Past the limit the newest replaces the last, which costs only an effect.
func (e *Events) Report(event Event) {
	e.count = min(e.count+1, maxEvents)
	e.waiting[e.count-1] = event
}

// TakeEvents returns the events since the last call. They are valid until the next Report.
func (e *Events) TakeEvents() []Event {
	taken := e.waiting[:e.count]
	e.count = 0
	return taken
}
