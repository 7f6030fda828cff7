package track

// The words of the language.
const (
	staticPart       = "staticLengthFinitePart"
	dynamicPart      = "dynamicLengthFinitePart"
	leftPart         = "leftPredefinedPart"
	middlePart       = "middlePredefinedPart"
	rightPart        = "rightPredefinedPart"
	repeatWhere      = "repeatedSequenceWhere"
	eitherWhere      = "eitherSequenceWhere"
	eitherEnd        = "eitherSequenceEnd"
	withProbability  = "withProbability"
	tailWhere        = "infiniteTailWhere"
	sequenceEnd      = "sequenceEnd"
	withLevel        = "withDifficultyLevel"
	withAlteredLevel = "withAlteredDifficultyLevel"
	withAmount       = "withDifficultyLevelAmount"
	withAlteredShare = "withAmountAlteredDifficultyLevel"
	withSlope        = "withGradualDifficultyLevelSlope"
	withAmountSlope  = "withGradualDifficultyLevelAmountRiseSlope"
	withSteepSlope   = "withSteepDifficultyLevelSlope"
)

var vocabulary = []string{
	staticPart, dynamicPart, leftPart, middlePart, rightPart,
	repeatWhere, eitherWhere, eitherEnd, withProbability, tailWhere, sequenceEnd,
	withLevel, withAlteredLevel, withAmount, withAlteredShare, withSlope, withAmountSlope, withSteepSlope,
}

// kind is what a word does. Words that differ only in how their arguments are written share one.
type kind int

const (
	generatedKind kind = iota
	predefinedKind
	repeatKind
	eitherKind
	tailKind
	setLevelKind
	addLevelKind
	slopeKind
	// roundEndKind is only for steps: it marks the end of a round of a repeat.
	roundEndKind
)

// word is one word of a track with its arguments and, if it opens a block, the words inside.
type word struct {
	kind kind
	name string
	at   place

	// partNumber counts the parts of the file from 1.
	partNumber int
	// A generated part makes from minRows to maxRows rows.
	minRows, maxRows int64
	// A predefined part has rows, and pads them to the width with fill.
	fill byte
	rows []writtenRow

	// count is the rounds of a repeat, or the rows to a step of a slope, where 0 ends the slope.
	count  int64
	levels levels
	// body has the words inside a repeat or the tail.
	body     []*word
	branches []branch
}

// branch is one way through an either.
type branch struct {
	at     place
	weight int64
	// hasProbability tells that the weight comes from withProbability.
	hasProbability bool
	body           []*word
}

// levels is a number of difficulty levels, written outright or as a share of the width.
type levels struct {
	whole int64
	// share is in fixed point.
	share int64
}

// exact gives the levels in fixed point, clamped to -width..width.
func (l levels) exact(width int) int64 {
	w := int64(width)
	return clamp(l.whole, -w, w)*fixedOne + clamp(l.share, -fixedOne, fixedOne)*w
}

// rounded gives the nearest whole number of levels. A half rounds away from zero,
// so that adding an amount and taking it away again cancel out.
func (l levels) rounded(width int) int {
	exact := l.exact(width)
	if exact < 0 {
		return int((exact - fixedOne/2) / fixedOne)
	}
	return int((exact + fixedOne/2) / fixedOne)
}

// makesRows reports whether some way through the words makes a row at this width.
func makesRows(words []*word, width int) bool {
	for _, w := range words {
		if w.maxRows > 0 || makesRows(w.body, width) {
			return true
		}
		if _, found := w.lastRow(width); found {
			return true
		}
		for _, b := range w.branches {
			if makesRows(b.body, width) {
				return true
			}
		}
	}
	return false
}
