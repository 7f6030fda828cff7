package board

import (
	"typelane/board/syllabus"
	"typelane/board/tutor"
	"typelane/engine/cell"
)

// MapRows is the height that shows all of the course's map.
const MapRows = tutor.MapRows

// DrawMap paints the keys that a learner has earned in Learn, and what comes next.
func DrawMap(g *cell.Grid, learner syllabus.Learner) { tutor.DrawMap(g, learner) }

// NextInCourse says in a sentence what a learner does next.
func NextInCourse(learner syllabus.Learner) string { return tutor.Next(learner.Open()) }

// Learner returns who plays a lesson of Learn, as they were when it began. It reports false for any other game.
func (g *Game) Learner() (syllabus.Learner, bool) { return tutor.LearnerIn(g.game) }
