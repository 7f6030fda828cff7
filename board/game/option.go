package game

import (
	"cmp"
	"strconv"
)

// An Option is one of the Options that sets a game apart from a standard one of its mode.
type Option struct {
	// Key is its key in the configuration.
	Key string
	// label begins its trait in a stored variant, so neither that nor the standard can ever change.
	label, standard string
	value           func(*Options) string
}

const on, off = "on", "off"

// GentlePace is the slowest value of PaceOption that still rises.
const GentlePace = "gentle"

func number(key, label string, standard int, value func(*Options) int) Option {
	return Option{key, label, strconv.Itoa(standard), func(o *Options) string { return strconv.Itoa(value(o)) }}
}

func toggle(key string, value func(*Options) bool) Option {
	return Option{key, key, off, func(o *Options) string {
		if value(o) {
			return on
		}
		return off
	}}
}

// The options that set games apart.
var (
	PaceOption          = Option{"pace", "", "normal", func(o *Options) string { return o.Pace }}
	MatchOption         = Option{"match", "match", "auto", func(o *Options) string { return o.Match }}
	PracticeOption      = toggle("practice", func(o *Options) bool { return o.Practice })
	LearnedOption       = toggle("learned", func(o *Options) bool { return o.Learned })
	PunctuationOption   = toggle("punctuation", func(o *Options) bool { return o.Punctuation })
	NumbersOption       = toggle("numbers", func(o *Options) bool { return o.Numbers })
	StopOnErrorOption   = Option{"stopOnError", "stop on error", off, toggle("", func(o *Options) bool { return o.StopOnError }).value}
	MinWordLengthOption = number("minWordLength", "min word length", 0, func(o *Options) int { return o.MinWordLength })
	MaxWordLengthOption = number("maxWordLength", "max word length", 0, func(o *Options) int { return o.MaxWordLength })
	MinWordsOption      = number("minWords", "min words", 3, func(o *Options) int { return o.MinWords })
	MaxWordsOption      = number("maxWords", "max words", 20, func(o *Options) int { return o.MaxWords })
	MissesOption        = number("misses", "misses", 10, func(o *Options) int { return o.Misses })
	TrackWidthOption    = number("trackWidth", "track width", 5, func(o *Options) int { return o.TrackWidth })
	DifficultyOption    = number("trackDifficultyLevel", "track difficulty", 2, func(o *Options) int { return o.Level })
	StartLengthOption   = number("trackStartPartLength", "track start length", 3, func(o *Options) int { return o.StartRows })
	HitPointsOption     = number("characterHitPoints", "hit points", 3, func(o *Options) int { return o.HitPoints })
	RowsInViewOption    = number("trackPieceCapacity", "track rows in view", 10, func(o *Options) int { return o.RowsInView })
	KillBonusOption     = number("enemyKillingScoreBonus", "kill bonus", 10, func(o *Options) int { return o.KillBonus })
	RowBonusOption      = number("rowCrossingScoreBonus", "row bonus", 1, func(o *Options) int { return o.RowBonus })
)

// ValueIn returns the value that the option has in a spec, as the configuration spells it.
func (o Option) ValueIn(spec Spec) string { return cmp.Or(spec.Options[o.Key], o.standard) }

// IsOn reports whether a spec has the option switched on.
func (o Option) IsOn(spec Spec) bool { return o.ValueIn(spec) == on }

// Is reports whether two options are the same one.
func (o Option) Is(other Option) bool { return o.Key == other.Key }

// ValueOf returns the option's value among some options.
func (o Option) ValueOf(options *Options) string { return o.value(options) }

// OptionsOf returns the values of the mode's options that are not standard, by their keys.
func (m Mode) OptionsOf(options *Options) map[string]string {
	var values map[string]string
	for _, option := range m.Options {
		if value := option.value(options); value != option.standard {
			if values == nil {
				values = map[string]string{}
			}
			values[option.Key] = value
		}
	}
	return values
}

// TraitsOf names those of some options that are not standard.
func TraitsOf(options *Options, named ...Option) (traits Traits) {
	for _, option := range named {
		switch value := option.value(options); value {
		case option.standard:
		case on:
			traits = append(traits, option.label)
		default:
			traits = append(traits, option.label+" "+value)
		}
	}
	return traits
}
