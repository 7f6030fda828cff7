package syllabus

import (
	"cmp"
	"iter"
	"math/rand/v2"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// A Writer makes up texts from the keys that a course has taught.
type Writer struct {
	course Course
	random *rand.Rand
	// letters are the taught ones, and words those of the vocabulary that need no others, in lower case.
	letters []rune
	words   []string
	// recent are the last few words, which do not come again at once.
	recent []string
}

// NewWriter returns a writer who takes real words from a vocabulary.
func (c Course) NewWriter(vocabulary iter.Seq[string], seed uint64) *Writer {
	w := &Writer{course: c, random: rand.New(rand.NewPCG(seed, uint64(c.Progress.Games)))}
	w.letters = slices.DeleteFunc([]rune(c.Progress.Taught), func(r rune) bool { return !unicode.IsLower(r) })
	// A long word is a long way for a slow learner.
	letters, longest, seen := string(w.letters), 6+c.Progress.WPM/5, map[string]bool{}
	for word := range vocabulary {
		word = strings.ToLower(word)
		if length := utf8.RuneCountInString(word); length > 1 && length <= longest && strings.Trim(word, letters) == "" && !seen[word] {
			w.words, seen[word] = append(w.words, word), true
		}
	}
	return w
}

// Lesson returns the words of about a minute. New keys are introduced first, and the weakest gets the most practice.
func (w *Writer) Lesson() []string {
	const shortest, longest = 50, 300
	c := w.course
	weakest, _ := c.Weakest()
	focus, words := []rune{weakest}, []string(nil)
	if strings.ContainsRune(c.Step().Keys, weakest) {
		focus = []rune(c.Step().Keys)
	}
	if c.Progress.OnStep == 0 && c.Step().Stage != Capitals {
		words = w.introduction([]rune(c.Step().Keys))
	}
	length, focusWords := min(max(5*c.Progress.WPM, shortest), longest), w.wordsWith(focus)
	// Made-up words soon get dull, so a lesson is only as long as its real ones can fill.
	length = min(length, 70+10*len(w.words))
	for i := 0; utf8.RuneCountInString(strings.Join(words, " ")) < length; i++ {
		var word string
		if key := focus[w.random.IntN(len(focus))]; i%3 != 2 {
			word = w.withKey(key, focusWords[key])
		} else {
			word = w.anyWord()
		}
		// A learner who looks up from the keys would lose their place between two words that are alike.
		if !slices.Contains(words[max(len(words)-2, 0):], word) {
			words = append(words, word)
		}
	}
	return words
}

// introduction has each new key by itself, and then the reach to it from its finger's home.
func (w *Writer) introduction(keys []rune) (words []string) {
	for _, key := range keys {
		words = append(words, string([]rune{key, key}))
	}
	for _, key := range keys {
		strokes := w.course.Keyboard.Strokes(key)
		home := w.course.Keyboard.Home(strokes[0].Key.Finger).Base
		if reach := string([]rune{home, key, home}); home != key && len(strokes) == 1 && w.course.Allows(reach) && isDecent(reach) {
			words = append(words, reach)
		}
	}
	return words
}

// Round returns some words that hold each key of a placement's round. The writer's course has been taught those keys.
func (w *Writer) Round(keys []rune) (words []string) {
	const minWords = 6
	focusWords := w.wordsWith(keys)
	for i := range max(len(keys), minWords) {
		words = append(words, w.withKey(keys[i%len(keys)], focusWords[keys[i%len(keys)]]))
	}
	return words
}

// Ahead returns the course as it would be once a step has been taught.
func (c Course) Ahead(step int) Course {
	ahead := c.Open()
	ahead.teachUpTo(step)
	return ahead
}

// Vocabulary returns the real words of the taught letters, and makes up more if those are too few for a game.
func (w *Writer) Vocabulary() []string {
	const enough = 30
	words := slices.Clone(w.words)
	for try := 0; len(words) < enough && try < 10*enough; try++ {
		// In a game, a word that starts another one waits for Enter, which a beginner has not met.
		group := w.group(w.letters[w.random.IntN(len(w.letters))])
		if utf8.RuneCountInString(group) == 3 && !slices.Contains(words, group) {
			words = append(words, group)
		}
	}
	return words
}

// wordsWith returns the words for each key: those that hold a letter, or that start with a capital's.
func (w *Writer) wordsWith(keys []rune) map[rune][]string {
	found := map[rune][]string{}
	for _, key := range keys {
		for _, word := range w.words {
			if strings.ContainsRune(word, key) || unicode.IsUpper(key) && strings.HasPrefix(word, string(unicode.ToLower(key))) {
				found[key] = append(found[key], word)
			}
		}
	}
	return found
}

// withKey returns a word that holds a key. Its real words are given.
func (w *Writer) withKey(key rune, words []string) string {
	switch {
	case unicode.IsUpper(key):
		word := cmp.Or(w.pick(words), string(unicode.ToLower(key)))
		return string(key) + word[len(string(unicode.ToLower(key))):]
	case unicode.IsLower(key):
		return cmp.Or(w.pick(words), w.group(key))
	case unicode.IsDigit(key):
		return w.number(key)
	}
	return w.withMark(key)
}

// anyWord returns a word for revision. Past the letters, it sometimes holds a key of a later stage.
func (w *Writer) anyWord() string {
	later := slices.DeleteFunc([]rune(w.course.Progress.Taught), unicode.IsLower)
	if len(later) > 0 && w.random.IntN(2) == 0 {
		key := later[w.random.IntN(len(later))]
		return w.withKey(key, w.wordsWith([]rune{key})[key])
	}
	return w.plainWord()
}

func (w *Writer) plainWord() string {
	return cmp.Or(w.pick(w.words), w.group(w.letters[w.random.IntN(len(w.letters))]))
}

// pick returns one of some words that has not just come, or "" if it finds none.
func (w *Writer) pick(words []string) string {
	const tries, remembered = 6, 5
	for range min(len(words), tries) {
		if word := words[w.random.IntN(len(words))]; !slices.Contains(w.recent, word) {
			w.remember(word, remembered)
			return word
		}
	}
	w.remember("", remembered)
	return ""
}

func (w *Writer) remember(word string, count int) {
	w.recent = append(w.recent[max(len(w.recent)-count+1, 0):], word)
}

// group returns a made-up word of a letter and one other.
func (w *Writer) group(letter rune) string {
	patterns := [...]string{"ab", "ba", "aba", "bab", "aab", "bba", "abab", "aabb"}
	for {
		other := w.letters[w.random.IntN(len(w.letters))]
		group := strings.NewReplacer("a", string(letter), "b", string(other)).Replace(patterns[w.random.IntN(len(patterns))])
		if (other != letter || len(w.letters) == 1) && isDecent(group) {
			return group
		}
	}
}

// isDecent keeps chance from spelling what a child should not be given. The list is model-labelled.
func isDecent(group string) bool {
	unfit := strings.Fields("ass tit poo pee kaka caca pipi popo pepe cucu zizi kuk lul ppa кака ёб еб ссы")
	return !slices.ContainsFunc(unfit, func(part string) bool { return strings.Contains(group, part) })
}

func (w *Writer) number(digit rune) string {
	digits := slices.DeleteFunc([]rune(w.course.Progress.Taught), func(r rune) bool { return !unicode.IsDigit(r) })
	number := make([]rune, 2+w.random.IntN(2))
	for i := range number {
		number[i] = digits[w.random.IntN(len(digits))]
	}
	number[w.random.IntN(len(number))] = digit
	return string(number)
}

// markedForms show each mark as it is really used. W stands for a word.
const markedForms = `W. W, 'W' W-W W? W! "W" W: W; ¿W? ¡W! (W) W(W) W=W W+W W+=W W/W W*W *W W_W #W [W] W[W] {W} <W> W<W W->W ` +
	"&W W&&W W|W W||W $W ${W} W%W %W @W W@W \\W W\\W ^W W^W ~W ~/W `W`"

func (w *Writer) withMark(mark rune) string {
	forms := slices.DeleteFunc(strings.Fields(markedForms), func(form string) bool {
		return !strings.ContainsRune(form, mark) || !w.course.Allows(strings.ReplaceAll(form, "W", ""))
	})
	if len(forms) == 0 {
		return w.plainWord() + string(mark)
	}
	parts := strings.Split(forms[w.random.IntN(len(forms))], "W")
	text := parts[0]
	for _, part := range parts[1:] {
		text += w.plainWord() + part
	}
	return text
}

// Words counts the real words that the writer can use.
func (w *Writer) Words() int { return len(w.words) }
