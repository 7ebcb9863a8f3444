package describe

import (
	"puyo64/app/internal/library"
	"puyo64/view"
)

// Picture returns a mode's picture for a menu: its emblem's, or the first of its lessons, or else its initial.
func Picture(entry *library.Entry) view.Picture {
	if len(entry.Emblem.Picture.Tiles) > 0 {
		return entry.Emblem.Picture
	}
	for _, card := range entry.Lessons {
		if len(card.Pictures) > 0 {
			return card.Pictures[0]
		}
	}
	initial := view.Tile{Shape: view.Number, Hue: entry.Brand.Hue, Label: string([]rune(entry.Name)[0])}
	return view.Picture{Columns: 1, Rows: 1, Tiles: []view.Tile{initial}}
}
