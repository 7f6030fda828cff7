package player

import (
	"typelane/board"
	"typelane/board/game"
	"typelane/board/keyboard"
	"typelane/scene/config"
	"typelane/scene/keeper"
)

// Settings is the options in force.
type Settings struct {
	config *config.Config
	store  *keeper.Keeper
	// modeChanged is told whether the player chose the new mode, or only visits it.
	modeChanged   func(chosen bool)
	playerChanged func()
	// chose is told of each choice of the player's.
	chose      func(key string, stored bool)
	takesTurns bool
}

// Values returns every option's value.
func (s *Settings) Values() config.Values { return s.config.Values }

// Defaults returns the values that this player has when nothing is configured.
func (s *Settings) Defaults() config.Values { return s.config.Defaults() }

// Theme returns the name of the theme.
func (s *Settings) Theme() string { return s.config.Theme }

// Layout returns the player's keyboard layout.
func (s *Settings) Layout() *keyboard.Layout { return keyboard.Named(s.config.Layout) }

// Emulator returns what the keys of a typing game must go through.
func (s *Settings) Emulator() keyboard.Emulator {
	if !s.config.Emulate {
		return keyboard.Emulator{}
	}
	return keyboard.Emulator{Layout: s.Layout()}
}

// Mode returns the selected mode.
func (s *Settings) Mode() game.Mode { return modeOf(s.config.Values) }

func modeOf(values config.Values) game.Mode {
	mode, _ := board.FindMode(values.Mode) // The configuration holds only valid names.
	return mode
}

// FromFlag reports whether an option has its value for this run only.
func (s *Settings) FromFlag(key string) bool { return s.config.FromFlag(key) }

// Chosen reports whether the configuration file or a flag gave an option its value.
func (s *Settings) Chosen(key string) bool { return s.config.Chosen(key) }

// TakeTurn changes the player for this run, to a pupil who has entered their name.
func (s *Settings) TakeTurn(name string) error {
	err := s.config.Override("player", name)
	s.takesTurns = s.takesTurns || err == nil
	return err
}

// TakesTurns reports whether a pupil has entered their name, so that the next quiz may well be somebody else's.
func (s *Settings) TakesTurns() bool { return s.takesTurns }

// Set changes an option, now and in the configuration file. An empty value restores the default.
func (s *Settings) Set(key, value string) error {
	change, err := s.config.Set(key, value)
	if err != nil {
		return err
	}
	s.store.SaveOption(s.config.Path, change)
	s.chose(key, true)
	if key == "mode" {
		s.config.EndVisit()
		s.modeChanged(true)
	}
	if key == "player" {
		s.playerChanged()
	}
	return nil
}

// Visit selects a mode until EndVisit, so that Start goes on meaning the player's own game. A wordfile that is chosen
// meanwhile holds only as long.
func (s *Settings) Visit(mode string) {
	_ = s.config.Visit(mode) // The name of a mode is always valid.
	s.modeChanged(false)
}

// VisitFlaggedMode treats a mode that was given for this run only as a visit, so that its wordfile is not stored either.
func (s *Settings) VisitFlaggedMode() {
	if s.FromFlag("mode") {
		_ = s.config.BeginVisit(s.config.Mode) // The selected mode is always valid.
	}
}

// EndVisit goes back to the player's own game.
func (s *Settings) EndVisit() { s.config.EndVisit() }

// Own returns the options and the mode of the player's own game, even during a visit.
func (s *Settings) Own() (config.Values, game.Mode) {
	values := s.config.Own()
	return values, modeOf(values)
}

// selectModeFor makes sure that the selected mode can be played with a wordfile or a track that was just chosen.
func (s *Settings) selectModeFor(ingredient game.Ingredient) error {
	mode := s.Mode()
	if mode.Takes(ingredient) && ingredient == game.Wordfile {
		return nil // Most modes take one, so the choice says nothing about the mode to open on next time.
	}
	return s.Set("mode", modeTaking(ingredient, mode, board.Modes()).Name)
}

// modeTaking returns the selected mode if it takes an ingredient, and otherwise the first that does.
func modeTaking(ingredient game.Ingredient, selected game.Mode, modes []game.Mode) game.Mode {
	for _, mode := range append([]game.Mode{selected}, modes...) {
		if mode.Takes(ingredient) {
			return mode
		}
	}
	return selected
}
