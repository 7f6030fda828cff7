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

func TestEmojiAreFiledByCategory(t *testing.T) {
	got := emojiFiles([]emoji{{"🍊", []string{"tangerine", "orange"}, "Food & Drink"}, {"🏁", []string{"checkered_flag"}, "Flags"}})
	want := []file{
		{"builtin/emoji-food.txt", "Emoji: Food & Drink\n🍊,tangerine,orange\n"},
		{"builtin/emoji-flags.txt", "Emoji: Flags\n🏁,checkered_flag\n"},
	}
	if !reflect.DeepEqual(got, want) {
		t.Errorf("got %q", got)
	}
}
