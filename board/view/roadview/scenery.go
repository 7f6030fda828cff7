package roadview

import "hash/crc32"

// colors are those of a landscape, as 0xRRGGBB. Walls mostly use the 256 standard colours, whose codes are shorter.
type colors struct {
	ground, road    uint32
	wall, rim, face uint32
	kerb, otherKerb uint32
	// props has a colour for each of the propPixels.
	props [len(propPixels)]uint32
}

// propPixels are what props are drawn with: dark, middle, light, a spark and stone.
const propPixels = "dml*s"

// prop is something on the verge, a string for each row of pixels. A dot is clear.
type prop []string

// scenery is what gives a track its character.
type scenery struct {
	night, day colors
	props      []prop
}

var (
	tree    = prop{"..lll..", ".llmmm.", "llmmmmd", "lmmmmdd", ".mmddd.", "...s..."}
	bush    = prop{".lm.", "lmmd"}
	lamp    = prop{"**", "s.", "s.", "s."}
	house   = prop{"...m.s.", "..mmms.", ".mmmmm.", "mmmmmmm", ".s*s*s.", ".sssds."}
	cactus  = prop{"..l..", "l.m..", "mmm.l", "..mmm", "..m..", "..d.."}
	boulder = prop{".sss..", "sssss.", "ssssss"}
	pine    = prop{"...l...", "..lmd..", ".llmmd.", "..mmd..", ".lmmdd.", "lmmmddd", "...s..."}
	flag    = prop{"s***", "s**.", "s...", "s..."}
	lava    = prop{"..dddd...", ".dmmmmdd.", "dmmllmmmd", ".ddmmmdd.", "...ddd..."}
	tower   = prop{"s.s.s", "sssss", ".sss.", ".s*s.", ".sss.", ".sss."}
	flowers = prop{"*..*", ".m.m"}
)

var sceneries = [...]struct {
	track string
	scenery
}{
	{"default", scenery{
		colors{0x0b211f, 0x101226, 0x272a60, 0x5f5fd7, 0x181a42, 0x00afd7, 0x005f87, [...]uint32{0x003a3a, 0x005f5f, 0x00875f, 0xffd75f, 0x5f5f87}},
		colors{0xb5e3a1, 0xf0f1f7, 0xafafd7, 0x8787d7, 0x5f5faf, 0xff5f5f, 0xffffff, [...]uint32{0x00875f, 0x00af5f, 0x5fd75f, 0xffaf00, 0x875f5f}},
		[]prop{tree, tree, tree, bush, lamp, house},
	}},
	{"canyon", scenery{
		colors{0x2e1812, 0x191019, 0x5f2a1a, 0xaf5f00, 0x3d1a12, 0xd78700, 0x875f00, [...]uint32{0x1f4a30, 0x2f6a40, 0x5f875f, 0xffd75f, 0x875f5f}},
		colors{0xffd7af, 0xfff5e1, 0xd7875f, 0xffaf87, 0xaf5f5f, 0xaf5f00, 0xffffff, [...]uint32{0x00875f, 0x5faf5f, 0x87d787, 0xff5f00, 0xaf8787}},
		[]prop{cactus, cactus, boulder, bush},
	}},
	{"gauntlet", scenery{
		colors{0x210a12, 0x131016, 0x38343f, 0x6c6878, 0x232028, 0xd75f00, 0x5f0000, [...]uint32{0x5f0000, 0xd75f00, 0xffaf00, 0xffd75f, 0x4e4a58}},
		colors{0xd7c3bd, 0xf5efec, 0xb2aab2, 0x8a828e, 0x6c6470, 0xd75f00, 0xffffff, [...]uint32{0xaf0000, 0xff5f00, 0xffd700, 0xffaf00, 0x6c6470}},
		[]prop{lava, lava, tower, boulder},
	}},
	{"slalom", scenery{
		colors{0x2c3a62, 0x16203f, 0x005f87, 0x87d7ff, 0x003a5f, 0xd7d7ff, 0x5f5faf, [...]uint32{0x003a3a, 0x005f5f, 0xafd7ff, 0xff5f87, 0x8787af}},
		colors{0xffffff, 0xe6f0fc, 0xafd7ff, 0x5fafff, 0x5f87d7, 0x0087d7, 0xd7d7ff, [...]uint32{0x005f5f, 0x00875f, 0xafd7d7, 0xff005f, 0x5f5f87}},
		[]prop{pine, pine, pine, flag},
	}},
	{"summit", scenery{
		colors{0x17240f, 0x161613, 0x3f4034, 0x87875f, 0x282920, 0xafaf87, 0x5f5f00, [...]uint32{0x1c3f14, 0x2c5f1c, 0x5f8700, 0xd787ff, 0x5f5f5f}},
		colors{0xd0e8a0, 0xf6f2e2, 0xbcb8a4, 0x8f8a72, 0x6f6a56, 0x87875f, 0xffffff, [...]uint32{0x005f00, 0x008700, 0x5faf00, 0xd75fff, 0x878787}},
		[]prop{pine, pine, boulder, flowers},
	}},
}

// sceneryOf returns the scenery of a built-in track. Any other track gets one of those, always the same.
func sceneryOf(track string) *scenery {
	for i := range sceneries {
		if sceneries[i].track == track {
			return &sceneries[i].scenery
		}
	}
	return &sceneries[crc32.ChecksumIEEE([]byte(track))%uint32(len(sceneries))].scenery
}
