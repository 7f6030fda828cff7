package main

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"typelane/wordfiles"
)

// The size of every picture, in cells and in pixels to a CSS pixel.
const columns, rows, scale = 80, 24, 2

var plainWord = regexp.MustCompile(`[a-z]{2,}`)

// inside returns the lines in the box.
func inside(screen string) []string {
	var lines []string
	for line := range strings.Lines(screen) {
		if rest, boxed := strings.CutPrefix(line, "│"); boxed {
			lines = append(lines, rest)
		}
	}
	return lines
}

// leader returns the prompt that has flown the furthest, and the column of its end.
func (s *studio) leader(prompt *regexp.Regexp) (text string, end int) {
	for _, line := range inside(s.AwaitScreen("prompt", func(screen string) bool {
		return prompt.MatchString(strings.Join(inside(screen), ""))
	})) {
		for _, at := range prompt.FindAllStringIndex(line, -1) {
			if column := len([]rune(line[:at[1]])); column > end {
				text, end = line[at[0]:at[1]], column
			}
		}
	}
	return text, end
}

// chase builds up a streak, and lets the board fill. It stops in the middle of a long word, while the burst of the
// word before is still there.
func (s *studio) chase(t *typist, prompt *regexp.Regexp, answer func(string) string, streak int) {
	next := func(across int) string {
		for {
			if leader, end := s.leader(prompt); end >= across {
				return answer(leader)
			}
		}
	}
	for i := range streak {
		t.write(next(i*columns/2/streak) + " ")
	}
	for text := next(columns * 7 / 8); ; {
		t.write(text + " ")
		text = next(0)
		if len(text) > 4 {
			s.Type(text[:len(text)*2/3])
			return
		}
	}
}

func (s *studio) fly() {
	s.start("mode=fly&wordfile=english&min-words=13&seed=12")
	s.chase(newTypist(s.Tab, 95), plainWord, func(word string) string { return word }, 22)
	s.takePicture("fly")
}

func (s *studio) emoji() {
	source, err := wordfiles.Library{}.Find("emoji-animals")
	check(err)
	list, err := source.Load(wordfiles.Options{})
	check(err)
	answers := map[string]string{}
	for entry := range list.All() {
		answers["["+entry.Prompt+"]"] = entry.Answers[0]
	}
	s.start("mode=fly&wordfile=emoji-animals&pace=fast&min-words=13&max-word-length=9&seed=3")
	s.chase(newTypist(s.Tab, 95), regexp.MustCompile(`\[.+?\]`), func(prompt string) string { return answers[prompt] }, 16)
	s.takePicture("emoji")
}

// sprintAndResults runs twice, since the ghost is the first run.
func (s *studio) sprintAndResults() {
	begin := func(seed string) []string {
		s.start("mode=sprint&wordfile=english&words=30&seed=" + seed)
		_, text, _ := strings.Cut(s.Await(`(?s)your first key.*╰`)[0], "\n")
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

// race is caught at a kill, once the track has had time to get busy. If it is lost first, the wait for it fails.
func (s *studio) race() {
	const width, warmUpRows = 7, 22
	s.start(fmt.Sprintf("mode=race&track-width=%d&track-difficulty-level=3&seed=5", width))
	for {
		seen := s.Await(`ROWS (\d+).*HP.*●(?s:.*)`)
		keys := steer(seen[0], width)
		s.Type(keys)
		if crossed, _ := strconv.Atoi(seen[1]); crossed >= warmUpRows && strings.ContainsAny(keys, "jk") {
			s.takePicture("race")
			return
		}
	}
}

func (s *studio) menu() {
	s.Visit(s.address + "?player=you&mode=fly")
	s.takePicture("menu")
}
