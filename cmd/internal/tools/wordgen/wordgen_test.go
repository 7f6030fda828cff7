package main

import (
	"reflect"
	"slices"
	"strings"
	"testing"
)

func TestEnglishLeavesOutInflectionsAndBannedWords(t *testing.T) {
	candidates := strings.Fields("cat cats carry carried stop stopped big bigger biggest corn corner glass need red bake baking café it's darn")
	known := listedWords(strings.Join(candidates, " "))
	got := strings.Join(pickEnglish(candidates, known, listedWords("darn # cat")), " ")
	if want := "bake big carry cat corn corner glass need red stop"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestGoWordsComeFromPublicPackages(t *testing.T) {
	words := goWords([]string{"net/http", "math/rand/v2", "internal/abi", "vendor/golang.org/x/net/idna"})
	for word, want := range map[string]bool{"http": true, "rand": true, "func": true, "append": true, "v2": false, "abi": false, "idna": false} {
		if slices.Contains(words, word) != want {
			t.Errorf("%s: want listed to be %v", word, want)
		}
	}
}

func TestRustWordsAreTheStableExports(t *testing.T) {
	const source = `#[doc(keyword = "SelfTy")]
#[doc(primitive = "u8")]
pub mod fs;
#[unstable(
    feature = "x"
)]
pub mod lazy;
pub use crate::option::Option::{self, Some};
pub use core::{r#try};
`
	if got, want := strings.Join(rustWords(source), " "), "Option Self Some fs self try u8"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestEmojiAreFiledByCategoryWithTheirShortcodesFirst(t *testing.T) {
	got := emojiFiles([]emoji{
		{"🍊", []string{"tangerine", "orange"}, "tangerine", "Food & Drink"},
		{"🇩🇪", []string{"de"}, "flag: Germany", "Flags"},
		{"👩‍👦", []string{"family_woman_boy"}, "family: woman, boy", "People & Body"},
	}, nil)
	want := []file{
		{"builtin/emoji-food.txt", "Emoji: Food & Drink\n🍊,tangerine,orange\n"},
		{"builtin/emoji-flags.txt", "Emoji: Flags\n🇩🇪,de,germany\n"},
		{"builtin/emoji-people.txt", "Emoji: People & Body\n👩‍👦,family_woman_boy,\"family: woman, boy\",family woman boy\n"},
	}
	if !reflect.DeepEqual(got, want) {
		t.Errorf("got %q", got)
	}
}

func TestEmojiLoseTheirSwearWordsAndNothingInnocent(t *testing.T) {
	got := emojiFiles([]emoji{
		{"💩", []string{"hankey", "darn", "darn_it"}, "pile of poo", "All"},
		{"🖕", []string{"middle_finger"}, "middle finger", "All"},
		{"🇬🇳", []string{"guinea"}, "flag: Guinea", "All"},
		{"🍌", []string{"banana"}, "banana", "All"},
		{"🧦", []string{"darning"}, "darning", "All"},
	}, map[string]int{"darn": 1, "poo": 2, "guinea": 1, "banana": 0})
	if want := "Emoji: All\n💩,hankey,pile of poo\n🇬🇳,guinea\n🍌,banana\n🧦,darning\n"; got[0].text != want {
		t.Errorf("got %q", got[0].text)
	}
}

func TestANameIsTypedWithOrWithoutItsMarks(t *testing.T) {
	for name, want := range map[string]string{
		"flag: Côte d’Ivoire":      "côte d'ivoire|cote d'ivoire|côte divoire|cote divoire",
		"flag: Trinidad & Tobago":  "trinidad & tobago|trinidad and tobago|trinidad tobago",
		"flag: St. Lucia":          "st. lucia|saint lucia|st lucia",
		"flag: Congo - Kinshasa":   "congo - kinshasa|congo kinshasa",
		"A button (blood type)":    "a button (blood type)|a button|a button blood type",
		"Japanese “secret” button": `japanese "secret" button|japanese secret button`,
	} {
		if got := strings.Join(typedForms(name), "|"); got != want {
			t.Errorf("%s is typed as %s", name, got)
		}
	}
}

func TestTheCommonestWordsAreWholeAndInLowerCase(t *testing.T) {
	counts := []frequency{{"cat", 1}, {"What", 5}, {"t", 9}, {"a", 8}, {"didn", 7}, {"what", 4}, {"the", 10}, {"dog", 2}}
	if got, want := strings.Join(pickCommonest(counts, listedWords(spokenOnly), 4), " "), "the a what dog"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}
