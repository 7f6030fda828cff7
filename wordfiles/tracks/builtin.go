package tracks

import "embed"

//go:embed builtin/*.track
var builtinFiles embed.FS

// BuiltinNames lists the tracks that come with the game, "default" first.
func BuiltinNames() []string {
	return []string{"default", "canyon", "gauntlet", "slalom", "summit"}
}

// Builtin returns the source of a built-in track, and whether there is one of that name.
func Builtin(name string) (source string, ok bool) {
	text, err := builtinFiles.ReadFile("builtin/" + name + ".track")
	return string(text), err == nil
}
