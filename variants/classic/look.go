package classic

import (
	"fmt"
	"strconv"

	"puyo64/components"
	"puyo64/engine"
	"puyo64/systems"
	"puyo64/view"
)

// warningRows is how far below the danger line a stack begins to alarm.
const warningRows = 3

// DrawWell puts the blocks, the danger line, the ghost and the last expression on a board.
func DrawWell(w *engine.World, b *view.Board) {
	board := systems.Snapshot(w)
	laws := board.Laws()
	b.Frame, b.Columns, b.Rows, b.DangerRows = view.Well, laws.Columns, laws.Rows, 1
	b.Caption = engine.The(w, components.Well).Expression
	for block := range w.All(components.Position) {
		b.Tiles = append(b.Tiles, liveTile(laws, block))
	}
	for column := range laws.Columns {
		room := max(laws.Rows-1-board.Height(column), 0)
		b.Danger = max(b.Danger, (warningRows-room)*100/warningRows)
	}
	if pair, ok := systems.PairOf(w); ok {
		foresee(board, pair, &b.Ghost)
	}
}

// NextPanel shows the pairs in the queue.
func NextPanel(w *engine.World) view.Panel {
	panel, laws := view.Panel{Label: "Next"}, engine.The(w, systems.Rules).Laws
	for _, deal := range *engine.The(w, components.Queue) {
		pair := systems.PairIn(deal)
		panel.Pictures = append(panel.Pictures, view.Picture{Columns: 2, Rows: 1, Tiles: []view.Tile{
			Tile(laws, pair.Number, view.Cell(0, 0)),
			Tile(laws, pair.Operator, view.Cell(1, 0)),
		}})
	}
	return panel
}

func look(w *engine.World, b *view.Board) {
	DrawWell(w, b)
	config, stage := engine.The(w, systems.Rules), engine.The(w, systems.Stage)
	number, score := engine.The(w, components.Well).Stage, w.Progress().Score
	b.Left = append(b.Left,
		view.Panel{Label: "Stage", Value: strconv.Itoa(number) + " of " + strconv.Itoa(len(config.Stages))},
		goalPanel(w),
		view.Panel{Label: "Speed", Value: "×" + strconv.FormatFloat(float64(stage.Speed)/100, 'f', -1, 64)},
		vanishedPanel(w),
	)
	b.Right = append(b.Right, NextPanel(w), view.Panel{Role: view.Score, Label: "Score", Value: strconv.Itoa(score)})
	switch w.Progress().Status {
	case components.Cleared:
		b.Banner = view.Banner{Title: fmt.Sprintf("Stage %d clear!", number), Lines: []string{
			fmt.Sprintf("Score %d", score), fmt.Sprintf("Next goal %d", config.Stages[number].Goal),
		}}
	case components.Won:
		b.Banner.Lines = []string{fmt.Sprintf("Score %d", score), "Every stage cleared"}
	}
}

// goalPanel's bar runs from the goal of the stage before.
func goalPanel(w *engine.World) view.Panel {
	goal, from := engine.The(w, systems.Stage).Goal, 0
	if number := engine.The(w, components.Well).Stage; number > 1 {
		from = min(engine.The(w, systems.Rules).Stages[number-2].Goal, goal-1)
	}
	have := min(max(w.Progress().Score, from), goal) - from
	return view.Panel{Label: "Goal", Value: strconv.Itoa(goal), Have: have, Need: goal - from}
}

func vanishedPanel(w *engine.World) view.Panel {
	config, vanished := engine.The(w, systems.Rules), engine.The(w, components.Tally).Vanished
	note := "the next pays "
	if vanished == 0 {
		note = "the 2nd pays "
	}
	return view.Panel{Label: strconv.Itoa(config.Target) + "s made", Value: strconv.Itoa(vanished), Note: note + strconv.Itoa(config.VanishPoints)}
}
