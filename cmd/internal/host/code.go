package host

import (
	"crypto/rand"
	"errors"
	"fmt"
	"math/big"
	"net/url"
	"regexp"
	"strings"
)

// codeWords are short, and each has one spelling for its sound.
const codeWords = `acorn apple arrow atlas bacon badge bagel bamboo banana banjo basket beetle bench bike blanket boat
bottle brick bridge bucket button cabin cactus camel candle canoe carpet castle cherry circle cliff clock cloud clover
cobra coffee comet copper cotton crab crown daisy desk dolphin dragon drum eagle elbow engine falcon feather fern flag
flute forest fox frog garden garlic ginger globe goat grape guitar hammer helmet hippo honey hotel igloo island jacket
jelly jungle kettle kitten kiwi koala ladder lake lamp lemon lily lion lizard magnet mango maple marble melon mint
monkey moon muffin napkin nest noodle ocean olive onion orange orbit otter owl panda paper parrot pasta peach peanut
pencil pepper piano pillow pilot pizza planet pocket pony potato puppy puzzle rabbit radio raven ribbon river robin
robot rocket saddle salad shark sheep silver snake sofa spider spoon star stone sugar summer swan table tiger toast
tomato torch tower train tulip turtle valley velvet violin wagon walnut window winter wolf zebra`

// randomCode returns a code such as tiger-lemon-427, one of over 20 million.
func randomCode() string {
	below := func(n int) int {
		value, _ := rand.Int(rand.Reader, big.NewInt(int64(n))) // The system's generator never fails.
		return int(value.Int64())
	}
	words := strings.Fields(codeWords)
	return fmt.Sprintf("%s-%s-%d", words[below(len(words))], words[below(len(words))], 100+below(900))
}

// CheckCode refuses a code that could not be both a user name for ssh and part of a link.
func CheckCode(code string) error {
	unfit := func(r rune) bool {
		return (r < 'a' || r > 'z') && (r < 'A' || r > 'Z') && (r < '0' || r > '9') && r != '-'
	}
	if len(normalCode(code)) < 3 || len(code) > 32 || code[0] == '-' || strings.ContainsFunc(code, unfit) {
		return errors.New("give 3 to 32 letters and digits from a-z and 0-9, with hyphens between them if you like")
	}
	return nil
}

// linkStart is what comes before the code in a link, which may lack its scheme. guest.js has the same pattern.
var linkStart = regexp.MustCompile(`^([^#]*[/:][^#]*)?#`)

// codeAndName reads what a guest gives for the code: CODE or CODE.NAME, alone or at the end of the room's link.
func codeAndName(given string) (code, name string) {
	if start := linkStart.FindString(given); start != "" {
		given = strings.TrimSpace(given[len(start):])
		if decoded, err := url.PathUnescape(given); err == nil {
			given = decoded
		}
	}
	code, name, _ = strings.Cut(given, ".")
	return code, name
}

// normalCode leaves out what nobody can hear: case, hyphens and spaces.
func normalCode(code string) string {
	return strings.Join(strings.Fields(strings.ReplaceAll(strings.ToLower(code), "-", " ")), "")
}
