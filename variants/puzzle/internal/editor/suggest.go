package editor

import (
	"slices"

	"puyo64/engine"
	"puyo64/rules"
	"puyo64/variants/puzzle/internal/chapter"
	"puyo64/variants/puzzle/internal/compose"
	"puyo64/variants/puzzle/internal/task"
)

// The effort of a suggestion. It is the tidiest of a few candidates, from at most so many batches of sketches.
const (
	sketchesInBatch = 20
	maxBatches      = 5000
	enoughToChoose  = 5
)

// Suggest keeps the puzzle's words, goal and laws, and invents a board and pairs for them.
// It uses times and division if the puzzle does.
func (Editor) Suggest(text string, seed uint64, proceed func() bool) string {
	p, err := parsePart(text)
	if err != nil {
		return ""
	}
	random := engine.NewRand(seed)
	var found []compose.Candidate
	for batch := 0; batch < maxBatches && len(found) < enoughToChoose && proceed(); batch++ {
		found = append(found, recipeFor(&p.Task, &random).Candidates(&random, sketchesInBatch)...)
	}
	if len(found) == 0 {
		return ""
	}
	best := slices.MinFunc(found, compose.Tidier)
	p.Goal = best.Goal
	p.Board = best.Board
	p.Pairs = best.Pairs
	p.Par = best.Par
	return p.String()
}

func recipeFor(like *task.Task, random *engine.Rand) compose.Recipe {
	chapters := slices.DeleteFunc(slices.Clone(chapter.All), func(c chapter.Chapter) bool {
		return c.Products != hasProducts(like)
	})
	recipe := compose.Recipe{Laws: like.Board.Laws(), Goal: like.Goal, Par: 3}
	recipe.Chapter = chapters[random.Intn(len(chapters))]
	if like.Goal.Kind == task.Score {
		recipe.Goal = goals[0]
	}
	return recipe
}

func hasProducts(puzzle *task.Task) bool {
	isProduct := func(cell rules.Cell) bool { return cell == rules.Times || cell == rules.Divide }
	for _, cell := range task.Blocks(&puzzle.Board) {
		if isProduct(cell) {
			return true
		}
	}
	return slices.ContainsFunc(puzzle.Pairs, func(pair rules.Pair) bool { return isProduct(pair.Operator) })
}
