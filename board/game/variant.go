package game

import (
	"fmt"
	"hash/crc32"
	"strconv"
)

// Traits name what sets a game apart from one with the standard options. They are stored as keys, so neither their
// wording nor the standards can change. An option's trait is its label in lower case and then its value, by which
// playing again finds the option.
type Traits []string

// Number is the trait of an option, or none if it has its standard value.
func Number(label string, value, standard int) Traits {
	return Trait(value != standard, label+" "+strconv.Itoa(value))
}

// Trait is one trait if it holds, and otherwise none.
func Trait(holds bool, name string) Traits {
	if !holds {
		return nil
	}
	return Traits{name}
}

// Fingerprint names a text by its content.
func Fingerprint(text string) string {
	var sum uint32
	// A book is too large to copy whole.
	chunk := make([]byte, min(len(text), 32<<10))
	for text != "" {
		n := copy(chunk, text)
		sum, text = crc32.Update(sum, crc32.IEEETable, chunk[:n]), text[n:]
	}
	return fmt.Sprintf("#%08x", sum)
}
