package chase

import (
	"strconv"

	"puyo64/engine"
	"puyo64/view"
)

// addPanels keeps to three panels with any options, so that they leave a small phone room for the maze.
func addPanels(w *engine.World, b *view.Board) {
	score := strconv.Itoa(w.Progress().Score)
	b.Left = append(b.Left, view.Panel{Role: view.Score, Label: b.Say("Score"), Value: score})
	b.Right = append(b.Right, beansPanel(w, b), safetyPanel(w, b))
}

func beansPanel(w *engine.World, b *view.Board) view.Panel {
	beans := engine.The(w, maze).beans
	panel := view.Panel{Label: b.Say("Beans left"), Value: strconv.Itoa(beans), Have: allBeans - beans, Need: allBeans}
	game := engine.The(w, campaign)
	switch {
	case game.rounds == forever:
		panel.Note = b.Say("round %d", game.round)
	case game.rounds > 1:
		panel.Note = b.Say("round %d of %d", game.round, game.rounds)
	}
	return panel
}

// safetyPanel shows the gold time while that runs, and otherwise the lives of a game that has several.
func safetyPanel(w *engine.World, b *view.Board) view.Panel {
	game := engine.The(w, campaign)
	ticks := engine.The(w, escape).left
	if ticks == 0 && game.firstLives > 1 {
		need := max(game.lives, game.firstLives)
		return view.Panel{Label: b.Say("Lives"), Value: strconv.Itoa(game.lives), Have: game.lives, Need: need}
	}
	return view.Panel{
		Label: b.Say("Gold time"),
		Value: b.Say("%d s", (ticks+second-1)/second),
		Have:  ticks,
		Need:  max(engine.The(w, inForce).escapeTime, 1),
	}
}
