package chase

import "puyo64/view"

func lessons() []view.Card {
	hero := view.Tile{Shape: view.Runner, Facing: view.Right}
	dot := view.Tile{Shape: view.Dot}
	gem := view.Tile{Shape: view.Gem}
	hunter := view.Tile{Shape: view.Monster, Hue: cast[pursuer].hue, Facing: view.Left}
	prey := view.Tile{Shape: view.Monster, Hue: cast[pursuer].hue, Facing: view.Right, Style: view.Scared}
	var gap view.Tile
	return []view.Card{{
		Title: "Eat every bean",
		Text: "You keep going until a wall stops you. " +
			"Press a direction early, and you take the next turn that leads that way.",
		Pictures: []view.Picture{corridor(hero, dot, dot, dot, dot), corridor(gap, gap, hero, dot, dot)},
	}, {
		Title: "Gold beans",
		Text: "A gold bean makes the monsters run. " +
			"Catch them for 200, 400, 800 and 1600, but back off when they flash.",
		Pictures: []view.Picture{corridor(hero, gem, dot, dot, hunter), corridor(gap, hero, dot, prey, dot)},
	}, {
		Title: "Know the monsters",
		Text: "Snap follows you, Lurk gets ahead of you, " +
			"Pinch comes from the other side, and Mope loses heart when it is near.",
		Pictures: portraits(),
	}}
}

// corridor pictures a row of tiles between two walls. One with no shape is a gap.
func corridor(tiles ...view.Tile) view.Picture {
	picture := view.Picture{Columns: len(tiles), Rows: 3}
	for column, t := range tiles {
		picture.Tiles = append(picture.Tiles,
			view.Tile{At: view.Cell(column, 0), Shape: view.Barrier},
			view.Tile{At: view.Cell(column, 2), Shape: view.Barrier},
		)
		t.At = view.Cell(column, 1)
		if t.Shape.Known() {
			picture.Tiles = append(picture.Tiles, t)
		}
	}
	return picture
}

// portraits lines the monsters up in the order of their roles.
func portraits() []view.Picture {
	picture := view.Picture{Columns: 2*len(cast) - 1, Rows: 1}
	for i, member := range cast {
		t := view.Tile{At: view.Cell(2*i, 0), Shape: view.Monster, Hue: member.hue, Facing: view.Down}
		picture.Tiles = append(picture.Tiles, t)
	}
	return []view.Picture{picture}
}
