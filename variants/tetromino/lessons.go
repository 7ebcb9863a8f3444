package tetromino

import (
	"strings"

	"puyo64/view"
)

func lessons() []view.Card {
	return []view.Card{{
		Title: "Fill a row",
		Text:  "A row with no gap vanishes and pays 100. Every ten rows the pieces fall faster.",
		Pictures: []view.Picture{
			sketch("..TTT.", "...T..", "J.....", "JJJ.OO"),
			sketch("......", "......", "J.TTT.", "JJJTOO"),
			sketch("......", "......", "......", "J.TTT."),
		},
	}, {
		Title: "Hold a piece for later",
		Text: "Hold puts the falling piece aside, or swaps it with the one that is there. " +
			"Save a long one, and take four rows at once.",
		Pictures: []view.Picture{
			sketch("OOLL.", "OOZL.", "JZZL.", "JZSS."),
			sketch("OOLLI", "OOZLI", "JZZLI", "JZSSI"),
		},
	}}
}

// shapeLetters has the letter of each shape at its index.
const shapeLetters = ".IOTSZJL"

// sketch pictures rows of shape letters.
func sketch(rows ...string) view.Picture {
	picture := view.Picture{Columns: len(rows[0]), Rows: len(rows)}
	for row, letters := range rows {
		for column, letter := range letters {
			kind := shape(strings.IndexRune(shapeLetters, letter))
			if kind != none {
				picture.Tiles = append(picture.Tiles, blockTile(kind, view.Cell(column, row)))
			}
		}
	}
	return picture
}
