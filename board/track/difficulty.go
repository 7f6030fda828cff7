package track

// difficulty is the level, with the slope that moves it.
type difficulty struct {
	width int
	level int
	slope Slope
}

func (d *difficulty) set(l levels) {
	d.level = clamp(l.rounded(d.width), 0, d.width)
	d.slope.Fraction = 0
}

func (d *difficulty) add(l levels) {
	d.level = clamp(d.level+l.rounded(d.width), 0, d.width)
}

// setSlope keeps the count of rows if the slope does not change. Otherwise a slope inside a
// short loop would start again in every round, and never reach its first step.
func (d *difficulty) setSlope(l levels, every int64) {
	if rise := l.exact(d.width); rise != d.slope.Rise || every != d.slope.Every {
		d.slope = Slope{Rise: rise, Every: every, Fraction: d.slope.Fraction}
	}
}

// applySlope takes the slope's step, if the last row completed one.
func (d *difficulty) applySlope() {
	if d.slope.Every == 0 || d.slope.Rows < d.slope.Every {
		return
	}
	sum := d.slope.Fraction + d.slope.Rise
	d.level = clamp(d.level+int(sum/fixedOne), 0, d.width)
	d.slope.Rows, d.slope.Fraction = 0, sum%fixedOne
}
