package arcade

import (
	"slices"
	"strings"
	"sync"
)

// The bosses have prompts that are in no deck. Saves hold them by their places here, so anything new goes at the very end.
const gnatLetters = "abcdefghijklmnopqrstuvwxyzäöüéèàñабвгдежзийклмнопрстуфхцчшщыьэюяαβγδεζηθικλμνξοπρστυφχψω"

var sayings = [...]string{
	"a small ship may cross a very wide sky",
	"every star was dark before it learned to burn",
	"slow hands that never slip outrun quick ones",
	"the way home is longer than the way out",
	"nobody has read the last page of this library",
	"keep your eyes ahead and trust your fingers",
	"old light still finds young eyes",
	"one calm word can turn back a storm",
	"what you seek is one more line away",
	"even giants are made of little letters",
	"ask the moon and it will change the subject",
	"a map is only a guess that somebody trusted",
	"silence is the loudest thing out here",
	"the brave are just afraid a little later",
	"comets never say when they are coming back",
	"all long journeys fit between two blinks",
}

var extras = sync.OnceValue(func() []string {
	return slices.Concat(strings.Split(gnatLetters, ""), strings.Fields(strings.Join(sayings[:], " ")))
})

// extraEntry returns the entry of an extra prompt, and reports whether there is one with that text.
func extraEntry(text string) (entry int, found bool) {
	at := slices.Index(extras(), text)
	return -1 - at, at >= 0
}
