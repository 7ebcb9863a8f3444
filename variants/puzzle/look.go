package puzzle

import (
	"fmt"
	"strings"

	"puyo64/components"
	"puyo64/engine"
	"puyo64/systems"
	"puyo64/variants/classic"
	"puyo64/variants/puzzle/internal/task"
	"puyo64/view"
)

// maxPreviews is as many pairs as the side of a well has room for.
const maxPreviews = 5

func look(w *engine.World, b *view.Board) {
	classic.DrawWell(w, b)
	a := engine.The(w, attempt)
	b.Title, b.Guide = a.Puzzle.Name, a.Puzzle.Guide
	b.Left = append(b.Left, goalPanel(a), usedPanel(w))
	b.Right = append(b.Right, queuePanel(w))
	b.Banner = banner(w)
}

func goalPanel(a *attemptData) view.Panel {
	goal := a.Puzzle.Goal
	phrase, condition := goal.Words()
	panel := view.Panel{Label: "Goal", Value: strings.ToUpper(phrase[:1]) + phrase[1:], Note: condition}
	if goal.Kind == task.Make && goal.Count > 1 {
		panel.Have, panel.Need = min(a.Judged, goal.Count), goal.Count
	}
	return panel
}

func usedPanel(w *engine.World) view.Panel {
	puzzle := &engine.The(w, attempt).Puzzle
	panel := view.Panel{Role: view.Score, Label: "Pairs used", Value: fmt.Sprintf("%d of %d", used(w), len(puzzle.Pairs))}
	if puzzle.Par > 0 {
		panel.Note = fmt.Sprint("par ", puzzle.Par)
	}
	return panel
}

func queuePanel(w *engine.World) view.Panel {
	panel := classic.NextPanel(w)
	switch waiting := len(panel.Pictures); {
	case waiting == 0:
		panel.Note = "no more pairs"
	case waiting > maxPreviews:
		panel.Pictures, panel.Note = panel.Pictures[:maxPreviews], fmt.Sprintf("and %d more", waiting-maxPreviews)
	}
	return panel
}

func banner(w *engine.World) view.Banner {
	puzzle := &engine.The(w, attempt).Puzzle
	switch status := w.Progress().Status; {
	case status == components.Won && overPar(w, used(w)) > 0:
		return view.Banner{Title: "Solved", Lines: []string{fmt.Sprintf("In %s. It can be done in %d.", countPairs(used(w)), puzzle.Par)}}
	case status == components.Won:
		return view.Banner{Title: "Solved!", Lines: []string{"In " + countPairs(used(w)) + "."}}
	case status != components.Lost:
		return view.Banner{}
	case systems.JudgeByTop(w) == components.Lost:
		return view.Banner{Title: "Over the line", Lines: []string{"No block may rest above the danger line."}}
	}
	return view.Banner{Title: "Out of pairs", Lines: []string{"The goal: " + puzzle.Goal.String() + "."}}
}
