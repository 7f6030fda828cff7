package config

import (
	"testing"

	"typelane/persist"
)

func TestALimitThatAnotherGameStoredYieldsOnlyIfItIsCrossed(t *testing.T) {
	file := []persist.Setting{{Key: "minWordLength", Value: []byte("8")}}
	for limit, yields := range map[string]bool{"5": true, "8": false, "null": false, "": false} {
		changes := Yielding(file, persist.Setting{Key: "maxWordLength", Value: []byte(limit)})
		if got := len(changes) == 1 && changes[0].Key == "minWordLength" && changes[0].Value == nil; got != yields {
			t.Errorf("a limit of %q brings the changes %v", limit, changes)
		}
	}
}
