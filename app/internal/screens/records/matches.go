package records

import (
	"slices"

	"puyo64/app/internal/library"
	"puyo64/app/internal/screens/ui"
	"puyo64/components"
	"puyo64/internal/store"
	"puyo64/textfile"
)

// matchesOf returns a mode's online matches, the newest first. They are in no table of best results,
// because each had a rival of its own.
func matchesOf(entry *library.Entry, history []store.Entry) []store.Entry {
	var matches []store.Entry
	for _, e := range slices.Backward(history) {
		if e.Mode == entry.ID && e.IsOnline() {
			matches = append(matches, e)
		}
	}
	return matches
}

// tallyOf says how many of some matches the player has won and lost.
func tallyOf(s *ui.Shell, matches []store.Entry) string {
	counts := map[components.Status]int{}
	for _, e := range matches {
		counts[e.OwnStatus()]++
	}
	return s.Say("Online: %d won, %d lost", counts[components.Won], counts[components.Lost])
}

// addMatches lists some matches under their tally, each by its rival.
func (l *gameList) addMatches(matches []store.Entry) {
	s := l.Shell
	if len(matches) > 0 {
		l.Items = append(l.Items, ui.Heading(tallyOf(s, matches)))
	}
	for _, e := range matches {
		e, _ = s.Library.WithReplay(e) // without one, choosing it says so
		l.add(s.Say("Against %s", textfile.Printable(e.RivalName())), e)
	}
}
