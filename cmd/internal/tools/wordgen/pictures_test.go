package main

import (
	"reflect"
	"slices"
	"strings"
	"testing"
)

func TestAPictureTakesItsNamesWithAndWithoutArticles(t *testing.T) {
	const table = "# A comment\n🐝|-|une abeille|-\n🐛|-|-|die Raupe\n🚪|-|la porte*|-\n🦇|-|la chauve-souris|-\n🥞|-|les crêpes,la crêpe|-\n"
	want := []picture{
		{emoji: "🐝", answers: []string{"abeille", "l'abeille", "une abeille"}},
		{emoji: "🚪", answers: []string{"porte", "la porte", "une porte"}, misleading: true},
		{emoji: "🦇", answers: []string{"chauve-souris", "la chauve-souris", "une chauve-souris"}, misleading: true},
		{emoji: "🥞", answers: []string{"crêpes", "crêpe", "les crêpes", "des crêpes", "la crêpe", "une crêpe"}},
	}
	if got, err := pictureLanguages[1].parse(table, 1); err != nil || !reflect.DeepEqual(got, want) {
		t.Errorf("got %v, %v", got, err)
	}
	for _, row := range []string{"🐕|el perro", "🐕|perro|-|-", "🐕|der Hund|-|-"} {
		if _, err := pictureLanguages[0].parse(row, 0); err == nil {
			t.Errorf("%s is accepted", row)
		}
	}
}

func TestANameMustBeWholeWordsOfCLDR(t *testing.T) {
	drop := annotation{Names: []string{"goutte d’eau"}, Keywords: []string{"Pluie"}}
	for name, want := range map[string]bool{"goutte": true, "goutte d'eau": true, "pluie": true, "gout": false} {
		if drop.has(name) != want {
			t.Errorf("%s: want %v", name, want)
		}
	}
}

func TestAHomographIsRankedByItsRarestTranslation(t *testing.T) {
	decks := [][]picture{
		{{emoji: "🎲", frequency: 9, misleading: true}, {emoji: "🐕", frequency: 3}, {emoji: "🏠", frequency: 5}},
		{{emoji: "🎲", frequency: 2}, {emoji: "🏠", frequency: 1}},
	}
	rankPictures(decks)
	var got strings.Builder
	for _, p := range slices.Concat(decks...) {
		got.WriteString(p.emoji)
	}
	if got.String() != "🏠🐕🎲🎲🏠" {
		t.Errorf("got %s", &got)
	}
}
