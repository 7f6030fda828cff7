package history

import "testing"

func TestANameIsTheSameWhateverItsCaseSpacingAndForm(t *testing.T) {
	for _, c := range []struct {
		a, b string
		same bool
	}{
		{"Ana Li", " ana \t li ", true},
		{"Ana Li", "AnaLi", true},
		{"Ana Li", "Ａｎａ\u3000Ｌｉ", true},
		{"René", "RENE\u0301", true},
		{"Strauß", "STRAUSS", true},
		{"Νίκος", "ΝΊΚΟΣ", true},
		{"René", "Rene", false},
		{"Sam", "Sam 2", false},
	} {
		if same := NameKey(c.a) == NameKey(c.b); same != c.same {
			t.Errorf("%q and %q are one name: %v, want %v", c.a, c.b, same, c.same)
		}
	}
}
