package player

import (
	"cmp"
	"maps"
	"os"
	"path"
	"slices"
	"strings"
	"sync"
	"time"

	"typelane/board"
	"typelane/board/game"
	"typelane/board/learn"
	"typelane/board/typing"
	"typelane/persist/history"
	"typelane/scene/config"
	"typelane/scene/keeper"
	"typelane/wordfiles"
	"typelane/wordfiles/library"
)

// maxRemembered is the most lists that are offered again because they were played by their paths.
const maxRemembered = 20

// decks finds the lists that the player has played, and counts their cards as the files have them now.
type decks struct {
	settings *Settings
	library  *Library
	readings *Readings
	store    *keeper.Keeper
	now      func() time.Time
	ascii    bool
}

// A tally is one look at the decks. It is made on the loop, and its methods are for the background.
type tally struct {
	*decks
	values config.Values
	today  int
	memory func() *learn.Memory
	index  func() learn.Index
	// named has the keys of the launch's wordfile and of the selected one, by the names under which they are learnt.
	named func() map[string]string
}

func (d *decks) tally() *tally {
	t := &tally{decks: d, values: d.settings.Values(), today: keeper.Day(d.now())}
	t.memory = sync.OnceValue(func() *learn.Memory {
		d.store.Wait() // The last game's evidence may still be on its way to the disk.
		memory := d.store.Memory(t.values.Player)
		return &memory
	})
	t.index = sync.OnceValue(func() learn.Index { return t.memory().Index() })
	t.named = sync.OnceValue(func() map[string]string {
		named := map[string]string{}
		for _, key := range []string{d.library.launchWordfile, t.values.Wordfile} {
			switch source, err := d.library.findWordfile(key); {
			case err != nil:
			case source.listed || source.path == "":
				named[source.name] = key
			default:
				named[history.Place(source.path, d.library.home)] = key
			}
		}
		return named
	})
	return t
}

// A playedList is a list that practice or the history names, and that is still there.
type playedList struct {
	// name is what the records call it, and key what the options do.
	name, key string
	byPath    bool
}

// find looks for the list that the records call by a name. The key that this run uses comes first, since the launch's
// flags go with it.
func (t *tally) find(name string) (list playedList, found bool) {
	list = playedList{name: name, key: t.named()[name], byPath: strings.Contains(name, "/")}
	if list.key != "" {
		return list, true
	}
	list.key = t.library.ExpandHome(name)
	if list.byPath {
		info, err := os.Stat(list.key)
		return list, err == nil && info.Mode().IsRegular()
	}
	source, err := t.library.wordfiles.Find(name)
	return list, err == nil && source.Name == name
}

// practised returns the lists that have a topic, the latest first, and apart from them the topics whose lists have gone.
func (t *tally) practised() (lists []playedList, orphans learn.Memory) {
	topics, days := t.memory().Topics, map[string]int{}
	for name, topic := range topics {
		days[name] = topic.LastDay()
	}
	orphans.Topics = map[string]learn.Topic{}
	for _, topic := range slices.SortedFunc(maps.Keys(topics), func(a, b string) int { return cmp.Or(days[b]-days[a], cmp.Compare(a, b)) }) {
		name, _ := game.CutListName(topic)
		if list, found := t.find(name); !found {
			orphans.Topics[topic] = topics[topic]
		} else if !slices.Contains(lists, list) {
			lists = append(lists, list)
		}
	}
	return lists, orphans
}

// remembered returns the keys of the lists that were played by their paths: those with cards, and then those of recent games.
func (t *tally) remembered() (keys []string) {
	add := func(list playedList) {
		if list.byPath && len(keys) < maxRemembered && !slices.Contains(keys, list.key) {
			keys = append(keys, list.key)
		}
	}
	lists, _ := t.practised()
	for _, list := range lists {
		add(list)
	}
	for _, name := range t.recentPaths() {
		if list, found := t.find(name); found {
			add(list)
		}
	}
	return keys
}

// recentPaths returns the paths of the wordfiles in the player's recent games, the latest first.
func (t *tally) recentPaths() []string {
	played := map[string]time.Time{}
	for _, mode := range board.Modes() {
		if !mode.Takes(game.Wordfile) {
			continue
		}
		for record := range history.Latest(t.store.Dirs.History(), mode.Name, t.values.Player) {
			// Code and quotations have paths too, but only a wordfile goes by its name without the extension.
			spec := SpecOf(record)
			if spec.Format != game.Text && spec.List != path.Base(spec.ListPath) && spec.ListPath != "" && record.Time.After(played[spec.ListPath]) {
				played[spec.ListPath] = record.Time
			}
		}
	}
	return slices.SortedFunc(maps.Keys(played), func(a, b string) int { return cmp.Or(played[b].Compare(played[a]), cmp.Compare(a, b)) })
}

// begun yields the lists whose cards the player has begun. If a topic has lost its list, the file may have been renamed
// by another program, so the lists at hand are searched for the topic's cards.
func (t *tally) begun(yield func(playedList, *wordfiles.List) bool) {
	lists, orphans := t.practised()
	practised, lost := len(lists), orphans.Index()
	if len(orphans.Topics) > 0 {
		names := slices.Sorted(maps.Keys(t.named()))
		for _, source := range t.library.wordfiles.Sources() {
			if source.Origin == library.OriginYours {
				names = append(names, source.Name)
			}
		}
		for _, name := range names {
			if list, found := t.find(name); found && !slices.Contains(lists, list) {
				lists = append(lists, list)
			}
		}
	}
	for i, list := range lists {
		loaded, err := t.readings.load(list.key, forList, nil)
		if err != nil {
			continue // Wordfile Select tells what is wrong with it.
		}
		inherits := func(reversed bool) bool {
			cards, _ := t.schedules(loaded.list, reversed, lost)
			return len(cards) > 0
		}
		if (i < practised || inherits(false) || inherits(true)) && !yield(list, loaded.list) {
			return
		}
	}
}

func (t *tally) schedules(list *wordfiles.List, reversed bool, index learn.Index) (cards learn.Cards, size int) {
	setup := game.Setup{Options: t.values.Options, List: list, ASCII: t.ascii}
	setup.Reverse = reversed
	return typing.Schedules(&setup, index)
}

// census counts the cards of one side of a list.
func (t *tally) census(list *wordfiles.List, reversed bool) learn.Census {
	cards, size := t.schedules(list, reversed, t.index())
	return cards.Census(size, t.today)
}

// DeckCensus is the count of one side of a list that the player has begun.
type DeckCensus struct {
	Name string
	learn.Census
}

// censuses counts every side that has been begun, in the order of the names.
func (t *tally) censuses() (all []DeckCensus) {
	for played, list := range t.begun {
		for _, reversed := range []bool{false, true} {
			if census := t.census(list, reversed); census.Begun() {
				all = append(all, DeckCensus{game.ListName(played.name, reversed), census})
			}
		}
	}
	slices.SortFunc(all, func(a, b DeckCensus) int { return cmp.Compare(a.Name, b.Name) })
	return all
}

// DueCards counts, in the background, the cards that are due today in all begun lists, on the side that the options
// ask. A card that is in several lists counts once, since one review settles it everywhere.
func (r *Records) DueCards(done func(total int)) {
	t := r.decks.tally()
	r.work.start(func() func() {
		all := learn.Cards{}
		for _, list := range t.begun {
			cards, _ := t.schedules(list, t.values.Reverse, t.index())
			maps.Copy(all, cards)
		}
		total := all.Census(len(all), t.today).Due
		return func() { done(total) }
	})
}
