package tutor

import (
	"strings"
	"unicode"

	"typelane/board/keyboard"
	"typelane/board/syllabus"
)

// stepName names the keys of a step, as in "d and k".
func stepName(course syllabus.Course, step syllabus.Step) string {
	keys := strings.Split(step.Keys, "")
	if step.Stage != syllabus.Capitals {
		return strings.Join(keys, " and ")
	}
	return "capitals with " + shiftName(course.Keyboard.Strokes([]rune(step.Keys)[0])[0])
}

// aim says what the next lesson works on.
func aim(course syllabus.Course) string {
	key, mastery := course.Weakest()
	name := string(key)
	if unicode.IsUpper(key) {
		name = shiftName(course.Keyboard.Strokes(key)[0])
	}
	switch {
	case course.Progress.OnStep == 0:
		return "meet " + stepName(course, course.Step()) + "."
	case mastery.Percent() >= 100:
		return "keep every key sharp, " + name + " most of all."
	case mastery.Percent() == mastery.Practice:
		return "more practice with " + stepName(course, course.Step()) + "."
	case mastery.Percent() == mastery.Accuracy:
		return "slow down, and get " + name + " right every time."
	}
	return "find " + name + " a little sooner."
}

// shiftName names the Shift key of the hand that is free.
func shiftName(stroke keyboard.Stroke) string {
	if stroke.Key.Finger < keyboard.Thumb {
		return "right Shift"
	}
	return "left Shift"
}

// howToType says which fingers type a character.
func howToType(layout *keyboard.Layout, r rune) string {
	var steps []string
	strokes := layout.Strokes(r)
	for _, stroke := range strokes {
		step := stroke.Key.Finger.String()
		if len(strokes) > 1 {
			step = keyName(stroke)
		}
		switch {
		case stroke.Shift:
			step = shiftName(stroke) + " + " + step
		case stroke.AltGr:
			step = "AltGr + " + step
		}
		steps = append(steps, step)
	}
	return strings.Join(steps, ", then ")
}

func keyName(stroke keyboard.Stroke) string {
	if stroke.Key.Finger == keyboard.Thumb {
		return "Space"
	}
	return string(stroke.Key.Base)
}

// homeKeys names the keys that the fingers of each hand rest on.
func homeKeys(layout *keyboard.Layout) string {
	var names []string
	for finger := range keyboard.RightLittle + 1 {
		if finger == keyboard.Thumb {
			names = append(names, " and ")
		} else {
			names = append(names, string(layout.Home(finger).Base))
		}
	}
	return strings.Join(names, " ")
}

// Next says in a sentence what the course has next.
func Next(course syllabus.Course) string {
	switch progress := course.Progress; {
	case progress.Next() == syllabus.Battle:
		return "Next: a battle with the keys that you have earned!"
	case progress.Next() == syllabus.Placement:
		return "So quick! Next: a short test, to skip what you know."
	case course.Complete():
		return "You have earned every key. Sprint will make you quicker."
	}
	return "Next: " + aim(course)
}
