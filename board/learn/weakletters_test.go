package learn_test

import (
	"testing"

	"typelane/board/boardtest"
	"typelane/board/learn"
)

func TestOnlyLettersThatAreClearlyWeakOnManyPressesAreWeakLetters(t *testing.T) {
	pressed := func(times, millis int) learn.KeyStat {
		return learn.KeyStat{Right: times, Timed: times, Millis: times * millis}
	}
	memory := learn.Memory{Keys: learn.Keys{
		"e": pressed(5000, 200), "b": pressed(60, 330), "ж": pressed(60, 400), "q": pressed(10, 900), ",": pressed(60, 500), "v": pressed(200, 250),
	}}
	if letters := memory.WeakLetters(); letters != "жb" {
		t.Error(letters)
	}
}

func TestTheSecondLetterOfASlowPairIsTheFirstWeakLetter(t *testing.T) {
	y, setup := newTypist(t, 70, 1), boardtest.Builtin(t, "english")
	y.slow = map[string]float64{"ou": 2}
	for range 12 {
		y.sprint(setup)
	}
	y.memory.Keys = learn.Keys{"e": {Right: 900, Timed: 900, Millis: 90_000}, "b": {Right: 60, Timed: 60, Millis: 18_000}}
	if letters := y.memory.WeakLetters(); letters != "ub" {
		t.Error(letters)
	}
}
