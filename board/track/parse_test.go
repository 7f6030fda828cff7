package track_test

import (
	"regexp"
	"slices"
	"strings"
	"testing"
	"unicode"
	"unicode/utf8"

	"typelane/board/track"
	"typelane/persist/testenv"
	"typelane/wordfiles/tracks"
)

func badTracks() []struct{ source, place, says string } {
	return []struct{ source, place, says string }{
		{"\n  staticLenghtFinitePart 3", "2:3", "did you mean staticLengthFinitePart"},
		{"STATICLENGTHFINITEPART 3", "1:1", "write staticLengthFinitePart"},
		{"# fine\r\n\r\n\tzebra", "3:2", `unknown word "zebra"`},
		{"\ufeff# é\r\u00a0\x1b[31m", "2:2", `"\x1b[31m"`},
		{"s\x00t\x00", "1:1", "not a text file"},
		{strings.Repeat("x", 100_000), "1:1", `xxx..."`},
		{"staticLengthFinitePart 3 4", "1:26", "no more numbers"},
		{"staticLengthFinitePart", "1:1", "lacks a number of rows"},
		{"dynamicLengthFinitePart 3 sequenceEnd", "1:1", "lacks a second number"},
		{"staticLengthFinitePart ten", "1:24", `bad number "ten"`},
		{"staticLengthFinitePart 1,000", "1:24", "no point or separator"},
		{"staticLengthFinitePart -1", "1:24", "0 or more"},
		{`staticLengthFinitePart "3"`, "1:24", "without quotes"},
		{"staticLengthFinitePart 99999999999999999999", "1:24", "no larger than"},
		{"dynamicLengthFinitePart 8 4", "1:27", "smaller number first"},
		{"withDifficultyLevel 0.5", "1:21", "whole number"},
		{"withDifficultyLevelAmount NaN", "1:27", "decimal number"},
		{"withDifficultyLevelAmount 0.1.2", "1:27", "decimal number"},
		{"withDifficultyLevelAmount 50%", "1:27", "percentage"},
		{"eitherSequenceWhere withProbability -0.5 sequenceEnd", "1:37", "from 0 to 1"},
		{"withGradualDifficultyLevelSlope 1 0", "1:35", "every 0 rows"},
		{"withGradualDifficultyLevelAmountRiseSlope 0.1 0", "1:47", "every 0 rows"},
		{"\nrepeatedSequenceWhere 2 staticLengthFinitePart 1", "2:1", "never closed; end the block with sequenceEnd"},
		{" eitherSequenceWhere\neitherSequenceWhere", "1:2", "never closed; end the block with eitherSequenceEnd"},
		{"eitherSequenceEnd", "1:1", "no either to close"},
		{"eitherSequenceWhere repeatedSequenceWhere 2\neitherSequenceEnd", "2:1", "close that with sequenceEnd"},
		{strings.Repeat("repeatedSequenceWhere 1\n", 33), "33:1", "more than 32 deep"},
		{"repeatedSequenceWhere 2\ninfiniteTailWhere", "2:1", "top level"},
		{"infiniteTailWhere staticLengthFinitePart 1\ninfiniteTailWhere", "2:1", "top level"},
		{"staticLengthFinitePart 1\ninfiniteTailWhere withDifficultyLevel 1", "2:1", "tail makes no rows"},
		{"infiniteTailWhere repeatedSequenceWhere 0 staticLengthFinitePart 1 sequenceEnd", "1:1", "tail makes no rows"},
		{"infiniteTailWhere eitherSequenceWhere withProbability 0 staticLengthFinitePart 1 " +
			"eitherSequenceWhere withProbability 1 sequenceEnd", "1:1", "tail makes no rows"},
		{`leftPredefinedPart "..."`, "1:1", "lacks the cell"},
		{`leftPredefinedPart x "..."`, "1:20", "not a cell"},
		{`leftPredefinedPart = ...`, "1:1", "double quotes"},
		{`leftPredefinedPart = "." .K.`, "1:26", "double quotes"},
		{`leftPredefinedPart = ".k."`, "1:24", "capital K"},
		{"leftPredefinedPart = \"..\n\".\"", "1:22", "quote is never closed"},
		{`"..."`, "1:1", "belongs to no part"},
		{"leftPredefinedPart = \",\"\nstaticLengthFinitePart 1", "2:1", "line 1, column 22"},
		{"leftPredefinedPart = \",\" dynamicLengthFinitePart 0 0\nstaticLengthFinitePart 1", "2:1", "no trail"},
		{"infiniteTailWhere\nstaticLengthFinitePart 1 leftPredefinedPart = \",\"", "2:1", "no trail"},
		{"repeatedSequenceWhere 2\nstaticLengthFinitePart 1 leftPredefinedPart = \",\" sequenceEnd", "2:1", "no trail"},
		{"leftPredefinedPart = \",\" eitherSequenceWhere leftPredefinedPart = \".\" eitherSequenceWhere sequenceEnd\n" +
			"staticLengthFinitePart 1", "2:1", "no trail"},
		{strings.Repeat(" ", track.MaxSourceSize+1), "1:1", "1 MiB"},
	}
}

func TestErrorsNameThePlaceAndTheCause(t *testing.T) {
	for _, c := range badTracks() {
		_, err := track.Parse("my\a.track", c.source)
		if err == nil {
			t.Errorf("%.80q was accepted", c.source)
			continue
		}
		checkMessage(t, err.Error())
		if !strings.HasPrefix(err.Error(), "my.track:"+c.place+": ") || !strings.Contains(err.Error(), c.says) {
			t.Errorf("%.80q\ngave %v\nwant %s and %q", c.source, err, c.place, c.says)
		}
	}
}

var messageForm = regexp.MustCompile(`^\w+\.track:[1-9]\d*:[1-9]\d*: .+; .+$`)

func checkMessage(t *testing.T, message string) {
	t.Helper()
	if !messageForm.MatchString(message) || !isPlainText(message) || len(message) > 1000 {
		t.Errorf("malformed message %q", message)
	}
}

func isPlainText(text string) bool {
	return utf8.ValidString(text) && !strings.ContainsFunc(text, unicode.IsControl)
}

func TestARowWithoutATrailIsFineIfNoGeneratedRowFollows(t *testing.T) {
	for _, source := range []string{
		`repeatedSequenceWhere 1 staticLengthFinitePart 2 leftPredefinedPart = "," sequenceEnd`,
		`leftPredefinedPart = "," leftPredefinedPart = "." staticLengthFinitePart 1`,
		`leftPredefinedPart . "," staticLengthFinitePart 2`,
	} {
		if got := len(runSource(t, source, 5, 2).rows); got != 3 {
			t.Errorf("%s\nmade %d rows, want 3", source, got)
		}
	}
}

func TestStartRefusesWhatTheConfigurationBreaks(t *testing.T) {
	for _, c := range []struct {
		source string
		config track.Config
		says   string
	}{
		{`infiniteTailWhere leftPredefinedPart = "...."`, track.Config{Width: 3}, "test.track:1:1: the tail makes no rows, as"},
		{`leftPredefinedPart . ",,," staticLengthFinitePart 1`, track.Config{Width: 3}, "test.track:1:28: these generated"},
		{`leftPredefinedPart = "," "...." staticLengthFinitePart 1`, track.Config{Width: 3}, "test.track:1:33: these generated"},
		{"", track.Config{Width: 0}, "width from 1 to 25"},
		{"", track.Config{Width: 26}, "width from 1 to 25"},
		{"", track.Config{Width: 5, StartLength: -1}, "length from 0 to 1000"},
		{"", track.Config{Width: 5, StartLength: 1001}, "length from 0 to 1000"},
	} {
		if _, err := parse(t, c.source).Start(c.config, 1); err == nil || !strings.Contains(err.Error(), c.says) {
			t.Errorf("%s with %+v\ngave %v, want %q", c.source, c.config, err, c.says)
		}
	}
}

func TestWarnings(t *testing.T) {
	const rows = "leftPredefinedPart = \"\" \"....\"\n"
	for _, c := range []struct {
		source string
		width  int
		want   []string
	}{
		{rows, 4, []string{"1:22: this row is empty"}},
		{rows + "withProbability 1", 3, []string{"1:22: this row is empty", "1:25: this row is 4 cells wide", "2:1: withProb"}},
		{"# Only a comment.", 5, []string{"1:1: the track makes no rows"}},
		{"eitherSequenceWhere withProbability 0.5 staticLengthFinitePart 1 sequenceEnd", 5, []string{"1:1: the probabilities"}},
		{"eitherSequenceWhere withProbability 1\neitherSequenceWhere staticLengthFinitePart 1 sequenceEnd", 5,
			[]string{"2:1: this branch has no probability"}},
		{"eitherSequenceWhere withProbability 0\nwithProbability 1 staticLengthFinitePart 1 sequenceEnd", 5,
			[]string{"2:1: this replaces"}},
	} {
		got := parse(t, c.source).Warnings(c.width)
		if !slices.EqualFunc(got, c.want, func(g, w string) bool { return strings.HasPrefix(g, "test.track:"+w) }) {
			t.Errorf("%s\nwarns %q, want %q", c.source, got, c.want)
		}
	}
	many := parse(t, `leftPredefinedPart = "."`+strings.Repeat(` ""`, 1000)).Warnings(5)
	if len(many) != 51 || !strings.Contains(many[50], "950 more") {
		t.Errorf("1000 empty rows gave %d warnings, the last %q", len(many), many[len(many)-1])
	}
}

func TestDescriptionAndEndlessness(t *testing.T) {
	for source, want := range map[string]string{
		"# First line.\n# Second.\n":         "First line.",
		"\n#####\n##  Big\ttitle \n":         "Big title",
		"# \x1b[1;31mRed\x1b[0m\a\xff\n":     "Red\ufffd",
		"withDifficultyLevel 1 # Too late\n": "",
	} {
		finite, endless := parse(t, source), parse(t, source+"infiniteTailWhere staticLengthFinitePart 1")
		if got := finite.Description(); got != want {
			t.Errorf("%q is described as %q, want %q", source, got, want)
		}
		if finite.Endless() || !endless.Endless() {
			t.Errorf("%q: Endless is %v without a tail and %v with one", source, finite.Endless(), endless.Endless())
		}
	}
}

func TestEditedAndPastedTextReadsLikeTheCleanFile(t *testing.T) {
	const clean = "# It's a test.\nwithDifficultyLevelAmount 0.6\nwithAlteredDifficultyLevel -1 # easier\n" +
		"middlePredefinedPart = \"...\" \".K.\"\nstaticLengthFinitePart 20\n"
	swap := func(pairs ...string) string { return strings.NewReplacer(pairs...).Replace(clean) }
	want := runSource(t, clean, 5, 0)
	for name, source := range map[string]string{
		"CRLF":               swap("\n", "\r\n"),
		"CR":                 swap("\n", "\r"),
		"line separators":    swap("\n", "\u2028"),
		"tabs":               swap(" ", "\t"),
		"no-break spaces":    swap(" ", "\u00a0"),
		"byte order marks":   "\ufeff" + swap("\n", "\n\ufeff"),
		"zero-width spaces":  swap(" ", "\u200b ", ".K", ".\u200bK"),
		"curly quotes":       swap(` "`, " “", `"`, "”"),
		"German quotes":      swap(` "`, " „", `"`, "“"),
		"single quotes":      swap(`"`, "'"),
		"quoted cell":        swap("=", `"="`),
		"ellipsis":           swap("...", "…"),
		"minus sign":         swap("-", "−"),
		"decimal comma":      swap("0.6", "0,6"),
		"no spaces":          swap(` "`, `"`, " #", "#"),
		"Markdown fence":     "```track\n" + clean + "```",
		"end-of-file marker": clean + "\x1a",
	} {
		if got := runSource(t, source, 5, 0); !got.equal(want) {
			t.Errorf("%s: got\n%s\nwant\n%s", name, got, want)
		}
		if got := parse(t, source).Description(); got != "It's a test." {
			t.Errorf("%s: described as %q", name, got)
		}
	}
}

func FuzzParse(f *testing.F) {
	testenv.LimitMinimizing(f)
	for _, name := range tracks.BuiltinNames() {
		source, _ := tracks.Builtin(name)
		f.Add(source, uint8(4))
	}
	for _, c := range badTracks() {
		if len(c.source) < 1000 {
			f.Add(c.source, uint8(2))
		}
	}
	f.Fuzz(func(t *testing.T, source string, size uint8) {
		c := track.Config{Width: int(size)%track.MaxWidth + 1, Level: 2, StartLength: 1}
		parsed, err := track.Parse("test.track", source)
		if err != nil {
			checkMessage(t, err.Error())
			return
		}
		if !isPlainText(parsed.Description()) {
			t.Errorf("description %q", parsed.Description())
		}
		for _, warning := range parsed.Warnings(c.Width) {
			checkMessage(t, warning)
		}
		g, err := parsed.Start(c, 1)
		if err != nil {
			checkMessage(t, err.Error())
			return
		}
		checkRunsOn(t, parsed, c, g)
	})
}
