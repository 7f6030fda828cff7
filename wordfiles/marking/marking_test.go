package marking

import (
	"flag"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"
)

// TestMain gives the property test a fixed seed, which -rapid.seed on the command line overrides.
func TestMain(m *testing.M) {
	if err := flag.Set("rapid.seed", "1"); err != nil {
		panic(err)
	}
	m.Run()
}

// A verdict gives what a key takes and what it refuses, each as a list with " | " between its members.
type verdict struct{ prompt, key, right, wrong string }

func (v verdict) check(t *testing.T, style Style, match Match) {
	t.Helper()
	key := AnswerKey(v.prompt, []string{v.key}, style, match)
	for want, texts := range map[bool]string{true: v.key + " | " + v.right, false: v.wrong} {
		for typed := range strings.SplitSeq(strings.TrimSuffix(texts, " | "), " | ") {
			if right, _ := key.Fit(typed); right != want {
				t.Errorf("%s (%s, %s): %q for %q is right: %v", v.prompt, style, match, typed, v.key, right)
			}
		}
	}
}

func TestWhatAQuestionDidNotAskIsPassedOverInEveryStyle(t *testing.T) {
	for _, v := range []verdict{
		{"A quarter?", "0.25", ".25 | 0,25 | 0.250", "25 | 0.2 | 0 | 2.5"},
		{"A debt?", "-0.5", "-.5 | −0,5", "0.5 | .5"},
		{"Two sixes?", "12.00", "12 | 12.0 | 12.", "120 | 1200 | 1"},
		{"Metres in 3.142 km?", "3,142", "3142 | 3 142", "3.142 | 3 | 142"},
		{"Pi?", "3.142", "3.1420", "3142 | 3,142"},
		{"A million?", "1000000", "1,000,000 | 1.000.000 | 1 000 000 | 1'000'000", "1,000 | 1.0"},
		{"A price?", "1.234,50", "1234.5 | 1,234.50", "1.2345"},
		{"Tausend?", "1.000", "", "1"},
		{"A dose?", "0.5 ml", ".5 ml | 0,5 ml", "5 ml | 0.5"},
		{"The agent?", "007", "", "7 | 07"},
		{"The release?", "v1.10", "", "v1.1"},
		{"The day?", "01.10.2020", "", "1.1.202 | 1.10.2020"},
		{"Wir essen.", "We are eating.", "we are eating | We  are   eating | We are eating!", "We are"},
		{"Wir essen", "We are eating", "We are eating.", "We are eating x"},
		{"Gehen wir?", "On y va ?", "On y va | On y va?", "On y"},
		{"A macro that prints?", "println!", "", "println"},
		{"Ways to order five?", "5!", "", "5"},
		{"Stage everything?", "git add .", "", "git add"},
		{"Carbon dioxide?", "CO₂", "CO2 | co2", "CO"},
		{"A cube?", "y³", "y3 | y^3", "y"},
		{"A cube?", "y^3", "y³", "y3"},
		{"A hundred?", "10²", "10^2", "102"},
		{"Three halves?", "1½", "1 1/2", "11/2"},
		{"Boiling?", "100°C", "100C", "100"},
		{"An area?", "3 × 4", "3 x 4 | 3*4 | 3 * 4", "3"},
		{"kann nicht", "canˈt", "can't | can’t", "cant"},
		{"Letters", "xyz", "ｘｙｚ | ＸＹＺ", "xy"},
		{"Letters", "ＸＹ１", "xy1", "xy"},
		{"Derivative of ln?", "exp(x)", "", "exp | expx | x"},
		{"sine", "sin(x)", "", "sin | sinx"},
		{"Factorise?", "3(y+2)", "3(y + 2)", "3 | 3y+2 | y+2"},
		{"Factorise?", "3 (y + 2)", "", "3"},
		{"magnesia", "Mg(OH)2", "", "Mg2 | MgOH2"},
		{"third", "y / 3", "y/3", "y | 3"},
		{"The call?", "max(a, b)", "max(a,b)", "max(a b) | max | max(a"},
		{"The point?", "(1, 2)", "(1,2)", "(1.2) | 1 | 1, 2"},
		{"landing", "July 20, 1969", "july 20 1969", "1969 | July 20"},
		{"odd", "1, 3, 5", "1,3,5 | 1 3 5", "3 | 135"},
		{"speed", "m/s", "", "m | s"},
		{"protocols", "TCP/IP", "", "TCP | IP"},
		{"home", "cd ~", "", "cd"},
		{"from", "～から", "から", "～"},
		{"entweder oder", "either ... or", "either or", "either"},
		{"The capital?", "Canberra (Australia)", "Canberra | Canberra Australia", "Australia | Canberra (or Sydney)"},
		{"schnell", "quickly（adv）", "quickly", "adv"},
		{"Wo bist du, Eva?", "Where are you, Eva?", "where are you eva", "Eva | Where are you"},
	} {
		for _, style := range []Style{Whole, Alternatives, ByPrompt} {
			v.check(t, style, Auto)
		}
	}
}

func TestAQuestionsAnswerIsWhole(t *testing.T) {
	for _, v := range []verdict{
		{"The colours of the flag?", "black, red, gold", "black red gold | black,red,gold", "gold | black, red"},
		{"Name the colours of the flag", "black; red; gold", "black red gold", "red"},
		{"The colours are:", "black/red", "", "red"},
		{"Can you ski?", "No, I can't", "no i can't", "No | I can't"},
		{"Rust?", "iron (III) oxide", "", "iron oxide"},
		{"The slope?", "cos (x)", "", "cos"},
	} {
		v.check(t, Whole, Auto)
		v.check(t, ByPrompt, Auto)
	}
	verdict{"Katze", "cat, kitty", "cat kitty", "cat | kitty"}.check(t, Whole, Auto)
	verdict{"One colour of the flag?", "black, red, gold", "black | gold", "green"}.check(t, Alternatives, Auto)
}

func TestAWordsTranslationsAreAlternatives(t *testing.T) {
	for _, v := range []verdict{
		{"Katze", "cat, kitty", "cat | kitty", "kit"},
		{"treffen", "to meet, to see; (to) visit", "to meet | to see | to visit | visit | (to) visit", "to | meet"},
		{"Herbst", "fall (season, US), autumn", "fall | autumn | fall, autumn", "season | US"},
		{"Sie", "you, (formal)", "you", "formal | (formal)"},
		{"dog", "Hund (m)", "Hund", "m"},
		{"klein", "small/little", "small | little", "smal"},
		{"klein", "small / very little", "small | very little", "little"},
		{"computer", "el ordenador/la computadora", "el ordenador | la computadora", "ordenador"},
		{"fahren", "to go by bus/train", "to go by bus | to go by train", "train"},
		{"es", "he/she is", "he is | she is", "he"},
		{"friend", "amigo/a", "amigo", "a"},
		{"Freund", "friend(s)", "friend | friends", "s"},
		{"house", "Haus, das, -er", "Haus", "das | -er"},
		{"the", "der, die, das", "der | die | das", "de"},
		{"eins", "one, 1", "one | 1", "on"},
		{"tausend", "1,000, a thousand", "1,000 | 1000 | a thousand", "1 | 000"},
		{"sea", "海／洋、うみ", "海 | 洋 | うみ", "う"},
		{"study", "勉強(する)", "勉強 | 勉強する", "する"},
		{"Wie geht's?", "How are you?, How is it going?", "How are you | How is it going?", "How"},
		{"bitten", "to ask for sth., to beg sb.", "to ask for sth. | to beg sb", "to"},
		{"osmosis", "the slow passing of water through a membrane, by diffusion", "", "by diffusion"},
	} {
		v.check(t, Alternatives, Auto)
		v.check(t, ByPrompt, Auto)
	}
}

func TestALiteralAnswerHasNoParts(t *testing.T) {
	verdict{"Stadt", "town (big), city", "town (big) city", "town | city | town, city"}.check(t, Literal, Auto)
	verdict{"Half?", "0.5", ".5", "5"}.check(t, Literal, Auto)
}

func TestExactPassesOverOnlyWhatNoKeyboardHas(t *testing.T) {
	verdict{"Half?", "0.5", "", ".5 | 0,5"}.check(t, Whole, Exact)
	verdict{"Say it", "It’s H₂O, I think.", "It's H2O, I think.", "It's H2O, I think | it's H2O, I think. | It's H2O I think."}.check(t, Whole, Exact)
}

func TestACopiedWordIsTypedAsItStands(t *testing.T) {
	for word, typed := range map[string]string{"0.5": ".5", "Stop.": "Stop", "Rome": "rome", "a, b": "a", "a_b": "a b"} {
		key := CopyKey(word, Auto)
		if right, _ := key.Fit(typed); right {
			t.Errorf("%q is taken for %q", typed, word)
		}
	}
}

func TestAnAnswerThatEndsInASpaceIsStillBeingTyped(t *testing.T) {
	key := AnswerKey("Two colours?", []string{"red, blue"}, Whole, Auto)
	for typed, want := range map[string][2]bool{"red ": {false, true}, "red  ": {false, true}, "red blue": {true, false}, "red blue ": {false, false}} {
		if right, longer := key.Fit(typed); [2]bool{right, longer} != want {
			t.Errorf("%q: right %v, longer %v", typed, right, longer)
		}
	}
}

func TestAnyAnswerTakesItselfAndItsPartsAndCanBeTypedKeyByKey(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		pieces := rapid.SliceOfN(rapid.SampledFrom(strings.Split("a|Bo|cat|0|12|000|,|, |.|;|/| |(|)|（|）|?|!|～|…|²|½|é|川|-|+|_", "|")), 1, 8).Draw(t, "pieces")
		answer, style := strings.Join(pieces, ""), rapid.SampledFrom(Styles()).Draw(t, "style")
		key := AnswerKey("word", []string{answer}, style, Auto)
		accepted := style.Accepted("word", []string{answer})
		if slices.Contains(accepted, "") {
			t.Fatalf("%q accepts nothing at all", answer)
		}
		for _, text := range accepted {
			for end := range text {
				if right, longer := key.Fit(text[:end]); !right && !longer {
					t.Fatalf("%q is no start of %q", text[:end], text)
				}
			}
			if right, _ := key.Fit(text); !right {
				t.Fatalf("%q is refused for %q", text, answer)
			}
		}
	})
}
