package cli

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"golang.org/x/text/unicode/norm"

	"typelane/board"
	"typelane/board/game"
	"typelane/engine/cell"
	"typelane/input"
	"typelane/persist"
	"typelane/persist/history"
	"typelane/scene/gradebook"
	"typelane/scene/keeper"
	"typelane/wordfiles/tracks"
)

// filters are the flags that narrow stats. An empty one lets every game through.
type filters struct{ mode, source, player string }

// check refuses what could match no history at all, and writes the rest as the history does.
func (f *filters) check(command *cobra.Command) error {
	for _, name := range []string{"mode", "source", "player"} {
		if flag := command.Flag(name); flag.Changed && strings.TrimSpace(cell.Clean(flag.Value.String())) == "" {
			return usage("--%s is empty; give a name, or leave the flag out", name)
		}
	}
	f.mode, f.player = strings.ToLower(strings.TrimSpace(f.mode)), norm.NFC.String(strings.TrimSpace(f.player))
	if _, err := board.FindMode(f.mode); err != nil && f.mode != "" {
		return usageError{err}
	}
	return nil
}

// selection is the games and answers that some filters let through.
type selection struct {
	filters
	dirs persist.Dirs
	// origins has that of each game, by its ID, since an answer does not tell which file it is from.
	origins map[string]origin
	// chosen has the origins that the source means, and labels the name of every origin in a table.
	chosen map[origin]bool
	labels map[origin]string
	book   *gradebook.Book
}

// newSelection reads the history once, to learn what the filters mean. In a history that has games, a name that none of
// them has is taken for a slip.
func newSelection(command *cobra.Command, f filters, dirs persist.Dirs) (*selection, error) {
	s := &selection{filters: f, dirs: dirs, origins: map[string]origin{}, chosen: map[origin]bool{}}
	seen, players := map[origin]bool{}, map[string]bool{}
	book, err := gradebook.Read(dirs, func(r history.Record) {
		o := originOf(r)
		seen[o], players[r.Player], s.origins[r.ID] = true, true, o
	})
	s.book = book
	warn(command, book.Warnings...)
	if err != nil || len(seen) == 0 {
		return s, err
	}
	if names := slices.Sorted(maps.Keys(players)); !slices.ContainsFunc(names, s.wantsPlayer) {
		return nil, fmt.Errorf("no game was played by %q; %s", f.player, input.Suggest(f.player, names))
	}
	played := slices.Collect(maps.Keys(seen))
	if f.source != "" {
		var warning string
		played, warning, err = sourceFilter{f.source, listedSources(dirs)}.choose(played)
		warn(command, warning)
	}
	for _, o := range played {
		s.chosen[o] = true
	}
	s.labels = labels(slices.Collect(maps.Keys(s.chosen)))
	return s, err
}

func listedSources(dirs persist.Dirs) map[string]string {
	listed := map[string]string{}
	for _, track := range tracks.In(dirs).List() {
		listed[track.Name] = track.Path
	}
	for _, list := range keeper.LibraryIn(dirs).Sources() {
		listed[list.Name] = list.Path
	}
	return listed
}

func (s *selection) wants(mode, player string, o origin) bool {
	return cmp.Or(s.mode, mode) == mode && s.wantsPlayer(player) && (s.source == "" || s.chosen[o])
}

func (f filters) wantsPlayer(name string) bool {
	return f.player == "" || history.NameKey(name) == history.NameKey(f.player)
}

// class returns the sittings that the filters let through, and the pupils among those who took any of them.
func (s *selection) class() (pupils []*gradebook.Pupil, sittings gradebook.Sittings) {
	wanted := map[*gradebook.Pupil]bool{}
	for _, sitting := range s.book.Sittings {
		o, taken := originOfSpec(sitting.Spec, sitting.Kind.Source), false
		for pupil := range sitting.Marks {
			if s.wants(sitting.Kind.Mode, pupil.Name, o) {
				wanted[pupil], taken = true, true
			}
		}
		if taken {
			sittings = append(sittings, sitting)
		}
	}
	return slices.DeleteFunc(slices.Clone(s.book.Pupils), func(pupil *gradebook.Pupil) bool { return !wanted[pupil] }), sittings
}

func (s *selection) games(visit func(history.Record)) error {
	_, err := history.Scan(s.dirs.History(), func(r history.Record) { // newSelection has told of any damage.
		if s.wants(r.Mode, r.Player, originOf(r)) {
			visit(s.book.Marked(r))
		}
	})
	return err
}

func (s *selection) answers(visit func(answerRow)) error {
	_, err := history.ScanAnswers(s.dirs.Answers(), func(mode string, a history.Answer) { // newSelection has told of any damage.
		if !s.wants(mode, a.Player, s.originOfAnswer(a)) {
			return
		}
		row := answerRow{a, s.book.Accepts(a)}
		row.Player = s.book.NameOf(a.Player)
		if row.Accepted {
			row.Verdict = game.Right
		}
		visit(row)
	})
	return err
}

// originOfAnswer knows only the source of an answer whose game has been lost from the history.
func (s *selection) originOfAnswer(a history.Answer) origin {
	return cmp.Or(s.origins[a.Game], origin{source: a.Source})
}

// label names an origin so that it is not taken for another in the selection.
func (s *selection) label(o origin) string { return cmp.Or(s.labels[o], o.source) }

// none words an empty selection. advice is for a player who has nothing stored yet.
func (s *selection) none(what, advice string) string {
	if s.filters != (filters{}) && len(s.origins) > 0 {
		return "No " + what + " match."
	}
	return "No " + what + " yet. " + advice
}
