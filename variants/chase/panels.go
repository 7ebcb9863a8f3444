package chase

import (
	"fmt"
	"strconv"

	"puyo64/engine"
	"puyo64/view"
)

func addPanels(w *engine.World, b *view.Board) {
	game, beans := engine.The(w, campaign), engine.The(w, maze).beans
	b.Left = append(b.Left, view.Panel{Role: view.Score, Label: "Score", Value: strconv.Itoa(w.Progress().Score)})
	if game.rounds > 1 {
		b.Left = append(b.Left, roundPanel(game))
	}
	if game.manyLives {
		b.Left = append(b.Left, view.Panel{Label: "Lives", Value: strconv.Itoa(game.lives)})
	}
	b.Right = append(b.Right,
		view.Panel{Label: "Beans left", Value: strconv.Itoa(beans), Have: allBeans - beans, Need: allBeans},
		view.Panel{Label: "Gold time", Have: engine.The(w, escape).left, Need: max(engine.The(w, inForce).escapeTime, 1)},
	)
}

func roundPanel(game *campaignData) view.Panel {
	if game.rounds == forever {
		return view.Panel{Label: "Round", Value: strconv.Itoa(game.round)}
	}
	return view.Panel{Label: "Round", Value: fmt.Sprintf("%d of %d", game.round, game.rounds)}
}
