package deck

import (
	"cmp"
	"fmt"
	"slices"

	"typelane/board/game"
	"typelane/wordfiles"
)

// Traits names what changes the words that are dealt, or how they are matched.
func Traits(setup *game.Setup) game.Traits {
	match := game.TraitsOf(&setup.Options, game.MatchOption)
	if setup.Passage != "" {
		return append(passageTraits(setup), match...)
	}
	unseen := func(e wordfiles.Entry) bool {
		if setup.Reverse && !e.Copied() {
			e.Prompt = e.Answers[0]
		}
		return !isASCII(cmp.Or(asASCII(e.Prompt, false), e.Prompt))
	}
	return slices.Concat(
		game.TraitsOf(&setup.Options, game.MinWordLengthOption, game.MaxWordLengthOption, game.LearnedOption), match, game.Trait(setup.Revise, "today's cards"),
		game.Trait(setup.Once && setup.Due, "due"), game.Trait(setup.Once && game.Within(setup.Questions, 1, setup.List.Len()-1), fmt.Sprint(setup.Questions, " questions")),
		game.Trait(setup.Practice && !setup.Once && !setup.Due, "practice"), game.Trait(setup.ASCII && anyEntry(setup.List, unseen), "ASCII only"))
}

// passageTraits lets the passages that are dealt from one source share their records.
func passageTraits(setup *game.Setup) game.Traits {
	if setup.Form == game.Quotation || setup.Form == game.Code {
		return nil
	}
	return append(game.Traits{game.ContentTrait(game.TextContent, cmp.Or(setup.FlatPassage, setup.Passage))}, game.Trait(setup.ASCII && !isASCII(setup.Passage), "ASCII only")...)
}

// AllCopied reports whether a list has no hidden answer.
func AllCopied(list *wordfiles.List) bool {
	return !anyEntry(list, func(e wordfiles.Entry) bool { return !e.Copied() })
}

func anyEntry(list *wordfiles.List, test func(wordfiles.Entry) bool) bool {
	for e := range list.All() {
		if test(e) {
			return true
		}
	}
	return false
}

// Options lists the options that change the words that are dealt, or how they are matched.
func Options() []game.Option {
	return []game.Option{game.MinWordLengthOption, game.MaxWordLengthOption, game.MatchOption, game.PracticeOption, game.LearnedOption}
}
