package config

import "testing"

func TestTheOptionsInForceGiveTheSameGameAsAFile(t *testing.T) {
	for _, c := range []struct {
		file  string
		flags map[string]string
	}{
		{`{}`, nil}, {`{}`, map[string]string{"once": "on"}}, {`{"paceWpm": 40, "sprintWords": 25}`, nil},
		{`{}`, map[string]string{"paceWpm": "40"}}, {`{}`, map[string]string{"once": "on", "sprintWords": "10"}},
		{`{"once": true, "sprintWords": 10}`, nil}, {`{"sprintSeconds": 30}`, map[string]string{"sprintWords": "5"}},
	} {
		before := load(t, c.file, c.flags)
		after := load(t, string(before.JSON()), nil)
		if before.Values != after.Values || before.Chosen("paceWpm") != after.Chosen("paceWpm") || before.Chosen("sprintWords") != after.Chosen("sprintWords") {
			t.Errorf("%s with %v gives %s", c.file, c.flags, before.JSON())
		}
	}
}

func TestASprintsLengthIsNotWrittenAsThatOfAQuiz(t *testing.T) {
	shown := load(t, `{"sprintWords": 10}`, map[string]string{"once": "on"}).JSON()
	if after := load(t, string(shown), nil); !after.Once || after.Questions != 0 {
		t.Errorf("%s", shown)
	}
}
