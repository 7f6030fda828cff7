package term

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"typelane/engine/cell"
	"typelane/input"
	"typelane/persist/testenv"
)

// decode feeds reads, where "" is a silence long enough to settle what is pending.
func decode(reads ...string) string { return decodeWith(&decoder{}, reads...) }

func decodeWith(d *decoder, reads ...string) string {
	var names []string
	for _, read := range reads {
		events := d.feed([]byte(read))
		if read == "" {
			events = d.expire()
		}
		for _, e := range events {
			if e.Paste != "" {
				e.Key = input.Key("paste:" + e.Paste)
			}
			if p := e.Pointer; p.Gesture != 0 {
				e.Key = input.Key([...]string{cell.Click: fmt.Sprint("click:", p.X, ",", p.Y), cell.WheelUp: "wheel-up", cell.WheelDown: "wheel-down"}[p.Gesture])
			}
			names = append(names, string(e.Key))
		}
	}
	return strings.Join(names, " ")
}

func TestDecoding(t *testing.T) {
	for _, c := range []struct {
		want  string
		reads []string
	}{
		{"a Space Ä 字 🍄", []string{"a Ä字🍄"}},
		{"Enter Enter Tab Backspace Backspace", []string{"\r\n\t\x7f\b"}},
		{"Ctrl-W Ctrl-U Ctrl-C Ctrl-Z Ctrl-Space Ctrl-]", []string{"\x17\x15\x03\x1a\x00\x1d"}},
		{"a b", []string{"a\xff\xc3\xed\xa0\x80\xef\xbf\xbd\xc2\x9bb"}},
		{"字", []string{"\xe5", "\xad", "\x97"}},
		{"a", []string{"\xe5", "", "a"}},
		{"", []string{"\x1b"}},
		{"Esc", []string{"\x1b", ""}},
		{"Esc Esc", []string{"\x1b\x1b", ""}},
		{"Esc q", []string{"\x1bq"}},
		{"Esc ] a Esc X Esc ^ Esc _ Esc P Ctrl-C", []string{"\x1b]a\x1bX\x1b^\x1b_\x1bP\x03"}},
		{"Esc [ a", []string{"\x1b[", "", "a"}},
		{"Esc O Enter", []string{"\x1bO\r"}},
		{"Ctrl-C", []string{"\x1b[12;\x03"}},
		{"Alt-Backspace", []string{"\x1b\x7f"}},
		{"Up Down Esc Left", []string{"\x1b[A\x1bOB\x1b", "\x1b[D"}},
		{"Up Right", []string{"\x1b", "[", "A\x1b[", "C"}},
		{"Ctrl-Left Shift-Tab F5 F1 PageDown", []string{"\x1b[1;5D\x1b[Z\x1b[15~\x1b[[A\x1b[6~"}},
		{"Esc Ctrl-C Backspace Enter Alt-x Alt-Backspace", []string{"\x1b[27u\x1b[99;5u\x1b[104;5u\x1b[109;5u\x1b[120;3u\x1b[127;3u"}},
		{"A Ж Ctrl-W Backspace Space", []string{"\x1b[27;2;65~\x1b[27;2;1046~\x1b[27;5;119~\x1b[127;2u\x1b[32;2u"}},
		{"a", []string{"\x1b[I\x1b[<0;1;1M\x1b[65;1;97;1;0;99999_\x1b[?1;2ca"}},
		{"click:11,4 click:299,0", []string{"\x1b[<0;12;5M\x1b[<0;12;5m\x1b[<16;299;1M", "\x1b[<16;3", "00;1m"}},
		{"wheel-up wheel-down", []string{"\x1b[<64;1;1M\x1b[<65;1;1M\x1b[<66;1;1M"}},
		{"", []string{"\x1b[<0;1;1M\x1b[<0;1;2m\x1b[<2;1;1M\x1b[<2;1;1m\x1b[<35;1;1M\x1b[<0;0;0m\x1b[<m"}},
		{"click:162,1 wheel-down a", []string{"\x1b[M \xc3\"\x1b[M#", "\xc3\"\x1b[Ma!!a"}},
		{"a", []string{"\x1b[M ", "", "a"}},
		{"Esc a", []string{"\x1b", "", "[<65;10;10Ma"}},
		{"paste:x", []string{"\x1b[200~\x1b[<65;1;1Mx\x1b[201~"}},
		{"paste:one\rq b", []string{"\x1b[200~one", "\rq\x1b[A\x1b[201~b"}},
		{"paste:lost a", []string{"\x1b[200~lost", "", "a"}},
		{"paste:x Ctrl-C", []string{"\x1b[200~x\x03"}},
		{"paste:x Ctrl-C", []string{"\x1b[200~x\x1b[99;5u"}},
		{"Ctrl-Left 字 Ctrl-Enter", []string{"\x1b[1", ";5", "D\xe5\xad", "\x97\x1bO5", "M"}},
	} {
		if got := decode(c.reads...); got != c.want {
			t.Errorf("%q gives %q, want %q", c.reads, got, c.want)
		}
	}
}

func TestEscIsTakenForAltOnlyWhereRxvtCouldHaveSentIt(t *testing.T) {
	burst := strings.Repeat("\xff", burstSize)
	for _, c := range []struct {
		want  string
		reads []string
	}{
		{"Alt-Left", []string{"\x1b\x1b[D"}},
		{"Alt-Left", []string{"\x1b\x1b", "[", "D"}},
		{"Alt-Left", []string{burst + "\x1b", "\x1b[D"}},
		{"Esc Alt-Left", []string{"\x1b\x1b\x1b[D"}},
		{"Esc Alt-Left", []string{"\x1b", "\x1b\x1b[D"}},
		{"Esc Left", []string{"\x1b", "\x1bOD"}},
		{"Esc Left", []string{"\x1b[27u\x1b[D"}},
		{"Esc Ctrl-Left", []string{"\x1b\x1b[1;5D"}},
		{"Esc Ctrl-C", []string{"\x1b\x1b[27;5;99~"}},
		{"Esc Esc", []string{"\x1b\x1b[27u"}},
		{"Esc F1", []string{"\x1b\x1b[[A"}},
		{"Esc Alt-Backspace", []string{"\x1b\x1b\x7f"}},
		{"Esc paste:x", []string{"\x1b\x1b[200~x\x1b[201~"}},
		{"Esc Esc q", []string{"\x1b\x1bq"}},
		{"Esc Esc [", []string{"\x1b\x1b[", ""}},
	} {
		if got := decode(c.reads...); got != c.want {
			t.Errorf("%q gives %q, want %q", c.reads, got, c.want)
		}
	}
}

func TestOnlyWhatCannotBeEscIsWaitedForLong(t *testing.T) {
	for read, want := range map[string]time.Duration{
		"a": 0, "\x1b[7$": 0, "\x1b": escapePatience, "\x1b\x1b": escapePatience, "\x1bO": escapePatience, "\x1b\x1b[": escapePatience,
		"\x1b[1": remainderPatience, "\xe5": remainderPatience, pasteStart: remainderPatience,
		strings.Repeat("a", burstSize) + "\x1b": remainderPatience,
	} {
		d := new(decoder)
		d.feed([]byte(read))
		if got := d.patience(); got != want {
			t.Errorf("after %q it waits %v, want %v", read, got, want)
		}
	}
}

func TestDecodersShareNothing(t *testing.T) {
	first, second := new(decoder), new(decoder)
	first.feed([]byte(pasteStart + "x\x1b["))
	if got := decodeWith(second, "A\x1b[B"); got != "A Down" {
		t.Errorf("the second gives %q", got)
	}
	if got := decodeWith(first, "201~"); got != "paste:x" {
		t.Errorf("the first gives %q", got)
	}
}

func FuzzKeysWorkAfterAnything(f *testing.F) {
	testenv.LimitMinimizing(f)
	for _, seed := range []string{"\x1b]", "\x1b[200~", "\x1b[[", "\x1b[1[", "\x1b[0;0;27;1_", "\xf0\x9f", "\x1b\x1bO5", "\x1b[1:2:3:4;;;9u", "\x1b[" + strings.Repeat("1;", 99)} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, junk string) {
		if got := decode(junk, "", "\x1b[Aa\r"); !strings.HasSuffix(got, "Up a Enter") {
			t.Errorf("after %q: %s", junk, got)
		}
	})
}
