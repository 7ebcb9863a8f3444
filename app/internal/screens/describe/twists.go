package describe

import (
	"slices"

	"puyo64/app/internal/library"
	"puyo64/app/internal/screens/ui"
	"puyo64/engine"
)

// The most twists that are named where there is little room, and where there is a line or two.
const (
	fewTwists  = 3
	manyTwists = 10
)

// Twists names a game's twists in a few words, or returns "" if it has none.
func Twists(s *ui.Shell, entry *library.Entry, ids []string) string {
	return nameTwists(s, entry, ids, fewTwists)
}

// TwistsAtLength is [Twists] where there is room for a sentence.
func TwistsAtLength(s *ui.Shell, entry *library.Entry, ids []string) string {
	return nameTwists(s, entry, ids, manyTwists)
}

// nameTwists calls a twist that this program lacks by its ID.
func nameTwists(s *ui.Shell, entry *library.Entry, ids []string, most int) string {
	named := ids
	if len(ids) > most {
		named = ids[:most-1]
	}
	var names []string
	for _, id := range named {
		i := slices.IndexFunc(entry.Twists(), func(twist *engine.Plugin) bool { return twist.ID == id })
		if i >= 0 {
			id = s.Translate(entry.Twists()[i].Name)
		}
		names = append(names, id)
	}
	if len(named) < len(ids) {
		return s.Say("%s + %d more", Join(names, " + "), len(ids)-len(named))
	}
	return Join(names, " + ")
}

// Game names a game by its mode and its twists.
func Game(s *ui.Shell, entry *library.Entry, twists []string) string {
	return Join([]string{s.Translate(entry.Name), Twists(s, entry, twists)}, " · ")
}
