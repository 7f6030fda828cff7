package board

import (
	"cmp"
	"encoding/json"
	"slices"

	"typelane/board/game"
	"typelane/engine/cell"
	"typelane/wordfiles"
)

const maxVariantSize = 16 << 10

// SpecOf reads a kind of game from the history. One of a mode that is not known has only its mode and its list.
func SpecOf(kind game.Kind) game.Spec {
	mode, err := FindMode(kind.Mode)
	if err != nil {
		return game.Spec{Mode: kind.Mode, List: kind.Source}
	}
	return mode.SpecOf(kind)
}

// newSpec returns the spec of a game that has just been made. What the setup only asks for, such as the arcade rules or
// a reversed list, is taken from the game, which may not have had a use for it.
func newSpec(m game.Mode, setup *game.Setup, made game.Summary) game.Spec {
	spec := setup.Provenance
	spec.Mode, spec.Format, spec.Options = m.Name, m.FormatOf(setup), m.OptionsOf(&setup.Options)
	spec.Rules, spec.Track, spec.Revision = cmp.Or(made.Spec.Rules, game.Classic), setup.TrackName, setup.Revise
	switch {
	case m.From == 0:
		spec.List, spec.Track, spec.Date = made.Source, "", made.Spec.Date
	case made.Typing == nil:
		spec.Track = setup.Source
	case setup.Drill != nil:
		spec.List, spec.Reversed = game.CutListName(setup.Drill.Origin.Topic)
	default:
		spec.List, spec.Reversed = setup.Source, setup.Reverse && made.Typing.Origin.Cards > 0
	}
	if setup.Wordfile != "" && setup.List != nil {
		spec.Reading = new(setup.List.Reading.Options)
	}
	return spec
}

// specKeys are added to a mode's state in a save, so that no mode need keep them.
type specKeys struct {
	Spec    *game.Spec         `json:"spec"`
	Variant string             `json:"variant,omitempty"`
	Reading *wordfiles.Options `json:"listReading,omitempty"`
}

func (g *Game) withSpec(state []byte) ([]byte, error) {
	keys, err := json.Marshal(specKeys{&g.spec, g.variant, g.spec.Reading})
	if err != nil {
		return nil, err
	}
	return slices.Concat(keys[:len(keys)-1], []byte(","), state[1:]), nil
}

func (g *Game) restoreSpec(state []byte) error {
	var saved specKeys
	if err := json.Unmarshal(state, &saved); err != nil {
		return err
	}
	g.variant = saved.Variant
	if saved.Spec == nil {
		saved.Spec = new(g.mode.SpecOf(g.Summary().Kind()))
		if g.game.Summary().Spec.Format == game.Text {
			saved.Spec.Format = game.Text // The kind of a passage does not always tell it from a sprint.
		}
	}
	g.spec = *saved.Spec
	g.spec.Reading, g.spec.Date = saved.Reading, g.game.Summary().Spec.Date
	texts := g.variant + g.spec.List + g.spec.Track
	if len(g.variant) > maxVariantSize || cell.Clean(texts) != texts || g.spec.Mode != g.mode.Name || !slices.Contains(game.Formats(), g.spec.Format) {
		return game.ErrImpossible
	}
	return nil
}

// Spec says which game this is.
func (g *Game) Spec() game.Spec { return g.spec }
