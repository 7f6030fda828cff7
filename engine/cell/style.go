package cell

// Style is a tone, which the theme turns into a colour, joined by | with any attributes.
type Style uint8

// The tones. Good, Warn and Bad stay apart in every theme.
const (
	Plain Style = iota
	Muted
	Accent
	Info
	Good
	Warn
	Bad
	Special
)

// The attributes.
const (
	Bold Style = 8 << iota
	Underline
	Reverse
	// Decor marks a picture that text should stand out from. It is dim where there is no colour to tell them apart.
	Decor
)

// Tone returns the style without its attributes.
func (s Style) Tone() Style { return s & (Bold - 1) }
