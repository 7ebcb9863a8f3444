package engine

import (
	"slices"
	"strings"
)

// IDs is a set of plugin IDs, sorted and joined by commas. As a string it can be compared, copied and stored as it is.
type IDs string

// Has reports whether an ID is in the set.
func (s IDs) Has(id string) bool { return slices.Contains(s.list(), id) }

// Union returns the IDs that are in either set.
func (s IDs) Union(other IDs) IDs {
	if other == "" || other == s {
		return s
	}
	both := slices.Concat(s.list(), other.list())
	slices.Sort(both)
	return IDs(strings.Join(slices.Compact(both), ","))
}

func (s IDs) list() []string {
	return strings.FieldsFunc(string(s), func(r rune) bool { return r == ',' })
}
