// Package records shows the player's best and latest games, and plays their replays.
package records

import (
	"slices"

	"puyo64/app/internal/library"
	"puyo64/app/internal/screens/describe"
	"puyo64/app/internal/screens/ui"
	"puyo64/internal/store"
	"puyo64/view"
)

// NewMenu returns the menu of the player's records.
func NewMenu(s *ui.Shell) *ui.Menu {
	s.Library.Store.Refresh()
	m := &ui.Menu{Shell: s, Title: s.Say("Records")}
	m.Build = func() []ui.Item {
		records := s.Library.Store.Records()
		m.Subtitle = s.Say("Games %d · 64s %d · Longest cascade %d",
			records.Games, records.Vanished, records.LongestCascade)
		var items []ui.Item
		for _, entry := range s.Library.Modes {
			isOfMode := func(e store.Entry) bool { return e.Mode == entry.ID }
			if slices.ContainsFunc(records.History, isOfMode) || slices.ContainsFunc(records.Best, isOfMode) {
				items = append(items, modeTile(s, entry, &records))
			}
		}
		if len(items) == 0 {
			return []ui.Item{emptyTile(s)}
		}
		latest := ui.Link(s.Say("Latest games"), s.Say("Watch a recent game again."), func() {
			openLatest(s, s.Say("Latest games"), records.Latest)
		})
		return append(items, latest.As(view.AsButton))
	}
	return m
}

// emptyTile stands for the records until there are any.
func emptyTile(s *ui.Shell) ui.Item {
	tile := ui.Link(s.Say("No games yet"), "", s.Back).As(view.AsTile)
	tile.Value = s.Say("Play one, and it is kept here.")
	tile.Face = view.Face{Crest: view.Sprout, Hue: view.Yellow}
	return tile
}

// modeTile sums up the records of a mode that has been played. With no result to rank, it leads to the latest games.
func modeTile(s *ui.Shell, entry *library.Entry, records *store.Records) ui.Item {
	isOther := func(e store.Entry) bool { return e.Mode != entry.ID }
	best := slices.DeleteFunc(slices.Clone(records.Best), isOther)
	tile := ui.Link(s.Translate(entry.Name), "", func() { openBest(s, entry, best, records.History) }).As(view.AsTile)
	tile.Hue = entry.Emblem.Hue
	tile.Picture = describe.Picture(entry)
	played := len(slices.DeleteFunc(slices.Clone(records.History), isOther))
	tile.Value = s.Say("%d played", played)
	matches := matchesOf(entry, records.History)
	switch {
	case len(best) == 0 && len(matches) > 0:
		tile.Detail = tallyOf(s, matches)
	case len(best) == 0:
		tile.Choose = func() { openLatest(s, tile.Label, slices.DeleteFunc(slices.Clone(records.Latest), isOther)) }
	case entry.Levels != nil:
		tile.Value = s.Say("%d solved", countLevels(best))
	default:
		top := headline(entry, best)
		tile.Detail = describe.Join([]string{describe.Result(s, &top.Summary), dateOf(s, top), tableName(s, top)}, " · ")
		tile.Value = describe.Best(s, top)
	}
	return tile
}

// headline picks the best game with the options now chosen, without help if there is one. Failing
// that, it picks the best of the table that was last added to.
func headline(entry *library.Entry, best []store.Entry) store.Entry {
	tops := store.TopsOf(best)
	alone := entry.Table(0)
	helped := alone
	helped.Assisted = true
	latest := slices.MaxFunc(best, func(a, b store.Entry) int { return a.Date.Compare(b.Date) })
	for _, table := range []store.Table{alone, helped} {
		top, ok := tops[table]
		if ok {
			return top
		}
	}
	return tops[latest.Table()]
}

// countLevels counts a level once, though it may have a best game with help and one without.
func countLevels(best []store.Entry) int {
	levels := map[string]bool{}
	for _, e := range best {
		levels[e.Table().Rules] = true
	}
	return len(levels)
}
