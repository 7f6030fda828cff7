package web

import "testing"

func TestALinkLeadsToCardsWhoseAnswersSurviveAReload(t *testing.T) {
	p := visit(t, "?mode=cards&wordfile=hiragana")
	p.Await("Start")
	p.Type("\r")
	p.Await("Today: 20 new")
	p.Type("\r")
	p.Await("type +a ")
	p.Type("a\ri\r")
	p.Await("type +u ")
	p.Reload()
	p.Await("Continue +20 cards left")
	p.Choose("Start")
	p.Await("Today: 2 due, then 18 new")
}
