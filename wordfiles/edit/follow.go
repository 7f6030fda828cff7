package edit

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"typelane/wordfiles"
)

// Followed tells how the options of a file carry over to a new version of it.
type Followed struct {
	// Choice takes the place of the old options. It leaves to the guesses what they did, unless the cards would change.
	Choice wordfiles.Options
	// Alike reads the new version from the same columns as the old one, even those that were guessed.
	Alike wordfiles.Options
	// LostColumns tells that a column which was chosen is gone. LostTags are the picked lessons that are gone.
	LostColumns bool
	LostTags    []string
	// NewDoubts tells that the new version has a doubt which the old one had not.
	NewDoubts bool
	// Empty tells that the new version has no entries, or cannot be read.
	Empty bool
}

// Follow works out the options for a new version of a file. Columns are chosen by their numbers, which mean other
// columns once one is inserted, removed or moved. So each is looked for by its heading, and else by its cells.
func Follow(old File, data []byte) Followed {
	before := profileOf(old)
	next := File{Name: old.Name, Data: data, Options: old.Options}
	next.Options.PromptColumn, next.Options.AnswerColumns, next.Options.Tags = 0, nil, nil
	after := before.bestReadingOf(&next)

	f := Followed{Choice: next.Options, Alike: next.Options, Empty: after.list.Len() == 0}
	if f.Empty {
		return f
	}
	f.followColumns(old.Options, before, after, next)
	for _, tag := range old.Options.Tags {
		lesson := File{Name: next.Name, Data: data, Options: f.Choice}
		lesson.Options.Tags = []string{tag}
		if _, err := lesson.read(); err == nil {
			f.Choice.Tags = append(f.Choice.Tags, tag)
		} else {
			f.LostTags = append(f.LostTags, tag)
		}
	}
	f.NewDoubts = slices.ContainsFunc(after.list.Reading.Doubts, func(doubt wordfiles.Note) bool {
		return !slices.ContainsFunc(before.list.Reading.Doubts, func(old wordfiles.Note) bool { return slices.Equal(old.Statement, doubt.Statement) })
	})
	return f
}

func (f *Followed) followColumns(chosen wordfiles.Options, before, after profile, next File) {
	isChosen := chosen.ChoosesColumns()
	played := before.list.Reading.Options
	var columns []int
	for _, column := range append([]int{played.PromptColumn}, played.AnswerColumns...) {
		columns = append(columns, before.placeIn(after, column))
	}
	prompt, answers := columns[0], slices.DeleteFunc(columns[1:], func(column int) bool { return column == 0 })
	copies := len(played.AnswerColumns) == 0 || slices.Equal(played.AnswerColumns, []int{played.PromptColumn})
	if prompt == 0 || !copies && (len(answers) == 0 || slices.Contains(answers, prompt)) {
		f.LostColumns = isChosen
		return
	}
	f.LostColumns = len(answers) < len(chosen.AnswerColumns)
	if len(answers) == 0 && len(after.columns) > 1 && isChosen {
		answers = []int{prompt}
	}
	// The loosest options that give these columns are taken, so that the rest is still guessed.
	candidates := []wordfiles.Options{next.Options, next.Options, next.Options}
	candidates[0].PromptColumn, candidates[1].PromptColumn, candidates[2].PromptColumn = min(chosen.PromptColumn, 1)*prompt, prompt, prompt
	candidates[2].AnswerColumns = answers
	if len(chosen.AnswerColumns) > 0 {
		candidates[0].AnswerColumns = answers
	}
	for _, candidate := range candidates {
		f.Alike = candidate
		read := profileOf(File{Name: next.Name, Data: next.Data, Options: candidate}).list.Reading.Options
		if read.PromptColumn == prompt && slices.Equal(read.AnswerColumns, answers) {
			break
		}
	}
	if isChosen {
		f.Choice = f.Alike
	}
}

// A profile is what the rows of a file hold, in all of its lessons.
type profile struct {
	// list is empty if the file cannot be read.
	list *wordfiles.List
	// columns has the different cells of each column.
	columns []map[string]bool
	// lessons has the lesson or the first tag of each prompt, if it has any.
	lessons map[string]string
}

func profileOf(f File) profile {
	s := profile{lessons: map[string]string{}}
	var rows []wordfiles.TableRow
	var prompts []string
	d, err := parse(string(f.Data), f.Name, f.Options, func(r wordfiles.TableRow, cards []wordfiles.Entry) {
		rows, prompts = append(rows, r), append(prompts, firstCard(cards).Prompt)
	})
	if err != nil || d.List.Len() == 0 {
		return profile{list: &wordfiles.List{}}
	}
	for i, r := range rows {
		for column, cell := range r.Cells {
			if column == len(s.columns) {
				s.columns = append(s.columns, map[string]bool{})
			}
			if cell != "" {
				s.columns[column][cell] = true
			}
		}
		if len(d.Layout.Tags) > 0 {
			r.Lesson = r.Cell(d.Layout.Tags[0].Index)
		}
		s.lessons[prompts[i]] = cmp.Or(s.lessons[prompts[i]], r.Lesson)
	}
	s.list = d.List
	return s
}

func (s profile) header() []string { return s.list.Reading.Header() }

// bestReadingOf reads a new version of the file, and drops those of its options that no longer fit: it may have been
// saved in another encoding or with another separator, or have other sheets.
func (s profile) bestReadingOf(next *File) profile {
	best := profileOf(*next)
	for _, option := range []*string{&next.Options.Encoding, &next.Options.Separator, &next.Options.Sheet} {
		chosen := *option
		if chosen == "" {
			continue
		}
		*option = ""
		guessed := profileOf(*next)
		if best.list.Len() == 0 && option != &next.Options.Sheet || s.cellsIn(guessed) > s.cellsIn(best) {
			best = guessed
		} else {
			*option = chosen
		}
	}
	// A header may have been known only by the rows below it.
	if s.header() != nil && best.header() == nil && slices.Equal(best.list.Reading.FirstRow(), s.header()) {
		next.Options.Header, next.Options.NoHeader = true, false
		best = profileOf(*next)
	}
	return best
}

// cellsIn counts the cells that another profile has too.
func (s profile) cellsIn(other profile) (count int) {
	all := map[string]bool{}
	for _, cells := range other.columns {
		maps.Copy(all, cells)
	}
	for _, cells := range s.columns {
		count += countShared(cells, all)
	}
	return count
}

func countShared(cells, others map[string]bool) (count int) {
	for cell := range cells {
		if others[cell] {
			count++
		}
	}
	return count
}

// placeIn returns the number that a column has in another version of the file, or 0 if it is not there.
func (s profile) placeIn(other profile, column int) int {
	if column < 1 {
		return 0
	}
	if place := s.knownPlaceIn(other, column); place > 0 {
		return place
	}
	// All of its cells may be new. Its number still holds if the table is as wide, and no other column has moved.
	for each := 1; each <= len(s.columns); each++ {
		if place := s.knownPlaceIn(other, each); place > 0 && place != each {
			return 0
		}
	}
	if len(s.columns) != len(other.columns) {
		return 0
	}
	return column
}

func (s profile) knownPlaceIn(other profile, column int) int {
	if column <= len(s.header()) && s.header()[column-1] != "" {
		isNamed := func(heading string) bool { return strings.EqualFold(heading, s.header()[column-1]) }
		if at := slices.IndexFunc(other.header(), isNamed); at >= 0 && !slices.ContainsFunc(other.header()[at+1:], isNamed) {
			return at + 1
		}
	}
	if column > len(s.columns) {
		return 0
	}
	// A few words may be the same in two languages, so a column must share a good part of its cells.
	const minShare = 4
	place, most := 0, 0
	for at, cells := range other.columns {
		shared := countShared(s.columns[column-1], cells)
		if (shared > most || shared == most && at+1 == column) && shared > 0 && shared*minShare >= min(len(cells), len(s.columns[column-1])) {
			place, most = at+1, shared
		}
	}
	return place
}
