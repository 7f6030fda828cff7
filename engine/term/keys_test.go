package term

import (
	"fmt"
	"strings"
	"testing"
)

// expectKeys checks what each read decodes to. To be readable, the reads have ␛ for Esc and a space between keys.
func expectKeys(t *testing.T, d *decoder, cases map[string]string) {
	t.Helper()
	for read, want := range cases {
		if got := decodeWith(d, strings.NewReplacer("␛", "\x1b", " ", "").Replace(read), ""); got != want {
			t.Errorf("%q gives %q, want %q", read, got, want)
		}
	}
}

func TestTheKeypadInApplicationMode(t *testing.T) {
	expectKeys(t, &decoder{}, map[string]string{
		"␛Op ␛Oq ␛Or ␛Os ␛Ot ␛Ou ␛Ov ␛Ow ␛Ox ␛Oy": "0 1 2 3 4 5 6 7 8 9",
		"␛OM ␛Oj ␛Ok ␛Ol ␛Om ␛On ␛Oo ␛OX ␛OI":     "Enter * + , - . / = Tab",
		"␛OH ␛OA ␛OE ␛OF ␛OP ␛OS":                 "Home Up End F1 F4",
		"␛O2M ␛O5M ␛O3M ␛O5m ␛O2o ␛O1;2P":         "Enter Ctrl-Enter Alt-Enter Ctrl-- / Shift-F1",
	})
}

func TestTheKeypadInTheKittyProtocol(t *testing.T) {
	const want = "0 1 2 3 4 5 6 7 8 9 . / * - + Enter = , Left Right Up Down PageUp PageDown Home End Insert Delete"
	for _, locks := range []string{"", ";65", ";129", ";193"} {
		read := ""
		for code := 57399; code <= 57427; code++ {
			read += fmt.Sprintf("␛[%d%su", code, locks)
		}
		expectKeys(t, &decoder{}, map[string]string{read: want})
	}
}

func TestCtrlOnANonLatinLayout(t *testing.T) {
	// What the keys in the places of C, Z and U type.
	for _, letters := range []string{"сяг", "СЯГ", "ψζθ", "בזו", "ؤئع", "แผี", "ㅊㅋㅕ", "そつな", "չժւ", "ცზუ", "मॆह"} {
		var kitty, withoutBase, xterm string
		for i, r := range []rune(letters) {
			kitty += fmt.Sprintf("␛[%d::%d;5u", r, "czu"[i])
			withoutBase += fmt.Sprintf("␛[%d;5u", r)
			xterm += fmt.Sprintf("␛[27;5;%d~", r)
		}
		const want = "Ctrl-C Ctrl-Z Ctrl-U"
		expectKeys(t, &decoder{}, map[string]string{kitty: want, withoutBase: want, xterm: want})
	}
	expectKeys(t, &decoder{}, map[string]string{
		"␛[1094;5u ␛[962;5u ␛[1589;5u ␛[39::119;5u":      "Ctrl-W Ctrl-W Ctrl-W Ctrl-W",
		"␛[1094::99;5u ␛[4768::99;5u":                    "Ctrl-C Ctrl-C", // Serbian and Amharic: the terminal knows best
		"␛[1089:1057:99;6u ␛[1088::104;5u ␛[1093::91;5u": "Ctrl-C Backspace Esc",
		"␛[1089::99;3u ␛[1089::99;7u":                    "Alt-с Ctrl-Alt-C",
	})
}

func TestCtrlOnALatinLayoutGoesByTheLetter(t *testing.T) {
	expectKeys(t, &decoder{}, map[string]string{
		"␛[121::122;5u ␛[252::91;5u":             "Ctrl-Y Ctrl-Ü",       // QWERTZ
		"␛[106::99;5u ␛[59::122;5u ␛[44::119;5u": "Enter Ctrl-; Ctrl-,", // Dvorak
	})
}

func TestEditingKeysWithCtrl(t *testing.T) {
	expectKeys(t, &decoder{}, map[string]string{
		"␛[127;5u ␛[27;5;127~ ␛[27;5;8~ ␛[127;6u":                    "Ctrl-Backspace Ctrl-Backspace Ctrl-Backspace Ctrl-Backspace",
		"␛[104;5u ␛[91;5u ␛[105;5u ␛[109;5u ␛[106;5u":                "Backspace Esc Tab Enter Enter",
		"␛[27;5;104~ ␛[27;5;91~ ␛[27;5;105~ ␛[27;5;109~ ␛[27;5;106~": "Backspace Esc Tab Enter Enter",
	})
}

func TestCtrlAltTypesOnlyAsWindowsAltGr(t *testing.T) {
	expectKeys(t, &decoder{}, map[string]string{
		"␛[120;7u ␛[27;7;120~ ␛[49;7u ␛[47;7u ␛[27;7;252~": "Ctrl-Alt-X Ctrl-Alt-X Ctrl-Alt-1 Ctrl-Alt-/ Ctrl-Alt-Ü",
		"@ € ą": "@ € ą", // AltGr arrives as plain text
	})
	expectKeys(t, &decoder{windows: true}, map[string]string{
		"␛[64;7u ␛[8364;7u ␛[27;8;260~": "@ € Ą",
		"␛[120;7u ␛[1;7D ␛[64;5u":       "Ctrl-Alt-X Ctrl-Alt-Left Ctrl-@",
	})
}

func TestRxvtsModifiedKeys(t *testing.T) {
	expectKeys(t, &decoder{}, map[string]string{
		"␛␛[D ␛␛OD ␛␛[5~ ␛␛[11~ ␛␛OM": "Alt-Left Alt-Left Alt-PageUp Alt-F1 Alt-Enter",
		"␛[a ␛[b ␛[c ␛[d ␛␛[d":        "Shift-Up Shift-Down Shift-Right Shift-Left Alt-Shift-Left",
		"␛Oa ␛Ob ␛Oc ␛Od ␛␛Od":        "Ctrl-Up Ctrl-Down Ctrl-Right Ctrl-Left Ctrl-Alt-Left",
		"␛[7$ a ␛[3$ ␛[23$ ␛␛[8$ b":   "Shift-Home a Shift-Delete Shift-F11 Alt-Shift-End b",
		"␛[7^ ␛[3^ ␛[5^ ␛[11^ ␛[7@":   "Ctrl-Home Ctrl-Delete Ctrl-PageUp Ctrl-F1 Ctrl-Shift-Home",
	})
}

func TestLocksChangeNoShortcut(t *testing.T) {
	expectKeys(t, &decoder{}, map[string]string{
		"␛[99;69u ␛[99;133u ␛[99;197u ␛[27;5;67~":                 "Ctrl-C Ctrl-C Ctrl-C Ctrl-C",
		"␛[1;65A ␛[1;129A ␛[13;129u ␛[127;65u ␛[27;193u ␛[5;129~": "Up Up Enter Backspace Esc PageUp",
		"␛[120;67u ␛[27;3;88~ ␛[120;68u ␛[27;4;120~":              "Alt-x Alt-x Alt-X Alt-X",
		"␛[97;65u ␛[97:65;66u ␛[27;2;97~ ␛[97;129u":               "A a a a",
	})
}

func TestOtherTerminalsKeys(t *testing.T) {
	expectKeys(t, &decoder{}, map[string]string{
		"␛[P ␛[R ␛[13~ ␛[1;5R ␛[57376u ␛[57387u":          "F1 F3 F3 Ctrl-F3 F13 F24",
		"␛[49:33;4u ␛[27;4;33~ ␛[9;2u ␛[120;9u ␛[120;17u": "Alt-! Alt-! Shift-Tab Alt-x Alt-x",
		"␛[[E ␛[224z ␛[214z ␛[012q ␛[146q ␛[L":            "F5 F1 Home F12 End Insert",
	})
}

func TestWhatIsNoKeyIsIgnored(t *testing.T) {
	expectKeys(t, &decoder{}, map[string]string{
		"␛[57358u ␛[57388u ␛[57441;2u ␛[97;1:3u ␛[1;1:3A ␛[27;5;0~ a": "a",
		"␛[12;40R ␛[?5u ␛[?2004;1$y ␛[4;2$y ␛[>4;2m a":                "a",
		"␛[55296u ␛[1114112u ␛[99999999999u ␛[155u ␛[-1u a":           "a",
	})
}
