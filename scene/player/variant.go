package player

import (
	"cmp"
	"os"
	"slices"
	"strings"

	"typelane/board/game"
	"typelane/engine/cell"
	"typelane/persist/history"
	"typelane/scene/config"
	"typelane/wordfiles"
)

// describe gives a setup its variant and its provenance: all that sets the game apart from one with the standard options
// on a listed wordfile or track. A drill has neither, since no two are alike anyway.
func (d *Dealer) describe(mode game.Mode, setup *game.Setup, dealt Dealt, values config.Values) {
	if setup.Drill != nil {
		return
	}
	traits, spec := mode.Variant(setup), &setup.Provenance
	var list, track origin
	if d.library.givenFor(mode, values.Wordfile) {
		list = d.library.given.origin(d.place)
	} else if dealt.List != nil {
		reading := dealt.loaded.reading.options()
		spec.Columns, list = columnsOf(reading), d.wordfileOrigin(dealt.Wordfile, dealt.List)
		traits = slices.Concat(traits, spec.Columns.Traits(), game.PartTraits(reading))
	}
	if dealt.Track != "" {
		track = d.trackOrigin(values.TrackName, setup.Track)
	}
	spec.ListPath, spec.ByContent, spec.TrackPath = list.path, list.byContent, track.path
	setup.Variant = append(traits, list.path+list.fingerprint, track.path+track.fingerprint).Variant()
}

// origin tells a file from its namesakes, by its path or by what it holds. It is the zero value for a listed file.
type origin struct {
	path      string
	byContent bool
	// fingerprint is the trait for the content, unless the rules give that themselves.
	fingerprint string
}

func byContent(kind, text string) origin {
	return origin{byContent: true, fingerprint: game.ContentTrait(kind, text)}
}

func columnsOf(reading wordfiles.Options) game.Columns {
	return game.Columns{Prompt: reading.PromptColumn, Answers: reading.AnswerColumns}
}

// wordfileOrigin tells a list from its namesakes: one in memory by its content, and one given as a path by that.
func (d *Dealer) wordfileOrigin(key string, list *wordfiles.List) origin {
	source, _ := d.library.findWordfile(key) // A file that has just gone has no path.
	if source.kind != inMemory {
		return origin{path: d.pathOf(source)}
	}
	var text strings.Builder
	for entry := range list.All() {
		text.WriteString(entry.Prompt + "\t" + strings.Join(entry.Answers, "\t") + "\n")
	}
	return byContent(game.ListContent, text.String())
}

func (d *Dealer) trackOrigin(key, text string) origin {
	source, _ := d.library.findTrack(key) // A file that has just gone has no path.
	if source.kind != inMemory {
		return origin{path: d.pathOf(source)}
	}
	return byContent(game.TrackContent, text)
}

// lastingName returns what finds a wordfile again from any folder, or "" for one in memory.
func (d *Dealer) lastingName(key string) string {
	source, _ := d.library.findWordfile(key) // A file that has just gone has no name.
	if source.kind == inMemory {
		return ""
	}
	return cmp.Or(d.pathOf(source), source.name)
}

// pathOf returns the path of a file whose name does not tell it from its namesakes, or else "".
func (d *Dealer) pathOf(source Source) string {
	if source.listed || source.path == "" {
		return ""
	}
	return d.place(source.path)
}

func (g *givenCode) origin(place func(string) string) origin { return origin{path: place(g.path)} }

// origin has no trait for prose, which the rules know by its fingerprint wherever it is.
func (g *givenText) origin(place func(string) string) origin {
	quotations := g.text.Load().Quotations
	if len(quotations) == 0 {
		return origin{byContent: true}
	}
	if file, err := os.Stat(g.path); err == nil && file.Mode().IsRegular() {
		return origin{path: place(g.path)}
	}
	var all strings.Builder
	for _, quotation := range quotations {
		all.WriteString(quotation.Text + "\n")
	}
	return byContent(game.QuotationsContent, all.String())
}

func (d *Dealer) place(path string) string { return cell.Clean(history.Place(path, d.library.home)) }
