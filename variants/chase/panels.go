package chase

import (
	"fmt"
	"strconv"

	"puyo64/engine"
	"puyo64/view"
)

func addPanels(w *engine.World, b *view.Board) {
	game, beans := engine.The(w, campaign), engine.The(w, maze).beans
	b.Left = append(b.Left,
		view.Panel{Role: view.Score, Label: "Score", Value: strconv.Itoa(w.Progress().Score)},
		view.Panel{Label: "Beans left", Value: strconv.Itoa(beans), Have: allBeans - beans, Need: allBeans},
	)
	b.Right = append(b.Right, roundPanel(game), livesPanel(game.lives))
	if remaining := engine.The(w, escape).left; remaining > 0 {
		b.Right = append(b.Right, view.Panel{Label: "Gold time", Have: remaining, Need: engine.The(w, inForce).escapeTime})
	}
}

func roundPanel(game *campaignData) view.Panel {
	if game.rounds == forever {
		return view.Panel{Label: "Round", Value: strconv.Itoa(game.round)}
	}
	return view.Panel{Label: "Round", Value: fmt.Sprintf("%d of %d", game.round, game.rounds)}
}

func livesPanel(lives int) view.Panel {
	const perRow = 3
	picture := view.Picture{Columns: perRow, Rows: 1 + max(lives-1, 0)/perRow}
	for i := range lives {
		picture.Tiles = append(picture.Tiles, view.Tile{At: view.Cell(i%perRow, i/perRow), Shape: view.Runner, Facing: view.Right})
	}
	return view.Panel{Label: "Lives", Pictures: []view.Picture{picture}}
}
