package home

import (
	"slices"
	"strconv"
	"strings"

	"puyo64/app/internal/library"
	"puyo64/app/internal/screens/describe"
	"puyo64/app/internal/screens/offer"
	"puyo64/app/internal/screens/ui"
	"puyo64/view"
)

// groupTile is a group's choice in the main menu. Its detail names all that is behind it.
func groupTile(s *ui.Shell, g offer.Group) ui.Item {
	lead := g.Lead()
	if lead != nil {
		tile := modeTile(s, lead)
		buttons := g.Buttons(s)
		if len(buttons) > 0 {
			tile.Detail = strings.TrimSuffix(tile.Detail, ".") + " · " + labelsOf(buttons)
		}
		return tile
	}
	name := s.Translate(g.Name)
	page := func() []ui.Item { return groupItems(s, g) }
	var contents []ui.Item // plain links, since a tile reads its mode's levels
	for _, entry := range g.Modes {
		contents = append(contents, offer.Mode(s, entry))
	}
	contents = append(contents, g.Buttons(s)...)
	tile := ui.Link(name, labelsOf(contents), func() { s.Open(&ui.Menu{Shell: s, Title: name, Build: page}) })
	tile.Form = view.AsTile
	tile.Hue = g.Modes[0].Emblem.Hue
	tile.Picture = describe.Picture(g.Modes[0])
	tile.Value = s.Count(len(g.Modes), "%d game", "%d games")
	played := slices.DeleteFunc(slices.Clone(g.Modes), func(e *library.Entry) bool { return !s.Library.HasPlayed(e) })
	if len(played) > 0 {
		tile.Value = s.Say("%d of %d played", len(played), len(g.Modes))
	}
	return tile
}

func labelsOf(items []ui.Item) string {
	var labels []string
	for _, item := range items {
		labels = append(labels, item.Label)
	}
	return strings.Join(labels, " · ")
}

// groupItems are the page of a group of equals.
func groupItems(s *ui.Shell, g offer.Group) []ui.Item {
	var items []ui.Item
	for _, entry := range g.Modes {
		items = append(items, modeTile(s, entry))
	}
	return append(items, g.Buttons(s)...)
}

// modeTile pictures a mode, with what waits in it or else how far the player has come.
func modeTile(s *ui.Shell, entry *library.Entry) ui.Item {
	tile := offer.Mode(s, entry).As(view.AsTile)
	tile.Hue = entry.Emblem.Hue
	tile.Picture = describe.Picture(entry)
	tops := s.Library.Tops()
	ladder, hasLadder := s.Library.LadderOf(entry)
	switch {
	case entry.Rules != "":
		tile.Value = s.Say("your rules")
	case entry.Daily:
		showToday(s, entry, &tile.Item)
	case hasLadder:
		showNextRung(s, ladder, &tile.Item)
	case entry.Levels != nil:
		tile.Value = s.Say("%d of %d", entry.Solved(tops), len(entry.LevelList()))
	default:
		best, ok := entry.Best(tops, 0)
		if ok && best.Score > 0 {
			tile.Value = describe.Best(s, best)
		}
	}
	return tile
}

// showToday pictures the last three days, in gold where they were played, and says whether today's game waits.
func showToday(s *ui.Shell, entry *library.Entry, tile *view.Item) {
	const days = 3
	today, tries := s.Library.Today(), s.Library.Tries(entry)
	tile.Picture = view.Picture{Columns: days, Rows: 1}
	for i := range days {
		day := today.Plus(i + 1 - days)
		block := view.Tile{At: view.Cell(i, 0), Shape: view.Number, Hue: view.Cyan, Label: strconv.Itoa(day.Day())}
		_, tried := tries[day.Seed()]
		if tried {
			block.Hue = view.Gold
		} else if i < days-1 {
			block.Style = view.Faint
		}
		tile.Picture.Tiles = append(tile.Picture.Tiles, block)
	}
	_, done := tries[today.Seed()]
	tile.Due = !done
	tile.Value = s.Say("new today")
	if done {
		tile.Value = s.Count(tries.Streak(today), "%d day", "%d days")
	}
}

func showNextRung(s *ui.Shell, ladder library.Ladder, tile *view.Item) {
	rung, unbeaten := ladder.Next()
	tile.Face = ladder.Option.Ladder[rung].Face
	tile.Value = s.Say("next: %s", s.Translate(ladder.Name(rung)))
	if !unbeaten {
		tile.Face.Feeling = view.Beaten
		tile.Value = s.Say("all beaten")
	}
}
