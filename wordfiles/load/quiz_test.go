package load_test

import "testing"

func TestAQuizWithOptionsIsAnsweredByTheRightOne(t *testing.T) {
	const two = "Red planet?=Mars | Ringed planet?=Saturn"
	rows := func(first, second string) string {
		return "Red planet?,Mars,Venus,Earth," + first + " / Ringed planet?,Pluto,Earth,Saturn," + second
	}
	checkGuesses(t, []guess{
		{name: "a.csv", text: "question,answer_1,answer_2,answer_3,correct_answer / " + rows("1", "3"), want: two},
		{name: "a.csv", text: "question,option1,option2,option3,answerIndex / " + rows("0", "2"), want: two},
		{name: "a.csv", text: "Question,A,B,C,Key / " + rows("a", "(C)"), want: two},
		{name: "a.csv", text: "Question,OptionA,OptionB,OptionC,Correct Option / " + rows("Option A", "Option C"), want: two},
		{name: "a.csv", text: "Kysymys,Vaihtoehto 1,Vaihtoehto 2,Vaihtoehto 3,Oikea / " + rows("Mars", "Saturn"), want: two},
		{name: "a.csv", text: rows("A", "C"), want: two},
		{name: "a.txt", text: rows("Mars", "Saturn"), want: two},
		{name: "a.csv", text: "Red planet?,3,Venus,Earth,Mars / Ringed planet?,1,Saturn,Pluto,Earth", want: two},
		{name: "a.csv", text: "id,answer,question,a,b,topic / 1,b,Name a moon,a) Mars,b) Io,sky / 2,a,Name a star,a) Vega,b) Io,sky", want: "Name a moon=Io | Name a star=Vega", tags: "sky"},
		{name: "a.csv", text: "question,a,b,c,answer / 2+2?,4,3,1,1 / 3+3?,9,5,6,3 / 1+4?,1,5,8,2", want: "2+2?=4 | 3+3?=6 | 1+4?=5"},
		{name: "a.csv", text: "question,right,wrong1,wrong2 / Red planet?,Mars,Venus,Earth / Ringed planet?,Saturn,Pluto,Io", want: two},
		{name: "a.json", text: `[{"q": "Red planet?", "options": ["Mars", "Io"], "answer": 0}, {"q": "Ringed planet?", "options": ["Io", "Io", "Saturn"], "answer": 2}]`, want: two},
		{name: "a.json", text: `[{"question": "Red planet?", "answers": {"a": "Io", "b": "Mars"}, "correctAnswer": "b"}]`, want: "Red planet?=Mars"},
		{name: "a.json", text: `[{"question": "Red planet?", "correct_answer": "Mars", "incorrect_answers": ["Io", "Venus"]}]`, want: "Red planet?=Mars"},
	})
}

func TestAnUnclearQuizIsAskedAbout(t *testing.T) {
	checkGuesses(t, []guess{
		{name: "a.csv", text: "question,a,b,c,answer / One?,x,y,z,1 / Two?,x,y,z,2", want: "One?=x | Two?=y", asks: true},
		{name: "a.csv", text: "question,a,b,box / One?,x,y,2 / Two?,x,y,1", want: "One?=y | Two?=x", asks: true},
		{name: "a.csv", text: "question,option1,option2 / One?,w,x / Two?,y,z", want: "One?=w/x | Two?=y/z", asks: true},
		{name: "a.csv", text: `question,option1,option2,answer / One?,w,x,"C,D" / Two?,y,z,D`, want: "One?=C,D | Two?=D", asks: true},
		{name: "a.json", text: `[{"question": "One?", "answers": [{"text": "x", "correct": true}, {"text": "y"}]}]`, want: "One?", asks: true},
	})
}

func TestNumberedAnswersAreNoQuiz(t *testing.T) {
	checkGuesses(t, []guess{
		{name: "a.csv", text: "word,meaning 1,meaning 2,lesson / Hund,dog,hound,1 / Weg,way,path,2", want: "Hund=dog/hound | Weg=way/path", tags: "1|2"},
		{name: "a.csv", text: "question,answer1,answer2 / One?,1,one / Two?,2,two", want: "One?=1/one | Two?=2/two"},
		{name: "a.txt", text: "My quiz / One?,x,y,z,x / Two?,x,y,z,B", want: "One?=x/y/z | Two?=x/y/z/B"},
	})
}
