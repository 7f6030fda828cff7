// Package threeway merges two versions of a value that may both have changed since they were the same.
package threeway

import (
	"reflect"
	"slices"
)

// Versions are two versions of a value, and the one that both came from. If that is not known, Base is the zero value,
// and whatever either version holds counts as added by it.
type Versions[T any] struct{ Base, Mine, Theirs T }

// Convert converts each version, and stops at the first error.
func Convert[T, U any](v Versions[T], convert func(T) (U, error)) (converted Versions[U], err error) {
	converted.Base, err = convert(v.Base)
	if err == nil {
		converted.Mine, err = convert(v.Mine)
	}
	if err == nil {
		converted.Theirs, err = convert(v.Theirs)
	}
	return converted, err
}

// Part returns the versions of one part of a value.
func Part[T, U any](v Versions[T], part func(T) U) Versions[U] {
	return Versions[U]{part(v.Base), part(v.Mine), part(v.Theirs)}
}

// Maps merges key by key. What only one side has added, changed or removed is taken from that side, and a change beats
// a removal. Where both have changed a value in different ways, resolve gives the result.
func Maps[M ~map[string]V, V any](v Versions[M], resolve func(key string, values Versions[V]) V) M {
	merged := M{}
	unchanged := func(side M, key string) bool {
		base, had := v.Base[key]
		return had && reflect.DeepEqual(base, side[key])
	}
	for key, mine := range v.Mine {
		theirs, both := v.Theirs[key]
		switch {
		case !both && unchanged(v.Mine, key): // They have removed it.
		case !both, unchanged(v.Theirs, key), reflect.DeepEqual(mine, theirs):
			merged[key] = mine
		case unchanged(v.Mine, key):
			merged[key] = theirs
		default:
			merged[key] = resolve(key, Versions[V]{v.Base[key], mine, theirs})
		}
	}
	for key, theirs := range v.Theirs {
		if _, both := v.Mine[key]; !both && !unchanged(v.Theirs, key) {
			merged[key] = theirs
		}
	}
	return merged
}

// Sets merges lists in which no element repeats: mine, less what they have removed, and then what they have added.
func Sets[T comparable](v Versions[[]T]) []T {
	merged := slices.DeleteFunc(append([]T{}, v.Mine...), func(element T) bool {
		return slices.Contains(v.Base, element) && !slices.Contains(v.Theirs, element)
	})
	for _, element := range v.Theirs {
		if !slices.Contains(v.Base, element) && !slices.Contains(merged, element) {
			merged = append(merged, element)
		}
	}
	return merged
}
