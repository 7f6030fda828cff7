package config

import "maps"

// Visit selects a mode until EndVisit, for a game that is not the one that the player has set up, such as a lesson.
func (c *Config) Visit(mode string) error {
	if mode == c.Mode {
		return nil
	}
	return c.BeginVisit(mode)
}

// BeginVisit is Visit even for the mode that is selected, so that nothing which is chosen meanwhile lasts.
func (c *Config) BeginVisit(mode string) error {
	next := c.clone()
	if !c.Visiting() {
		next.ownFlags = maps.Clone(c.flags)
	}
	next.flags["mode"] = mode
	return c.adopt(next)
}

// Visiting reports whether a visit has begun and not ended.
func (c *Config) Visiting() bool { return c.ownFlags != nil }

// EndVisit takes back the mode of a visit, and what was overridden during it.
func (c *Config) EndVisit() {
	if c.Visiting() {
		c.flags, c.ownFlags = c.ownFlags, nil
		_ = c.resolve() // These flags have held before, and Set has checked the file by itself.
	}
}

// Own returns the values that hold once any visit has ended.
func (c *Config) Own() Values {
	own := *c
	own.EndVisit()
	return own.Values
}
