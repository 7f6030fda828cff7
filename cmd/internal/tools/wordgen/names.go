package main

import (
	"regexp"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

var bracketed = regexp.MustCompile(`\(.*\)`)

// typedForms returns the ways in which people type a Unicode name. They take any of these short cuts, in any mix.
func typedForms(name string) []string {
	shortCuts := []func(string) string{
		withoutAccents,
		func(text string) string { return bracketed.ReplaceAllString(text, "") },
		strings.NewReplacer("st. ", "saint ").Replace,
		strings.NewReplacer(":", "", ",", "", ".", "", "!", "", `"`, "", "(", "", ")", "").Replace,
		strings.NewReplacer("'", "").Replace,
		strings.NewReplacer("-", " ").Replace,
		strings.NewReplacer("&", "and").Replace,
		strings.NewReplacer("&", "").Replace,
	}
	name = strings.ToLower(strings.TrimPrefix(name, "flag: "))
	forms := []string{strings.NewReplacer("’", "'", "“", `"`, "”", `"`).Replace(name)}
	for _, shorten := range shortCuts {
		for _, form := range forms {
			if short := strings.Join(strings.Fields(shorten(form)), " "); !slices.Contains(forms, short) {
				forms = append(forms, short)
			}
		}
	}
	return forms
}

func withoutAccents(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.Is(unicode.Mn, r) {
			return -1
		}
		return r
	}, norm.NFD.String(text))
}
