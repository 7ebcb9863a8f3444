package versus

import (
	"puyo64/rules"
	"puyo64/variants/classic"
	"puyo64/view"
)

func lessons() []view.Card {
	laws := rules.Classic().Laws
	row := func(cells ...rules.Cell) view.Picture {
		picture := view.Picture{Columns: len(cells), Rows: 1}
		for column, cell := range cells {
			picture.Tiles = append(picture.Tiles, classic.Tile(laws, cell, view.Cell(column, 0)))
		}
		return picture
	}
	return []view.Card{{
		Title: "Sending junk",
		Text: "In Versus a 64 sends three dead blocks, and one more for every two that it sweeps. " +
			"They fall two pairs later, unless the rival's own 64 cancels them.",
		Usual:    true,
		Pictures: []view.Picture{row(48, rules.Plus, 16), row(rules.Dead, rules.Dead, rules.Dead)},
	}}
}
