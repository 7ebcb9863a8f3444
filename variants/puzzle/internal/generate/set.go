package generate

import (
	"slices"

	"puyo64/engine"
	"puyo64/variants/puzzle/internal/skill"
	"puyo64/variants/puzzle/internal/task"
)

// round is how many puzzles of a skill go by before a fact may be asked again.
const round = 10

// Set returns so many numbered puzzles, which take the skills in turn. The same arguments give the same puzzles.
// It returns false if keepGoing calls it off.
func Set(skills []*skill.Skill, count, pairs int, seed uint64, keepGoing func() bool) ([]task.Task, bool) {
	random := engine.NewRand(seed)
	asked := map[*skill.Skill][]skill.Fact{}
	var puzzles []task.Task
	for i := range count {
		s := skills[i%len(skills)]
		inRound := len(asked[s]) % round
		request := Request{Skill: s, Pairs: pairs, Avoid: asked[s][len(asked[s])-inRound:]}
		if inRound == round-1 { // so that a long set leaves no fact out by chance
			request.Fact = unasked(s, asked[s], &random)
		}
		puzzle, ok := Puzzle(request, &random, keepGoing)
		if !ok {
			return nil, false
		}
		asked[s] = append(asked[s], puzzle.Fact)
		puzzle.Name = task.NumberedName(i + 1)
		puzzles = append(puzzles, puzzle)
	}
	return puzzles, true
}

// unasked returns a fact of a skill that has not been asked, or the zero Fact if all have.
func unasked(s *skill.Skill, asked []skill.Fact, random *engine.Rand) skill.Fact {
	left := slices.DeleteFunc(slices.Clone(s.Facts()), func(fact skill.Fact) bool { return slices.Contains(asked, fact) })
	if len(left) == 0 {
		return skill.Fact{}
	}
	return pick(random, left)
}
