package apptest

import "puyo64/engine"

// MostTwists returns all of a mode's twists but those that conflict with an earlier one.
func MostTwists(mode engine.Mode) (ids []string) {
	for _, twist := range mode.Twists() {
		more, err := mode.SortTwists(append(ids, twist.ID))
		if err == nil {
			ids = more
		}
	}
	return ids
}
