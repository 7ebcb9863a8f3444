package editor

import (
	"puyo64/engine"
	"puyo64/rules"
	"puyo64/variants/puzzle/internal/generate"
	"puyo64/variants/puzzle/internal/skill"
	"puyo64/variants/puzzle/internal/task"
)

// planningPairs is the par of a suggestion that has no skill of arithmetic.
const planningPairs = 3

// Suggest keeps the puzzle's words, and invents the rest. A puzzle with a skill of arithmetic gets another question
// on that skill, with as many pairs. Any other keeps its goal and its laws.
func (Editor) Suggest(text string, seed uint64, keepGoing func() bool) string {
	p, err := parsePart(text)
	if err != nil {
		return ""
	}
	random := engine.NewRand(seed)
	fresh, ok := suggest(p.Task, &random, keepGoing)
	if !ok {
		return ""
	}
	fresh.Name, fresh.Author, fresh.Guide = p.Name, p.Author, p.Guide
	p.Task = fresh
	return p.String()
}

func suggest(model task.Task, random *engine.Rand, keepGoing func() bool) (task.Task, bool) {
	practised := model.Skill
	if practised == nil {
		practised = tablesIn(&model)
	}
	if practised == nil || practised.Kind == skill.Planning {
		if model.Goal.Kind == task.Score {
			model.Goal = goals[0]
		}
		return generate.Like(&model, planningPairs, random, keepGoing)
	}
	pairs := min(len(model.Pairs), generate.MaxPairs)
	request := generate.Request{Skill: practised, Pairs: pairs, Avoid: []skill.Fact{model.Fact}}
	fresh, ok := generate.Puzzle(request, random, keepGoing)
	fresh.Hidden = model.Hidden
	return fresh, ok
}

// tablesIn returns the skill to suggest for a puzzle that names none but has times or division, or else nil.
func tablesIn(puzzle *task.Task) *skill.Skill {
	switch {
	case puzzle.Holds(rules.Divide):
		return skill.Division
	case puzzle.Holds(rules.Times):
		return skill.Times
	}
	return nil
}
