package player

import (
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"typelane/board/game"

	"typelane/board"
	"typelane/engine/cell"
	"typelane/persist"
	"typelane/persist/history"
	"typelane/scene/config"
	"typelane/wordfiles"
)

const traitSeparator = ", "

// variantOf names all that sets a game apart from one with the standard options on a listed wordfile or track.
func (d *Dealer) variantOf(mode game.Mode, setup game.Setup, dealt Dealt, values config.Values) string {
	if setup.Drill != nil {
		return ""
	}
	traits := board.Traits(mode.Name, setup)
	if d.library.givenFor(mode, values.Wordfile) {
		traits = append(traits, d.library.given.origin(d.place))
	} else if dealt.List != nil {
		traits = append(traits, columnsOf(dealt.loaded.reading.options()), partOf(dealt.loaded.reading.options()),
			d.wordfileOrigin(dealt.Wordfile, dealt.List))
	}
	if dealt.Track != "" {
		traits = append(traits, d.trackOrigin(values.TrackName, setup.Track))
	}
	return strings.Join(slices.DeleteFunc(traits, func(trait string) bool { return trait == "" }), traitSeparator)
}

// columnsOf names a choice of columns, which makes another deck of the same file.
func columnsOf(reading wordfiles.Options) string {
	var traits []string
	if reading.PromptColumn != 0 {
		traits = append(traits, fmt.Sprint("prompt column ", reading.PromptColumn))
	}
	if len(reading.AnswerColumns) > 0 {
		traits = append(traits, "answer columns "+strings.Trim(fmt.Sprint(reading.AnswerColumns), "[]"))
	}
	return strings.Join(traits, traitSeparator)
}

// partOf names a part of a file, in the same way however it was asked for.
func partOf(reading wordfiles.Options) string {
	var traits []string
	named := func(what, name string) string {
		return what + " " + strings.ReplaceAll(strings.ToLower(cell.Clean(name)), traitSeparator, " ")
	}
	for _, tag := range reading.Tags {
		traits = append(traits, named("tag", tag))
	}
	slices.Sort(traits)
	traits = slices.Compact(traits)
	if reading.Sheet != "" {
		traits = slices.Insert(traits, 0, named("sheet", reading.Sheet))
	}
	if reading.Last > 0 {
		traits = append(traits, fmt.Sprintf("entries %d-%d", max(reading.First, 1), reading.Last))
	} else if reading.First > 1 {
		traits = append(traits, fmt.Sprintf("entries %d-", reading.First))
	}
	return strings.Join(traits, traitSeparator)
}

// wordfileOrigin tells a list from its namesakes: a piped one by its content, and one given as a path by that.
func (d *Dealer) wordfileOrigin(nameOrPath string, list *wordfiles.List) string {
	if d.library.pipedWords.has(nameOrPath) {
		var text strings.Builder
		for entry := range list.All() {
			text.WriteString(entry.Prompt + "\t" + strings.Join(entry.Answers, "\t") + "\n")
		}
		return "list " + game.Fingerprint(text.String())
	}
	source, err := d.library.wordfiles.Find(nameOrPath)
	if err != nil || source.Path == "" {
		return ""
	}
	listed, _ := d.library.wordfiles.Find(source.Name) // the zero value if nothing has that name
	if listed.Origin != "file" && listed.Path != "" && realPath(listed.Path) == realPath(source.Path) {
		return ""
	}
	return d.place(source.Path)
}

// lastingName returns what finds a wordfile again from any folder, or "" for one that was piped.
func (d *Dealer) lastingName(nameOrPath string, loaded wordfile) string {
	if d.library.pipedWords.has(nameOrPath) {
		return ""
	}
	return cmp.Or(d.wordfileOrigin(nameOrPath, loaded.list), loaded.name)
}

func (d *Dealer) trackOrigin(nameOrPath, text string) string {
	if d.library.pipedTracks.has(nameOrPath) {
		return "track " + game.Fingerprint(text)
	}
	source, err := d.library.findTrack(nameOrPath)
	if err != nil || source.Path == "" || realPath(filepath.Dir(source.Path)) == realPath(d.library.dirs.Tracks()) {
		return ""
	}
	return d.place(source.Path)
}

func (g *givenCode) origin(place func(string) string) string { return place(g.path) }

// origin is empty for prose, which the rules know by its fingerprint wherever it is.
func (g *givenText) origin(place func(string) string) string {
	if g.text.Quotations() == 0 {
		return ""
	}
	if file, err := os.Stat(g.path); err == nil && file.Mode().IsRegular() {
		return place(g.path)
	}
	var all strings.Builder
	for i := range g.text.Quotations() {
		quotation, _ := g.text.Quotation(i)
		all.WriteString(quotation + "\n")
	}
	return "quotations " + game.Fingerprint(all.String())
}

func (d *Dealer) place(path string) string { return cell.Clean(history.Place(path, d.library.home)) }

func realPath(path string) string { return persist.RealPath(path) }

// overridesBetween returns the values that turn the options of one variant into those of another.
func overridesBetween(from, to string, defaults config.Values) []override {
	var overrides []override
	for _, option := range config.Options() {
		if value := valueIn(to, option, defaults); value != valueIn(from, option, defaults) {
			overrides = append(overrides, override{option.Key, value})
		}
	}
	return overrides
}

// valueIn returns the value that a variant gives an option.
func valueIn(variant string, option config.Option, defaults config.Values) string {
	label := strings.ToLower(option.Label)
	for trait := range strings.SplitSeq(variant, traitSeparator) {
		if trait == label {
			return "on"
		}
		if value, found := strings.CutPrefix(trait, label+" "); found {
			return value
		}
	}
	return option.Value(defaults)
}
