package config

import (
	"slices"

	"typelane/board"
	"typelane/board/game"
)

// usedBy declares which modes read an option, besides those that have it among their game.Mode.Options.
func (o Option) usedBy(test func(game.Mode) bool) Option {
	o.used = test
	return o
}

func takesWords(mode game.Mode) bool { return mode.Takes(game.Wordfile) }
func takesTrack(mode game.Mode) bool { return mode.Takes(game.Track) }
func hasRules(mode game.Mode) bool   { return mode.HasArcadeRules }
func hasWaves(mode game.Mode) bool   { return mode.HasArcadeRules && takesWords(mode) }
func sprints(mode game.Mode) bool    { return mode.Format == game.Sprint }
func isTyped(mode game.Mode) bool    { return mode.Keys == game.TypingKeys }
func isSteered(mode game.Mode) bool  { return mode.Keys == game.RaceKeys }

// dealsAnyFormat reports whether the options can make a mode's game a quiz, or one of the due cards.
func dealsAnyFormat(mode game.Mode) bool { return givesQuizzes(mode) && mode.Format != game.Quiz }

func givesQuizzes(mode game.Mode) bool { return takesWords(mode) && !mode.Solo }

func dealsCards(mode game.Mode) bool { return dealsAnyFormat(mode) || mode.Format == game.Cards }

func asksCards(mode game.Mode) bool { return dealsCards(mode) || mode.Format == game.Quiz }

// IsQuiz reports whether the options make the next game a quiz.
func (v Values) IsQuiz() bool { return v.Once || v.Mode == board.QuizMode }

// shapes reports whether the option changes the games of a mode.
func (o Option) shapes(mode game.Mode) bool {
	return o.used != nil && o.used(mode) || slices.ContainsFunc(mode.Options, func(own game.Option) bool { return own.Key == o.Key })
}

// modesShaped counts the modes whose games the option changes.
func (o Option) modesShaped() (count int) {
	for _, mode := range board.Modes() {
		if o.shapes(mode) {
			count++
		}
	}
	return count
}

// OptionsFor divides the options into a mode's own, the general ones such as the theme, and those of other modes only.
// Its own are grouped under its title, and begin with the group that is the most particular to it.
func OptionsFor(mode game.Mode) (own, general, others []Option) {
	fewestModes := map[string]int{}
	for _, option := range table() {
		switch count := option.modesShaped(); {
		case option.shapes(mode):
			own = append(own, option)
			if fewest, seen := fewestModes[option.Group]; !seen || count < fewest {
				fewestModes[option.Group] = count
			}
		case count == 0:
			general = append(general, option)
		default:
			others = append(others, option)
		}
	}
	slices.SortStableFunc(own, func(a, b Option) int { return fewestModes[a.Group] - fewestModes[b.Group] })
	return group(mode.Title, own...), general, others
}

// quizKeys are those of the options that change what a quiz asks, or how it is marked.
var quizKeys = []string{"pace", "minWords", "maxWords", "reverse", "due", "newCards", "match", "submit", "minWordLength", "maxWordLength"}

// StoredForQuiz returns the label and the value of each option in the file that changes a quiz of a mode.
func (c *Config) StoredForQuiz(mode game.Mode) (named []string) {
	for _, option := range table() {
		value := option.Value(c.Values)
		counts := slices.Contains(quizKeys, option.Key) && value != option.Value(c.defaults) || option.Key == "sprintWords" && c.Questions > 0
		applies := option.shapes(mode) || c.Once && (option.Key == "due" || option.Key == "newCards")
		if counts && applies && !c.FromFlag(option.Key) {
			named = append(named, option.Label+" "+value)
		}
	}
	return named
}
