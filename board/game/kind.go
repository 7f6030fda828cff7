package game

import (
	"cmp"
	"fmt"
	"hash/crc32"
	"io"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"

	"typelane/engine/cell"
	"typelane/wordfiles"
)

// This file is the only one that knows the words by which the history, ghosts and cards name a kind of game. They are
// stored as keys, so they can never change. Everything else asks a Spec.

const (
	reversedMark = " (reversed)"
	// forwardMark follows the name of a list that itself ends in reversedMark, and is played as it stands.
	forwardMark    = " (forward)"
	trackSeparator = " · "
	traitSeparator = ", "
	hostedTrait    = "hosted"
)

// Kind is what games must share for their scores to be compared. Any part but Mode and Source may be empty.
type Kind struct {
	Mode, Source, Pace, Length, Variant string
	Edition                             int
}

// UpgradesEdition is the edition of the arcade rules of Fly and Fall that has upgrades and places.
const UpgradesEdition = 2

// BeforeUpgrades reports whether the games are of Fly or Fall, under the arcade rules of an earlier edition.
func (k Kind) BeforeUpgrades() bool {
	return (k.Mode == "fly" || k.Mode == "fall") && k.Length == string(Arcade) && k.Edition < UpgradesEdition
}

// ListName names a list as it is played.
func ListName(list string, reversed bool) string {
	switch {
	case reversed:
		return list + reversedMark
	case strings.HasSuffix(list, reversedMark):
		return list + forwardMark
	}
	return list
}

// CutListName is the reverse of ListName.
func CutListName(name string) (list string, reversed bool) {
	if strings.HasSuffix(name, reversedMark+forwardMark) {
		return strings.TrimSuffix(name, forwardMark), false
	}
	return strings.CutSuffix(name, reversedMark)
}

// Source names what a game is played on.
func (s Spec) Source() string {
	list := ListName(s.List, s.Reversed)
	if s.List == "" || s.Track == "" {
		return list + s.Track
	}
	return list + trackSeparator + s.Track
}

// Length is the Kind's length for a game that ends with its deck. It is empty for any other format.
func (f Format) Length() string {
	switch f {
	case Quiz:
		return "once"
	case Cards:
		return "due"
	case Drill:
		return "drill"
	}
	return ""
}

// Traits name what sets a game apart from one with the standard options.
type Traits []string

// Trait is one trait if it holds, and otherwise none.
func Trait(holds bool, name string) Traits {
	if !holds {
		return nil
	}
	return Traits{name}
}

// Variant joins the traits.
func (t Traits) Variant() string {
	return strings.Join(slices.DeleteFunc(slices.Clone(t), func(trait string) bool { return trait == "" }), traitSeparator)
}

// Hosted returns the variant of the same game when it is played in a room.
func Hosted(variant string) string { return Traits{variant, hostedTrait}.Variant() }

// Hosted reports whether the games were played in a room.
func (k Kind) Hosted() bool {
	return strings.HasSuffix(traitSeparator+k.Variant, traitSeparator+hostedTrait)
}

// Traits returns the options and the parts of a file that the variant names, without its paths and its room.
func (k Kind) Traits() Traits {
	traits, _ := cutPaths(k.Variant)
	return slices.DeleteFunc(strings.Split(traits, traitSeparator), func(trait string) bool { return trait == "" || trait == hostedTrait })
}

// The kinds of content that a trait may name by its fingerprint.
const (
	ListContent       = "list"
	TextContent       = "text"
	QuotationsContent = "quotations"
	TrackContent      = "track"
)

// ContentTrait names a text by what it holds.
func ContentTrait(kind, text string) string { return kind + " #" + Fingerprint(text) }

// Traits names a choice of columns, which makes another deck of the same file.
func (c Columns) Traits() Traits {
	return slices.Concat(Trait(c.Prompt != 0, fmt.Sprint("prompt column ", c.Prompt)),
		Trait(len(c.Answers) > 0, "answer columns "+strings.Trim(fmt.Sprint(c.Answers), "[]")))
}

// PartTraits names a part of a file, in the same way however it was asked for.
func PartTraits(reading wordfiles.Options) (traits Traits) {
	named := func(what, name string) string {
		return what + " " + strings.ReplaceAll(strings.ToLower(cell.Clean(name)), traitSeparator, " ")
	}
	for _, tag := range reading.Tags {
		traits = append(traits, named("tag", tag))
	}
	slices.Sort(traits)
	traits = slices.Concat(Trait(reading.Sheet != "", named("sheet", reading.Sheet)), slices.Compact(traits))
	if reading.Last > 0 {
		return append(traits, fmt.Sprintf("entries %d-%d", max(reading.First, 1), reading.Last))
	}
	return append(traits, Trait(reading.First > 1, fmt.Sprintf("entries %d-", reading.First))...)
}

// SpecOf reads a kind of game of the mode, from the history or from a save that has no spec. It is the one migration
// from those words. What they do not tell, such as the reading, stays at its zero value.
func (m Mode) SpecOf(k Kind) Spec {
	s := Spec{Mode: m.Name, Format: m.Format, Rules: Classic, Options: map[string]string{}}
	list := k.Source
	if at := strings.LastIndex(list, trackSeparator); !m.Takes(Wordfile) {
		list, s.Track = "", k.Source
	} else if at >= 0 && m.Takes(Track) {
		list, s.Track = k.Source[:at], k.Source[at+len(trackSeparator):]
	}
	s.List, s.Reversed = CutListName(list)
	if k.Length == string(Arcade) {
		s.Rules = Arcade
	}
	for _, format := range []Format{Quiz, Cards, Drill} {
		if k.Length == format.Length() {
			s.Format = format
		}
	}
	if k.Pace != PaceOption.standard && slices.ContainsFunc(m.Options, func(o Option) bool { return o.Key == PaceOption.Key }) {
		s.Options[PaceOption.Key] = k.Pace
	}
	traits, paths := cutPaths(k.Variant)
	for trait := range strings.SplitSeq(traits, traitSeparator) {
		m.readTrait(&s, trait)
	}
	for i, path := range paths {
		// One path in a mode that takes two files is the track's if its name is.
		if !m.Takes(Wordfile) || i > 0 || m.Takes(Track) && len(paths) == 1 && strings.HasSuffix(path, "/"+s.Track+".track") {
			s.TrackPath = path
		} else {
			s.ListPath = path
		}
	}
	return s
}

// A variant has its paths after its other traits, and only a piped track's fingerprint or the trait of a room after
// them. A path may itself hold the comma that separates traits.
var (
	pathStart = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`(?:^|, )(~?/|~$|~, |[A-Za-z]:/)`) })
	pathEnd   = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`(, track #[0-9a-f]{8})?(, hosted)?$`) })
)

func cutPaths(variant string) (traits string, paths []string) {
	if !strings.ContainsAny(variant, "/~") {
		return variant, nil
	}
	traits = variant[:pathEnd().FindStringIndex(variant)[0]]
	for _, start := range slices.Backward(pathStart().FindAllStringSubmatchIndex(traits, -1)) {
		traits, paths = traits[:start[0]], slices.Insert(paths, 0, traits[start[2]:])
	}
	return traits, paths
}

func (m Mode) readTrait(s *Spec, trait string) {
	if content, _, found := strings.Cut(trait, " #"); found && slices.Contains([]string{ListContent, TextContent, QuotationsContent}, content) {
		s.ByContent = true
		if content != ListContent {
			s.Format = Text
		}
	}
	if column, found := strings.CutPrefix(trait, "prompt column "); found {
		s.Columns.Prompt, _ = strconv.Atoi(column) // A damaged number leaves the column to the reader.
	}
	if columns, found := strings.CutPrefix(trait, "answer columns "); found {
		for column := range strings.FieldsSeq(columns) {
			number, _ := strconv.Atoi(column)
			s.Columns.Answers = append(s.Columns.Answers, number)
		}
	}
	for _, option := range m.Options {
		if value, found := strings.CutPrefix(trait+" ", option.label+" "); found && option.label != "" {
			s.Options[option.Key] = cmp.Or(strings.TrimSpace(value), on)
		}
	}
}

// Fingerprint names a text by its content.
func Fingerprint(text string) string {
	sum := crc32.NewIEEE()
	// A book is too large to copy whole, as io.Copy would. Neither side can fail.
	_, _ = io.CopyN(sum, strings.NewReader(text), int64(len(text)))
	return fmt.Sprintf("%08x", sum.Sum32())
}
