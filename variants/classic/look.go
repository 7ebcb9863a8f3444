package classic

import (
	"strconv"

	"puyo64/components"
	"puyo64/engine"
	"puyo64/lang"
	"puyo64/rules"
	"puyo64/systems"
	"puyo64/view"
)

// warningRows is how far below the danger line a stack begins to alarm.
const warningRows = 3

// DrawWell puts the blocks, the danger line, the ghost and the last expression on a board.
// An entity that is not a block is drawn under them, if it has an [Appearance].
func DrawWell(w *engine.World, b *view.Board) {
	laws := engine.The(w, systems.Rules).Laws
	b.Frame = view.Well
	b.Columns, b.Rows = laws.Columns, laws.Rows
	b.DangerRows = 1
	b.Danger = danger(w)
	history := engine.The(w, components.Well).Expression
	if history != "" {
		b.Caption = b.Say("Last drop: %s", history)
	}
	for entity := range w.Query(components.Position, components.Intangible, Appearance).All() {
		b.Tiles = append(b.Tiles, liveTile(laws, entity))
	}
	for block := range systems.AllBlocks(w).All() {
		b.Tiles = append(b.Tiles, liveTile(laws, block))
	}
	fillGhost(w, b)
}

// danger returns how near the highest column is to the danger line, from 0 to 100.
func danger(w *engine.World) int {
	board := systems.Snapshot(w)
	room := warningRows
	for column := range board.Laws().Columns {
		room = min(room, board.Laws().Rows-1-board.Height(column))
	}
	return (warningRows - max(room, 0)) * 100 / warningRows
}

// NextPanel shows the pairs in the queue. The app translates its label.
func NextPanel(w *engine.World) view.Panel {
	panel := dealsPanel(lang.Language{}, engine.The(w, systems.Rules).Laws, *engine.The(w, components.Queue))
	panel.Translatable = true
	return panel
}

func dealsPanel(language lang.Language, laws rules.Laws, deals []components.Deal) view.Panel {
	panel := view.Panel{Label: language.Say("Next"), Secret: true}
	for _, deal := range deals {
		panel.Pictures = append(panel.Pictures, DealPicture(laws, deal))
	}
	return panel
}

func look(w *engine.World, b *view.Board) {
	DrawWell(w, b)
	score := view.Panel{Role: view.Score, Label: b.Say("Score"), Value: strconv.Itoa(w.Progress().Score)}
	b.Left = append(b.Left, stagePanel(w, b), goalPanel(w, b), speedPanel(w, b), vanishedPanel(w, b))
	b.Right = append(b.Right, NextPanel(w), score)
	b.Banner = banner(w, b)
}

func stagePanel(w *engine.World, b *view.Board) view.Panel {
	number := engine.The(w, components.Well).Stage
	stages := len(engine.The(w, systems.Rules).Stages)
	return view.Panel{Label: b.Say("Stage"), Value: b.Say("%d of %d", number, stages)}
}

// goalPanel shows the stage's goal, with a bar that starts at the goal of the stage before.
func goalPanel(w *engine.World, b *view.Board) view.Panel {
	goal := engine.The(w, systems.Stage).Goal
	number := engine.The(w, components.Well).Stage
	from := 0
	if number > 1 {
		from = min(engine.The(w, systems.Rules).Stages[number-2].Goal, goal-1)
	}
	reached := min(max(w.Progress().Score, from), goal)
	return view.Panel{Label: b.Say("Goal"), Value: strconv.Itoa(goal), Have: reached - from, Need: goal - from}
}

func speedPanel(w *engine.World, b *view.Board) view.Panel {
	hundredths := engine.The(w, systems.Stage).Speed
	if hundredths == 0 {
		return view.Panel{Label: b.Say("Speed"), Value: b.Say("No clock")}
	}
	return view.Panel{Label: b.Say("Speed"), Value: "×" + strconv.FormatFloat(float64(hundredths)/100, 'f', -1, 64)}
}

func vanishedPanel(w *engine.World, b *view.Board) view.Panel {
	config := engine.The(w, systems.Rules)
	vanished := engine.The(w, components.Tally).Vanished
	note := b.Say("the next pays %d", config.VanishPoints)
	if vanished == 0 {
		note = b.Say("the 2nd pays %d", config.VanishPoints)
	}
	return view.Panel{Label: b.Say("%ds made", config.Target), Value: strconv.Itoa(vanished), Note: note}
}

func banner(w *engine.World, b *view.Board) view.Banner {
	progress := w.Progress()
	switch progress.Status {
	case components.Cleared:
		number := engine.The(w, components.Well).Stage
		nextGoal := engine.The(w, systems.Rules).Stages[number].Goal
		return view.Banner{
			Title: b.Say("Stage %d clear!", number),
			Lines: []string{b.Say("Score %d", progress.Score), b.Say("Next goal %d", nextGoal)},
		}
	case components.Won:
		return view.Banner{Lines: []string{b.Say("Score %d", progress.Score), b.Say("Every stage cleared")}}
	}
	return view.Banner{}
}
