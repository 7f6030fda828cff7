package library

import (
	"testing"

	"typelane/wordfiles"
)

func TestABuiltinListIsSharedUnlessItIsReadInAnotherWay(t *testing.T) {
	load := func(name string, opts wordfiles.Options) *wordfiles.List {
		list, err := Source{Name: name, Origin: OriginBuiltin}.Load(opts)
		if err != nil {
			t.Fatal(err)
		}
		return list
	}
	whole := load("english", wordfiles.Options{})
	if part := load("english", wordfiles.Options{Last: 3}); part.Len() != 3 {
		t.Errorf("the first three are %d entries", part.Len())
	}
	if load("hiragana", wordfiles.Options{}) == whole {
		t.Error("another name gives the same list")
	}
	if load("english", wordfiles.Options{Progress: func(int64, int64) {}}) != whole {
		t.Error("the list was read again")
	}
}
