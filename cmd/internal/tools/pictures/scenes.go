package main

import (
	"errors"
	"regexp"
	"strings"
	"time"

	"typelane/wordfiles"
	"typelane/wordfiles/library"
	"typelane/wordfiles/marking"
)

// The size of every picture, in cells.
const columns, rows = 80, 24

var (
	plainWord   = regexp.MustCompile(`[a-z]{2,}`)
	prizeBadge  = regexp.MustCompile(`^ (<\*>|\(@\)|\[\+\])`)
	banner      = regexp.MustCompile(`[A-Z][a-z]`)
	woundedBoss = regexp.MustCompile(`BOSS ■{1,4}·`)
	ship        = regexp.MustCompile(`[▀▄█] {1,4}[a-z]`)
)

// target returns the prompt that a good player would take next, if there is one, and how many there are. That is the one
// with a prize, or else the one that has come the furthest.
func target(screen string, prompt *regexp.Regexp, falling bool) (text string, count int) {
	best := -1
	for y, line := range strings.Split(screen, "\n") {
		if y < 2 || y >= rows-3 || banner.MatchString(line) {
			continue
		}
		for _, at := range prompt.FindAllStringIndex(line, -1) {
			worth := len([]rune(line[:at[1]]))
			if falling {
				worth = y
			}
			if prizeBadge.MatchString(line[at[1]:]) {
				worth += columns
			}
			count++
			if worth > best {
				text, best = line[at[0]:at[1]], worth
			}
		}
	}
	return text, count
}

// choose reads the offers of a choice, and types the first.
func (s *studio) choose(t *typist) {
	name := s.Await(`(?s) CHOOSE .*? 1 .*?\n[^a-z]*([a-z]+)`)[1]
	time.Sleep(1500 * time.Millisecond)
	t.write(name)
	s.AwaitScreen("the end of the choice", func(screen string) bool {
		return !strings.Contains(screen, " "+name+" ") || !strings.Contains(screen, " CHOOSE ")
	})
}

// playUntil answers prompts until it is enough, given how many are on the board.
func (s *studio) playUntil(t *typist, prompt *regexp.Regexp, falling bool, answer func(string) string, enough func(count int) bool) {
	for {
		var text string
		var count int
		var choosing bool
		s.AwaitScreen("prompt", func(screen string) bool {
			text, count = target(screen, prompt, falling)
			choosing = strings.Contains(screen, " CHOOSE ")
			return count > 0
		})
		if choosing {
			s.choose(t)
			continue
		}
		if enough(count) {
			return
		}
		time.Sleep(200 * time.Millisecond) // It takes this long to find and read a word.
		t.write(answer(text) + " ")
	}
}

// fly films a first game with the default options, from the middle of its first boss to the place after it.
func (s *studio) fly() {
	const length = 24 * time.Second
	t, copyIt := newTypist(s.Tab, 110), func(word string) string { return word }
	s.start("mode=fly&wordfile=english&seed=12")
	s.playUntil(t, plainWord, false, copyIt, func(int) bool { return woundedBoss.MatchString(s.Screen()) })
	s.film("fly", func() {
		began := time.Now()
		s.playUntil(t, plainWord, false, copyIt, func(count int) bool {
			if count > 6 && !ship.MatchString(s.Screen()) {
				check(errors.New("the game has fallen back to calm effects; try again when the machine is idle"))
			}
			return time.Since(began) > length
		})
	})
}

// answersOf returns the first answer to each prompt of a built-in list.
func answersOf(name string) map[string]string {
	source, err := library.Library{}.Find(name)
	check(err)
	list, err := source.Load(wordfiles.Options{})
	check(err)
	answers := map[string]string{}
	for entry := range list.All() {
		answers[entry.Prompt] = entry.Answers[0]
	}
	return answers
}

func (s *studio) emoji() {
	answers := answersOf("emoji-animals")
	s.start("mode=fall&wordfile=emoji-animals&wave=24&max-word-length=9&seed=3")
	began := time.Now()
	s.playUntil(newTypist(s.Tab, 70), regexp.MustCompile(`\[[^+]+?\]`), true, func(prompt string) string { return answers[strings.Trim(prompt, "[]")] },
		func(count int) bool { return count >= 5 && time.Since(began) > 12*time.Second })
	s.takePicture("emoji")
}

// sprintAndResults runs twice, since the ghost is the first run.
func (s *studio) sprintAndResults() {
	begin := func(seed string) []string {
		s.start("mode=sprint&wordfile=english&words=30&seed=" + seed)
		// The words stand between the end of the last lane and the frame.
		text := s.Await(`(?s).*▀▄(.*)╰.*your first key`)[1]
		return plainWord.FindAllString(text, -1)
	}
	newTypist(s.Tab, 68).write(strings.Join(begin("1"), " "))
	s.Await("your first game")

	words, t := begin("2"), newTypist(s.Tab, 84)
	text, cut := strings.Join(words, " "), len(strings.Join(words[:19], " "))+3
	t.write(text[:cut])
	s.takePicture("sprint")
	t.write(text[cut:])
	s.Await(`(?s)of 2.*play again`)
	s.takePicture("results")
}

func (s *studio) keys() {
	s.Visit(s.address + "?player=you")
	s.Choose("Statistics")
	s.Type("\r\r")
	s.Await(`\[Keys\](?s).*(Weakest|stands out)`)
	s.takePicture("keys")
}

// race is caught as it starts, since steering by sprites would take more code than the picture is worth.
func (s *studio) race() {
	s.start("mode=race&track-name=gauntlet&seed=3")
	s.Await(`ROWS 6`)
	s.takePicture("race")
}

// drive is caught at a fork.
func (s *studio) drive() {
	s.start("mode=drive&wordfile=english&track-name=slalom&seed=1")
	forkInView := regexp.MustCompile(`(?s)^(?:[^\n]*\n){4}.*[a-z] <3`)
	s.playUntil(newTypist(s.Tab, 80), plainWord, true, func(word string) string { return word },
		func(int) bool { return forkInView.MatchString(s.Screen()) })
	s.takePicture("drive")
}

func (s *studio) menu() {
	s.Visit(s.address + "?player=you&mode=fly")
	s.takePicture("menu")
}

// learn is caught in the first lesson, which has the hands.
func (s *studio) learn() {
	s.begin("mode=learn&layout=qwerty&seed=1")
	s.Await("Rest your fingers")
	s.takePicture("learn")
}

// cards is caught at a correction.
func (s *studio) cards() {
	s.begin("mode=cards&wordfile=spanish-pictures&new-cards=12")
	answers := answersOf("spanish-pictures")
	for {
		prompt := s.Await(`─╮[│\s]*(\S+) +│`)[1]
		answer := answers[prompt]
		if plain := marking.IgnoreAccents.Fold(answer); plain != strings.ToLower(answer) && !strings.Contains(s.Screen(), "New card") {
			s.Type(plain + "\r")
			break
		}
		s.Type(answer + "\r")
		s.AwaitScreen("another card", func(screen string) bool { return !strings.Contains(screen, " "+prompt+"  ") })
	}
	s.Await("Almost!")
	s.takePicture("cards")
}
