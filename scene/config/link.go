package config

import "slices"

// Personal reports whether an option is about the player and not about the game, so that no link needs it.
func Personal(key string) bool {
	return slices.Contains([]string{"theme", "effects", "player", "layout", "emulate", "learned"}, key)
}

// LoadForPage is Load for a player who cannot edit the file, so limits that contradict each other there are only a
// warning. The keys in ignored have their defaults, whatever the file says, until they are Set.
func LoadForPage(path string, flags map[string]string, ignored []string) (*Config, error) {
	c := &Config{Path: path, defaults: Defaults(), ignored: ignored}
	if err := c.read(false, flags); err != nil {
		return nil, err
	}
	for _, pair := range limits {
		if pair.crossed(c.file) {
			delete(c.file, pair.high)
			c.Warnings = append(c.Warnings, labelOf(pair.low)+" was above "+labelOf(pair.high)+", which is left at its default. Set it again in Options")
		}
	}
	return c, c.resolve()
}

// unshared has the keys that Shared leaves out. Whoever makes the link names its wordfile and its track. Which cards are
// due differs from player to player, so a class would get different games, and on the second day perhaps none.
var unshared = []string{"wordfile", "trackName", "due", "newCards"}

// Shared returns, by key, the flags that give someone with no options the same game.
func (c *Config) Shared() map[string]string {
	flags := map[string]string{"mode": c.Mode}
	for _, option := range table() {
		value := option.Value(c.Values)
		needed := value != option.Value(c.defaults)
		if option.Key == "sprintWords" && c.IsQuiz() {
			needed = c.Questions > 0 // In a quiz, even the default length would cut it short.
		}
		if needed && !Personal(option.Key) && !slices.Contains(unshared, option.Key) {
			flags[option.Key] = value
		}
	}
	return flags
}
