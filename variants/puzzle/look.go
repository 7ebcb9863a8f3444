package puzzle

import (
	"puyo64/components"
	"puyo64/engine"
	"puyo64/rules"
	"puyo64/systems"
	"puyo64/variants/classic"
	"puyo64/variants/puzzle/internal/task"
	"puyo64/variants/puzzle/internal/words"
	"puyo64/view"
)

// maxPreviews is as many pairs as the side of a well has room for.
const maxPreviews = 5

func look(w *engine.World, b *view.Board) {
	classic.DrawWell(w, b)
	a := engine.The(w, attempt)
	b.Title = a.Puzzle.Name
	b.Guide = a.Puzzle.Guide
	if a.Shipped {
		b.Title = b.Language.Translate(b.Title)
		b.Guide = b.Language.Translate(b.Guide)
	}
	if b.Guide == "" {
		b.Guide = b.Language.Word(words.Goal(&a.Puzzle))
	}
	b.Left = append(b.Left, progressPanel(w, b), usedPanel(w, b))
	b.Left = appendLawPanels(b.Left, b, a.Puzzle.Board.Laws())
	b.Right = append(b.Right, queuePanel(w, b))
	b.Banner = banner(w, b)
}

// progressPanel is the goal, with a bar where it is reached by degrees.
func progressPanel(w *engine.World, b *view.Board) view.Panel {
	a := engine.The(w, attempt)
	goal := a.Puzzle.Goal
	panel := words.GoalPanel(b, &a.Puzzle)
	switch {
	case goal.Kind == task.Score:
		panel.Note = b.Say("%d so far", w.Progress().Score)
		panel.Have = min(w.Progress().Score, goal.Count)
		panel.Need = goal.Count
	case goal.Kind == task.Make && goal.Count > 1:
		panel.Have = min(a.Judged, goal.Count)
		panel.Need = goal.Count
	}
	return panel
}

func usedPanel(w *engine.World, b *view.Board) view.Panel {
	puzzle := &engine.The(w, attempt).Puzzle
	panel := view.Panel{Role: view.Score, Label: b.Say("Pairs used")}
	panel.Value = b.Say("%d of %d", used(w), len(puzzle.Pairs))
	par := parOf(puzzle)
	if par > 0 {
		panel.Note = b.Say("par %d", par)
	}
	return panel
}

// appendLawPanels shows the laws that are not Classic's.
func appendLawPanels(panels []view.Panel, b *view.Board, laws rules.Laws) []view.Panel {
	if laws.Order == rules.SchoolOrder {
		panels = append(panels, view.Panel{Label: b.Say("Arithmetic"), Value: b.Say("School")})
	}
	if laws.OverDies || laws.Sweeps {
		panels = append(panels, view.Panel{Label: b.Say("Rules"), Value: b.Language.Word(words.Rules(laws))})
	}
	return panels
}

func queuePanel(w *engine.World, b *view.Board) view.Panel {
	panel := classic.NextPanel(w)
	pictures := panel.Pictures
	switch {
	case len(pictures) == 0:
		panel.Note = b.Say("none left")
	case len(pictures) > maxPreviews:
		panel.Pictures = pictures[:maxPreviews]
		panel.Note = b.Say("and %d more", len(pictures)-maxPreviews)
	}
	return panel
}

func banner(w *engine.World, b *view.Board) view.Banner {
	switch w.Progress().Status {
	case components.Won:
		return wonBanner(w, b)
	case components.Lost:
		return lostBanner(w, b)
	}
	return view.Banner{}
}

func wonBanner(w *engine.World, b *view.Board) view.Banner {
	fewest := engine.The(w, attempt).Fewest
	if fewest == 0 || fewest == used(w) {
		return view.Banner{Title: b.Say("Solved!"), Lines: []string{b.Count(used(w), "In %d pair.", "In %d pairs.")}}
	}
	line := b.Say("In %d pairs. It can be done in %d.", used(w), fewest)
	return view.Banner{Title: b.Say("Solved"), Lines: []string{line}}
}

// lostBanner says what the last drop did, since a dialog may stand over the board.
func lostBanner(w *engine.World, b *view.Board) view.Banner {
	if systems.JudgeByTop(w) == components.Lost {
		line := b.Say("No block may rest above the danger line.")
		return view.Banner{Title: b.Say("Over the line"), Lines: []string{line}}
	}
	a := engine.The(w, attempt)
	why := b.Say("The last merge was %s.", engine.The(w, components.Well).Expression)
	switch {
	case a.Puzzle.Goal.Kind == task.Score && hasLandedSoftly(w):
		why = b.Say("Only a hard drop pays. A pair that steps down to land scores nothing.")
	case a.Idle:
		why = b.Say("That pair merged nothing: a line must read number, operator, number.")
	}
	return view.Banner{Title: b.Say("Out of pairs"), Lines: []string{why, b.Language.Word(words.Goal(&a.Puzzle))}}
}

// hasLandedSoftly reports whether the score is less than hard drops alone would have made it.
func hasLandedSoftly(w *engine.World) bool {
	tally := engine.The(w, components.Tally)
	paidTargets := max(tally.Vanished-1, 0)
	return w.Progress().Score < tally.Landed*task.Points.DropPoints+paidTargets*task.Points.VanishPoints
}
