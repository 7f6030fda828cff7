package config

import (
	"encoding/json"
	"errors"
	"fmt"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"typelane/board/game"
	"typelane/engine/cell"
	"typelane/input"
)

// Kind is the type of an option's value.
type Kind string

// The kinds of option.
const (
	Number Kind = "number"
	Text   Kind = "name"
	Switch Kind = "bool"
)

// Option describes one setting, for the file, the command line and the Options screen alike.
type Option struct {
	Key, Flag, Short string
	Label, Help      string
	Kind             Kind
	// Choices lists every value of an option that has few.
	Choices []string
	// Range describes the values that a number may take.
	Range string
	// Group is the heading that the option stands under, unless it is listed as one of a mode's own.
	Group string

	get  func(*Values) string
	set  func(*Values, string) error
	used func(game.Mode) bool
}

// none is the text of a limit that is not set.
const none = "none"

const maxNameLength = 100

func (o Option) whole(low, high int, field func(*Values) *int) Option {
	o.Kind, o.Range = Number, fmt.Sprintf("%d to %d", low, high)
	o.get = func(v *Values) string { return strconv.Itoa(*field(v)) }
	o.set = func(v *Values, text string) error {
		n, err := strconv.ParseFloat(strings.TrimSpace(text), 64)
		if err != nil || !(n >= float64(low) && n <= float64(high)) || n != float64(int(n)) {
			return fmt.Errorf("give a whole number from %d to %d", low, high)
		}
		*field(v) = int(n)
		return nil
	}
	return o
}

// limit is a whole number for which 0 means none.
func (o Option) limit(high int, field func(*Values) *int) Option {
	number := o.whole(0, high, field)
	o.Kind, o.Range = Number, fmt.Sprintf("1 to %d, or none", high)
	o.get = func(v *Values) string {
		if *field(v) == 0 {
			return none
		}
		return number.get(v)
	}
	o.set = func(v *Values, text string) error {
		if folded(text) == none {
			text = "0"
		}
		if number.set(v, text) != nil {
			return fmt.Errorf("give a whole number from %s", o.Range)
		}
		return nil
	}
	return o
}

// level takes any whole number, which resolve then clamps to the track's width.
func (o Option) level(field func(*Values) *int) Option {
	o = o.whole(0, 0, field)
	o.Range = "0 to the width"
	o.set = func(v *Values, text string) error {
		n, err := strconv.ParseFloat(strings.TrimSpace(text), 64)
		n = min(max(n, -1e6), 1e6)
		if err != nil || n != float64(int(n)) {
			return fmt.Errorf("give a whole number from %s", o.Range)
		}
		*field(v) = int(n)
		return nil
	}
	return o
}

func (o Option) decimal(low, high float64, field func(*Values) *float64) Option {
	o.Kind, o.Range = Number, fmt.Sprintf("%g to %g", low, high)
	o.get = func(v *Values) string { return strconv.FormatFloat(*field(v), 'f', -1, 64) }
	o.set = func(v *Values, text string) error {
		n, err := strconv.ParseFloat(strings.TrimSpace(text), 64)
		if err != nil || !(n >= low && n <= high) {
			return fmt.Errorf("give a number from %s, such as 2.5", o.Range)
		}
		*field(v) = n
		return nil
	}
	return o
}

func (o Option) text(field func(*Values) *string) Option {
	o.Kind = Text
	o.get = func(v *Values) string { return *field(v) }
	o.set = func(v *Values, text string) error {
		if o.Choices != nil {
			text = folded(text)
		}
		switch {
		case o.Choices != nil && !slices.Contains(o.Choices, text):
			return errors.New(input.Suggest(text, o.Choices))
		case strings.TrimSpace(cell.Clean(text)) == "":
			return fmt.Errorf("give a %s", Text)
		}
		*field(v) = text
		return nil
	}
	return o
}

// person is a name that is stored with every save and result, so it has to be short, and the same when read back.
func (o Option) person(field func(*Values) *string) Option {
	anyText := o.text(field)
	o = anyText
	o.set = func(v *Values, text string) error {
		if utf8.RuneCountInString(text) > maxNameLength {
			return fmt.Errorf("give a name of at most %d characters", maxNameLength)
		}
		return anyText.set(v, norm.NFC.String(strings.TrimSpace(cell.Clean(text))))
	}
	return o
}

// folded returns a keyword in lower case, without the spaces around it.
func folded(text string) string { return strings.ToLower(strings.TrimSpace(text)) }

func (o Option) toggle(field func(*Values) *bool) Option {
	o.Kind, o.Choices = Switch, []string{"off", "on"}
	o.get = func(v *Values) string {
		if *field(v) {
			return "on"
		}
		return "off"
	}
	o.set = func(v *Values, text string) error {
		on, off := slices.Contains([]string{"true", "on", "yes", "1"}, folded(text)), slices.Contains([]string{"false", "off", "no", "0"}, folded(text))
		if !on && !off {
			return errors.New("give true or false")
		}
		*field(v) = on
		return nil
	}
	return o
}

// Value returns the option's value as text.
func (o Option) Value(v Values) string { return o.get(&v) }

// Check returns an error if the option cannot take a value.
func (o Option) Check(text string) error { return o.apply(&Values{}, text) }

func (o Option) apply(v *Values, text string) error {
	if err := o.set(v, text); err != nil {
		return fmt.Errorf("%s cannot be %.60q; %w", mention(o.Key), text, err)
	}
	return nil
}

// OnPage tells that this is the build for a web page, whose player has never seen the file or its keys.
const OnPage = runtime.GOOS == "js"

// byName tells how a file is given.
func byName() string {
	if OnPage {
		return "by name"
	}
	return "by name or path"
}

// mention returns what a message calls the option with a key.
func mention(key string) string {
	if OnPage {
		return labelOf(key)
	}
	return key
}

func (o Option) json(v Values) json.RawMessage {
	switch text := o.get(&v); {
	case o.Kind == Switch:
		return strconv.AppendBool(nil, text == "on")
	case o.Kind == Text:
		quoted, _ := json.Marshal(text) // Every string can be encoded.
		return quoted
	case text == none:
		return json.RawMessage("null")
	default:
		return json.RawMessage(text)
	}
}
