package config

import (
	"slices"
	"sync"

	"typelane/board"
	"typelane/board/arcade"
	"typelane/board/career"
	"typelane/board/game"
	"typelane/board/keyboard"
	"typelane/board/race"
	"typelane/board/sprint"
	"typelane/board/track"
	"typelane/board/typing"
	"typelane/engine"
	"typelane/engine/theme"
	"typelane/wordfiles/marking"
)

// Values holds a value for every option.
type Values struct {
	game.Options
	Mode, Wordfile, TrackName, Player, Theme string
	Effects                                  string
}

// Options lists every option, by its group.
func Options() []Option { return slices.Clone(table()) }

var table = sync.OnceValue(func() []Option {
	return slices.Concat(
		group("Fly and Fall",
			Option{Key: "pace", Flag: "pace", Label: "Pace", Help: "how fast Fly, Fall and Drive start and speed up; steady never speeds up",
				Choices: typing.Paces()}.text(func(v *Values) *string { return &v.Pace }),
			Option{Key: "rules", Flag: "rules", Label: "Rules", Help: "arcade has waves, bosses and prizes, and a Race that speeds up; classic has none",
				Choices: []string{string(game.Arcade), string(game.Classic)}}.text(func(v *Values) *string { return (*string)(&v.Rules) }).usedBy(hasRules),
			Option{Key: "wave", Flag: "wave", Label: "First wave", Help: "start an arcade game at this wave, not a little below your best"}.limit(arcade.MaxStartWave, func(v *Values) *int { return &v.Wave }).usedBy(hasWaves),
			Option{Key: "ship", Flag: "ship", Label: "Ship", Help: "begin an arcade game in this ship, once a feat has unlocked it",
				Choices: ships()}.text(func(v *Values) *string { return &v.Ship }).usedBy(hasWaves),
			Option{Key: "misses", Flag: "misses", Label: "Misses", Help: "the misses that end a game of Fly"}.whole(1, 100000, func(v *Values) *int { return &v.Misses }),
			Option{Key: "minWords", Flag: "min-words", Label: "Min words", Help: "the fewest words on the board in Fly, and in arcade Fall"}.whole(0, typing.MaxWords, func(v *Values) *int { return &v.MinWords }),
			Option{Key: "maxWords", Flag: "max-words", Label: "Max words", Help: "the most words on the board"}.whole(1, typing.MaxWords, func(v *Values) *int { return &v.MaxWords }),
		),
		group("Look",
			Option{Key: "theme", Flag: "theme", Label: "Theme", Help: "the colours; auto is night where the terminal can show it, and else terminal",
				Choices: themes()}.text(func(v *Values) *string { return &v.Theme }),
			Option{Key: "effects", Flag: "effects", Label: "Effects", Help: "with calm, nothing moves but the words and short bursts",
				Choices: board.Effects()}.text(func(v *Values) *string { return &v.Effects }),
		),
		group("Words",
			Option{Key: "wordfile", Flag: "wordfile", Label: "Wordfile", Help: "the wordfile, " + byName()}.text(func(v *Values) *string { return &v.Wordfile }).usedBy(takesWords),
			Option{Key: "practice", Flag: "practice", Label: "Practice", Help: "deal your weak keys, or the cards that are due"}.toggle(func(v *Values) *bool { return &v.Practice }),
			Option{Key: "due", Flag: "due", Label: "Due", Help: "ask only the cards that are due and some new ones, and then end"}.toggle(func(v *Values) *bool { return &v.Due }).usedBy(dealsAnyFormat),
			Option{Key: "newCards", Flag: "new-cards", Label: "New cards", Help: "the most new cards of a list in one day"}.whole(0, sprint.MaxWords, func(v *Values) *int { return &v.NewCards }).usedBy(dealsCards),
			Option{Key: "reverse", Flag: "reverse", Label: "Reverse", Help: "swap each prompt with its first answer"}.toggle(func(v *Values) *bool { return &v.Reverse }).usedBy(asksCards),
			Option{Key: "once", Flag: "once", Label: "Quiz", Help: "deal every entry once and then end"}.toggle(func(v *Values) *bool { return &v.Once }).usedBy(dealsAnyFormat),
			Option{Key: "match", Flag: "match", Label: "Match", Help: "how answers are compared; auto ignores case in hidden answers only",
				Choices: marking.Matches()}.text(func(v *Values) *string { return &v.Match }),
			Option{Key: "submit", Flag: "submit", Label: "Submit", Help: "whether a finished word clears by itself or waits for Enter",
				Choices: []string{"auto", "enter"}}.text(func(v *Values) *string { return &v.Submit }).usedBy(dealsAnyFormat),
			Option{Key: "minWordLength", Flag: "min-word-length", Label: "Min word length", Help: "leave out entries with a shorter answer"}.limit(1000, func(v *Values) *int { return &v.MinWordLength }).usedBy(asksCards),
			Option{Key: "maxWordLength", Flag: "max-word-length", Label: "Max word length", Help: "leave out entries with only longer answers"}.limit(1000, func(v *Values) *int { return &v.MaxWordLength }).usedBy(asksCards),
		),
		group("Sprint",
			Option{Key: "sprintWords", Flag: "words", Label: "Sprint words", Help: "the length of a sprint that is not timed, or of a quiz"}.whole(1, sprint.MaxWords, func(v *Values) *int { return &v.Words }).usedBy(givesQuizzes),
			Option{Key: "sprintSeconds", Flag: "seconds", Label: "Sprint seconds", Help: "make a sprint last this long instead"}.limit(sprint.MaxSeconds, func(v *Values) *int { return &v.Seconds }).usedBy(sprints),
			Option{Key: "punctuation", Flag: "punctuation", Label: "Punctuation", Help: "make sentences of a sprint's words, with capitals"}.toggle(func(v *Values) *bool { return &v.Punctuation }),
			Option{Key: "numbers", Flag: "numbers", Label: "Numbers", Help: "mix numbers into a sprint's words"}.toggle(func(v *Values) *bool { return &v.Numbers }),
			Option{Key: "paceWpm", Flag: "pace-wpm", Label: "Pace car WPM", Help: "the speed of the pace car in Sprint; with none, your recent speed"}.whole(1, sprint.MaxPaceWPM, func(v *Values) *int { return &v.PaceWPM }).usedBy(sprints),
			Option{Key: "stopOnError", Flag: "stop-on-error", Label: "Stop on error", Help: "a wrong key holds the cursor in Sprint"}.toggle(func(v *Values) *bool { return &v.StopOnError }),
		),
		group("Learn",
			Option{Key: "layout", Flag: "layout", Label: "Layout", Help: "the keyboard layout that Learn teaches and the heat map shows",
				Choices: keyboard.Names()}.text(func(v *Values) *string { return &v.Layout }).usedBy(isTyped),
			Option{Key: "emulate", Flag: "emulate", Label: "Emulate", Help: "in games, turn a US QWERTY keyboard into that layout"}.toggle(func(v *Values) *bool { return &v.Emulate }).usedBy(isTyped),
			Option{Key: "learned", Flag: "learned", Label: "Learned keys", Help: "deal only the keys that Learn has taught, at your speed"}.toggle(func(v *Values) *bool { return &v.Learned }),
		),
		group("Race and Drive",
			Option{Key: "trackName", Flag: "track-name", Short: "t", Label: "Track name", Help: "the track, " + byName()}.text(func(v *Values) *string { return &v.TrackName }).usedBy(takesTrack),
			Option{Key: "trackWidth", Flag: "track-width", Short: "w", Label: "Track width", Help: "the cells in a row"}.whole(1, track.MaxWidth, func(v *Values) *int { return &v.TrackWidth }),
			Option{Key: "trackDifficultyLevel", Flag: "track-difficulty-level", Short: "d", Label: "Track difficulty",
				Help: "the level at which a track starts; 0 is open, the width is one corridor"}.level(func(v *Values) *int { return &v.Level }),
			Option{Key: "trackPieceCapacity", Flag: "track-piece-capacity", Short: "p", Label: "Track rows in view", Help: "how far ahead the runner sees"}.whole(1, race.MaxRowsInView, func(v *Values) *int { return &v.RowsInView }),
			Option{Key: "trackStartPartLength", Flag: "track-start-part-length", Short: "l", Label: "Track start length", Help: "the rows of the opening corridor"}.whole(0, track.MaxStartLength, func(v *Values) *int { return &v.StartRows }),
			Option{Key: "characterProgressSpeed", Flag: "character-progress-speed", Short: "s", Label: "Runner speed", Help: "rows a second in Race"}.decimal(0.01, engine.TicksPerSecond, func(v *Values) *float64 { return &v.Speed }).usedBy(isSteered),
			Option{Key: "characterHitPoints", Flag: "character-hit-points", Label: "Hit points", Help: "the hits that end a race"}.whole(1, 100000, func(v *Values) *int { return &v.HitPoints }),
			Option{Key: "enemyKillingScoreBonus", Flag: "enemy-killing-score-bonus", Short: "k", Label: "Kill bonus", Help: "the points for an enemy"}.whole(0, race.MaxBonus, func(v *Values) *int { return &v.KillBonus }),
			Option{Key: "rowCrossingScoreBonus", Flag: "row-crossing-score-bonus", Short: "r", Label: "Row bonus", Help: "the points for a row"}.whole(0, race.MaxBonus, func(v *Values) *int { return &v.RowBonus }),
		),
		group("General",
			Option{Key: "player", Flag: "player", Label: "Player", Help: "whose results, practice and ghosts these are"}.person(func(v *Values) *string { return &v.Player }),
			Option{Key: "mode", Flag: "mode", Label: "Mode", Help: "the mode that Start plays",
				Choices: board.ModeNames()}.text(func(v *Values) *string { return &v.Mode }),
		),
	)
})

func group(name string, options ...Option) []Option {
	for i := range options {
		options[i].Group = name
	}
	return options
}

func ships() (names []string) {
	for _, ship := range career.Ships() {
		names = append(names, ship.Name)
	}
	return names
}

// themes lists the default and the two that it is like, and then the engine's others.
func themes() []string {
	first := []string{"auto", "night", "day"}
	return slices.Concat(first, slices.DeleteFunc(theme.Names(), func(name string) bool { return slices.Contains(first, name) }))
}
