package theme

import "typelane/engine/cell"

// Most inks are among the 256 colours that terminals have by number. Those look the same with or without true colour,
// and take half the bytes to send.

var night = cell.Palette{
	Inks: [...][4]cell.Color{
		cell.Plain:   shades(0xffffff, 0xe4e4e4, 0x9e9e9e, 0x4e4e4e),
		cell.Muted:   shades(0xafafd7, 0x8787af, 0x5f5f87, 0x33365c),
		cell.Accent:  shades(0xd7ffff, 0x5fd7ff, 0x0087d7, 0x005f87),
		cell.Info:    shades(0xafd7ff, 0x87afff, 0x5f5fd7, 0x2f3a80),
		cell.Good:    shades(0xd7ffd7, 0x87ffaf, 0x00af87, 0x005f5f),
		cell.Warn:    shades(0xffffd7, 0xffd75f, 0xff8700, 0x875f00),
		cell.Bad:     shades(0xffd7d7, 0xff5f87, 0xd7005f, 0x87005f),
		cell.Special: shades(0xffd7ff, 0xd787ff, 0x875fd7, 0x5f0087),
	},
	Background: hex(0x0b0d1f),
	Haze:       shades(0x0f1129, 0x151535, 0x1c1942, 0x271e52),
	Panel:      hex(0x05060f),
	Silhouette: hex(0x060712),
}

// night256 has a black sky, since the 256 colours have no dark blues, and clouds in their greys look like stains. Its
// panel is the same black, so a moving word seldom has to send a background.
var night256 = func() cell.Palette {
	p := night
	p.Background, p.Haze, p.Panel, p.Silhouette = hex(0), shades(0, 0x121212, 0x121212, 0x262626), hex(0), hex(0)
	return p
}()

var colorblind, colorblind256 = withSafeInks(night), withSafeInks(night256)

// withSafeInks makes urgency go from blue through yellow to orange, which stay apart whichever kind of cone is missing.
func withSafeInks(p cell.Palette) cell.Palette {
	p.Inks[cell.Good] = shades(0xafd7ff, 0x5fafff, 0x005fd7, 0x005f87)
	p.Inks[cell.Warn] = shades(0xffffd7, 0xffff87, 0xd7af00, 0x875f00)
	p.Inks[cell.Bad] = shades(0xffd7af, 0xff5f00, 0xd75f00, 0x870000)
	p.Inks[cell.Accent] = shades(0xffffff, 0xafffff, 0x00afd7, 0x005f87)
	return p
}

var day = cell.Palette{
	Inks: [...][4]cell.Color{
		cell.Plain:   shades(0x000000, 0x1c1c1c, 0x6c6c6c, 0xbcbcbc),
		cell.Muted:   shades(0x3a3a5f, 0x5f5f87, 0x8787af, 0xafafd7),
		cell.Accent:  shades(0x00005f, 0x005faf, 0x00afd7, 0x87d7ff),
		cell.Info:    shades(0x000087, 0x4646c8, 0x8787ff, 0xafafff),
		cell.Good:    shades(0x003a1e, 0x006b3c, 0x00af87, 0x87d7af),
		cell.Warn:    shades(0x5f2a00, 0x9e4f00, 0xff8700, 0xffd787),
		cell.Bad:     shades(0x5f0000, 0xc4003c, 0xff5f87, 0xffafaf),
		cell.Special: shades(0x5f005f, 0x8700af, 0xaf5fff, 0xd7afff),
	},
	Background: hex(0xeef5fd),
	Haze:       shades(0xe6effb, 0xdde9f9, 0xd4e1f6, 0xc8d6f1),
	Panel:      hex(0xffffff),
	Silhouette: hex(0xa3b4d9),
	Light:      true,
}

func hex(rgb uint32) cell.Color { return cell.RGB(uint8(rgb>>16), uint8(rgb>>8), uint8(rgb)) }

func shades(a, b, c, d uint32) [4]cell.Color { return [4]cell.Color{hex(a), hex(b), hex(c), hex(d)} }
