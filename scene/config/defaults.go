package config

import (
	"cmp"
	"os"
	"os/user"

	"typelane/board/career"
	"typelane/board/game"
	"typelane/engine"
)

// Defaults returns the values that hold for whoever started this process, when nothing is configured.
func Defaults() Values {
	v := Values{
		Options: game.Options{
			Rules: "arcade", Pace: "normal", Misses: 10, MinWords: 3, MaxWords: 20, Match: "auto", Submit: "auto", PaceWPM: 40, Words: 25, NewCards: 20,
			Speed: 2, HitPoints: 3, KillBonus: 10, RowBonus: 1, Level: 2, RowsInView: 10, StartRows: 3, TrackWidth: 5, Layout: "qwerty",
			Ship: career.Ships()[0].Name,
		},
		Mode: "fly", Wordfile: "english", TrackName: "default", Player: "player", Theme: "auto", Effects: "full",
	}
	_ = Option{}.person(func(v *Values) *string { return &v.Player }).set(&v, loginName()) // A name that is not valid changes nothing.
	if engine.NoColor() {
		v.Theme = "mono"
	}
	return v
}

// Defaults returns the values that would hold with no file and no flags.
func (c *Config) Defaults() Values { return c.defaults }

func loginName() string {
	if name := cmp.Or(os.Getenv("USER"), os.Getenv("LOGNAME"), os.Getenv("USERNAME")); name != "" {
		return name
	}
	if account, err := user.Current(); err == nil {
		return account.Username
	}
	return ""
}
