package arcade

import (
	"slices"
	"strings"
)

// Leading returns the offer that is taken if the time runs out: the first that begins with what has been typed.
func (c *Choice) Leading() string {
	return c.Offers[max(slices.IndexFunc(c.Offers[:c.Count], func(name string) bool { return strings.HasPrefix(name, c.Typed) }), 0)]
}
