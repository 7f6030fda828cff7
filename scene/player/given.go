package player

import (
	"math/rand/v2"
	"strings"
	"sync"
	"sync/atomic"

	"typelane/board/game"
	"typelane/scene/config"
	"typelane/wordfiles/code"
	"typelane/wordfiles/prose"
)

// given is a text or code that a launch names in place of a wordfile. Any goroutine may use it.
type given interface {
	// name is what results call it.
	name() string
	// origin tells it from its namesakes. place words a path.
	origin(place func(path string) string) origin
	suits(mode game.Mode) bool
	// deal fills in what a game is to type, by the setup's seed.
	deal(mode game.Mode, options *config.Config, setup *game.Setup, dealt *Dealt) error
}

// givenFor reports whether a game is made from what was given. Choosing another wordfile sets that aside.
func (l *Library) givenFor(mode game.Mode, wordfile string) bool {
	return l.given != nil && l.given.suits(mode) && wordfile == l.launchWordfile
}

// isGiven keeps a folder called rust from being taken for the wordfile of that name.
func (l *Library) isGiven(source string) bool { return l.given != nil && l.given.name() == source }

// draw remembers the last pick, so that a new seed gives another, and the same seed the same.
type draw[T any] struct {
	mutex sync.Mutex
	seed  uint64
	last  *T
}

// next calls pick with the pick to avoid, which at first is nil.
func (d *draw[T]) next(seed uint64, pick func(avoid *T) (T, error)) (T, error) {
	d.mutex.Lock()
	defer d.mutex.Unlock()
	if d.last != nil && d.seed == seed {
		return *d.last, nil
	}
	picked, err := pick(d.last)
	if err == nil {
		d.seed, d.last = seed, &picked
	}
	return picked, err
}

// givenText is prose or quotations.
type givenText struct {
	file string
	// path is empty for standard input.
	path string
	// notUTF8 has the question about the file's encoding, if there is one. The text is nil until that is answered.
	notUTF8 error
	text    atomic.Pointer[prose.Text]
	indexes draw[int]
}

func (g *givenText) name() string { return g.file }

func (g *givenText) suits(mode game.Mode) bool { return mode.Takes(game.Passage) }

func (g *givenText) deal(_ game.Mode, options *config.Config, setup *game.Setup, dealt *Dealt) error {
	text := g.text.Load()
	if text == nil {
		return g.notUTF8
	}
	dealt.Answered = QuestionIn(g.notUTF8)
	setup.Source, dealt.Passage, dealt.Notes = g.file, g.file, text.Notes
	count := len(text.Quotations)
	if count == 0 {
		setup.Passage, setup.Form = text.Prose, game.Whole
		if flat := text.Flat; flat != nil {
			setup.FlatPassage, dealt.placeInProse = flat.Text, flat.PlaceInProse
		}
		if options.Chosen("sprintWords") || options.Seconds > 0 || !isShort(text.Prose) {
			setup.Form = game.Book
		}
		return nil
	}
	index, err := g.indexes.next(setup.Seed, func(avoid *int) (int, error) {
		random := rand.New(rand.NewPCG(setup.Seed, 0))
		if avoid == nil || count == 1 {
			return random.IntN(count), nil
		}
		return (*avoid + 1 + random.IntN(count-1)) % count, nil
	})
	setup.Form = game.Quotation
	setup.Passage, setup.Credit = text.Quotations[index].Text, text.Quotations[index].Source
	return err
}

// isShort reports whether prose can be typed in one run. Where its words are very long, it is in a script without
// spaces, and only its size tells.
func isShort(text string) bool {
	const maxSize, maxWords, maxWordSize = 1000, 200, 16
	if len(text) > maxWords*maxWordSize {
		return false
	}
	words := len(strings.Fields(text))
	return len(text) <= maxSize || words <= maxWords && len(text) <= words*maxWordSize
}

// givenCode is a file or a folder of code.
type givenCode struct {
	path     string
	tree     *code.Tree
	snippets draw[code.Snippet]
}

// OpenCode puts the code at a path, if there is one, in the place of the wordfile. The first deal lists a folder.
func (l *Library) OpenCode(path string) error {
	if path == "" {
		return nil
	}
	tree, err := code.Open(path)
	if err == nil {
		l.given = &givenCode{path: path, tree: tree}
	}
	return err
}

func (g *givenCode) name() string { return g.tree.Name }

func (g *givenCode) suits(mode game.Mode) bool { return mode.Takes(game.Wordfile) }

func (g *givenCode) deal(mode game.Mode, _ *config.Config, setup *game.Setup, dealt *Dealt) (err error) {
	setup.Source = g.tree.Name
	if !mode.Takes(game.Passage) {
		setup.List, err = g.tree.Identifiers()
		dealt.List = setup.List
		return err
	}
	snippet, err := g.snippets.next(setup.Seed, func(avoid *code.Snippet) (code.Snippet, error) { return g.tree.Snippet(setup.Seed, avoid) })
	setup.Passage, setup.Form, setup.Credit, dealt.Passage = snippet.Text, game.Code, snippet.Place, g.tree.Name
	return err
}
