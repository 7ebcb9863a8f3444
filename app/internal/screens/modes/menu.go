// Package modes leads from a mode's name to a game of it: its briefing, its options and its levels.
package modes

import (
	"slices"

	"puyo64/app/internal/library"
	"puyo64/app/internal/screens/describe"
	"puyo64/app/internal/screens/offer"
	"puyo64/app/internal/screens/to"
	"puyo64/app/internal/screens/ui"
	"puyo64/internal/replay"
	"puyo64/view"
)

// openMode starts a game, or first asks for what it needs: its options and twists, or whether to continue.
func openMode(s *ui.Shell, entry *library.Entry) {
	hasSaves := entry.Levels == nil && len(s.Library.SavesOf(entry)) > 0
	switch {
	case entry.Trainer != nil:
		s.Go(to.Practice{Entry: entry})
	case entry.Daily:
		s.Go(to.Calendar{Entry: entry})
	case hasSaves || len(offer.Options(s, entry)) > 0, entry.Levels == nil && len(offer.Companions(s, entry)) > 0:
		s.Open(modeMenu(s, entry))
	default:
		OpenLevels(s, entry)
	}
}

// modeMenu offers a mode's saved games, a new one, and its options.
func modeMenu(s *ui.Shell, entry *library.Entry) *ui.Menu {
	m := &ui.Menu{Shell: s, Title: s.Translate(entry.Name), Subtitle: s.Translate(entry.Summary)}
	m.Build = func() []ui.Item {
		var items []ui.Item
		if entry.Levels == nil { // a level's save is in the list of levels
			for _, save := range s.Library.SavesOf(entry) {
				items = append(items, savedGameItem(s, entry, save))
			}
		}
		tile := newGameItem(s, entry, len(items) > 0).As(view.AsTile)
		tile.Hue = entry.Emblem.Hue
		tile.Picture = describe.Picture(entry)
		items = append(items, tile)
		return slices.Concat(items, offer.Options(s, entry), offer.Companions(s, entry))
	}
	return m
}

// savedGameItem also says how a save differs from the mode's others.
func savedGameItem(s *ui.Shell, entry *library.Entry, save replay.Game) ui.Item {
	row := offer.Continue(s, save)
	row.Label = describe.Join([]string{row.Label, describe.Twists(s, entry, save.Setup.Twists)}, " · ")
	row.Note = describe.Join([]string{describe.Options(s, entry, save.Setup.Options), row.Note}, " · ")
	return row
}

func newGameItem(s *ui.Shell, entry *library.Entry, besideSaves bool) ui.Item {
	if !besideSaves {
		return ui.Link(s.Say("Play"), "", func() { OpenLevels(s, entry) })
	}
	old, replaces := s.Library.SaveFor(entry, entry.Setup(0))
	row := ui.Link(s.Say("New game"), s.Say("Your saved games are kept."), func() {
		s.Go(to.NewGame{Entry: entry, Setup: entry.Setup(0), Replaces: old.ID})
	})
	if replaces {
		summary := old.Summary()
		row.Value = s.Say("ends the saved game")
		row.Detail = s.Say("With your first move, the game saved at %s goes to Records as it stands.",
			describe.Result(s, &summary))
	}
	return row
}
