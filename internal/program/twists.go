package program

import (
	"slices"
	"strings"
	"unicode"

	"puyo64/engine"
)

// NoTwists stands for an empty set, after --with and in the settings.
const NoTwists = "none"

// WithUsage is the help of the flag --with.
const WithUsage = "add the twists with these `IDS`, apart by commas, or " + NoTwists

// SplitTwists returns the IDs in some lists such as "Bomb, ice", whatever the case of their letters.
func SplitTwists(lists ...string) []string {
	isBetween := func(r rune) bool { return r == ',' || unicode.IsSpace(r) }
	ids := strings.FieldsFunc(strings.ToLower(strings.Join(lists, ",")), isBetween)
	if len(ids) == 0 || slices.Equal(ids, []string{NoTwists}) {
		return nil
	}
	return ids
}

// Twists returns the set that the values of --with choose for one of a program's modes. Its error is
// wrong usage, and names the twist that is at fault.
func Twists(modes []engine.Mode, mode engine.Mode, values []string) ([]string, error) {
	ids := SplitTwists(values...)
	for _, id := range ids {
		if !mode.Offers(id) {
			return nil, refuseTwist(modes, mode, id)
		}
	}
	sorted, err := mode.SortTwists(ids)
	if err != nil {
		return nil, Usagef("%w", err)
	}
	return sorted, nil
}

// refuseTwist points to the modes that take a twist or, if there are none, to the twists that there are.
func refuseTwist(modes []engine.Mode, mode engine.Mode, id string) error {
	var takers, known []string
	for _, other := range modes {
		if other.Offers(id) {
			takers = append(takers, other.ID)
		}
	}
	for _, twist := range mode.Twists() {
		known = append(known, twist.ID)
	}
	switch {
	case len(takers) > 0:
		return Usagef("%s cannot take the twist %s: it is for %s", mode.ID, id, strings.Join(takers, ", "))
	case len(known) > 0:
		return Usagef("there is no twist %.40q: use one of %s", id, strings.Join(known, ", "))
	}
	return Usagef("there is no twist %.40q, and %s takes none", id, mode.ID)
}
