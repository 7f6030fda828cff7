package keyboard

// Finger is a finger of either hand, counted from the left. The two thumbs are one.
type Finger int

// The fingers.
const (
	LeftLittle Finger = iota
	LeftRing
	LeftMiddle
	LeftIndex
	Thumb
	RightIndex
	RightMiddle
	RightRing
	RightLittle
)

func (f Finger) String() string {
	return [...]string{
		"left little finger", "left ring finger", "left middle finger", "left index finger", "thumb",
		"right index finger", "right middle finger", "right ring finger", "right little finger",
	}[f]
}

// Key is a key that types characters.
type Key struct {
	// Row counts from 0 for the digits, down to 4 for the space bar. Column is the key's index in its row.
	Row, Column int
	// Offset is the key's left edge, in quarters of a key from that of the first key of row 0.
	Offset int
	Finger Finger
	// Base, Shift and AltGr are printed on the key, or are 0. A dead key has its spacing accent.
	Base, Shift, AltGr rune
}

// Stroke is one press of a key, with the modifiers that are held.
type Stroke struct {
	Key          Key
	Shift, AltGr bool
}

// HomeRow is the row on which the fingers rest.
const HomeRow = 2

// An ISO keyboard has one key more than a US one at the start of its bottom row.
const bottomRow, isoBottomKeys = 3, 11

var spaceBar = Key{Row: 4, Offset: 15, Finger: Thumb, Base: ' '}

// placeKey returns a blank key with its position and its finger.
func placeKey(row, column, keysInRow int) Key {
	// The diagonal counts from the one that runs through 1, Q, A and Z on a US keyboard.
	diagonal := column
	if row == 0 || row == bottomRow && keysInRow == isoBottomKeys {
		diagonal--
	}
	fingers := [...]Finger{LeftLittle, LeftRing, LeftMiddle, LeftIndex, LeftIndex, RightIndex, RightIndex, RightMiddle, RightRing, RightLittle}
	return Key{
		Row: row, Column: column, Offset: [...]int{4, 6, 7, 9}[row] + 4*diagonal,
		Finger: fingers[min(max(diagonal, 0), len(fingers)-1)],
	}
}
