package generate

import (
	"flag"
	"fmt"
	"maps"
	"reflect"
	"slices"
	"testing"

	"puyo64/engine"
	"puyo64/rules"
	"puyo64/systems"
	"puyo64/variants/puzzle/internal/skill"
	"puyo64/variants/puzzle/internal/task"
)

var full = flag.Bool("full", false, "check 1,000 puzzles of every skill and par")

func always() bool { return true }

func mustFind(id string) *skill.Skill {
	s, err := skill.Find(id)
	if err != nil {
		panic(err)
	}
	return s
}

// sampleSize is 1,000 in the full check. The quick one takes few of the long puzzles, and few of the single tables.
func sampleSize(s *skill.Skill, pairs int) int {
	switch {
	case *full:
		return 1000
	case s.Kind == skill.Planning:
		return []int{5, 10, 2, 1}[pairs-1]
	case len(s.Rows) == 1 && s.ID != "times-7":
		return []int{20, 1, 0, 0}[pairs-1]
	}
	return []int{1000, 10, 2, 1}[pairs-1]
}

func TestEveryPuzzleIsProvenAndNeedsItsSkillAndItsTarget(t *testing.T) {
	for _, s := range skill.All {
		for pairs := 1; pairs <= MaxPairs; pairs++ {
			t.Run(fmt.Sprintf("%s/%d", s.ID, pairs), func(t *testing.T) {
				t.Parallel()
				puzzles, _ := Set([]*skill.Skill{s}, sampleSize(s, pairs), pairs, 1, always)
				sum := summary{facts: map[skill.Fact]bool{}, wins: map[string]int{}}
				for _, made := range puzzles {
					sum.add(t, made.String(), s, pairs)
				}
				if len(puzzles) == 1000 {
					sum.judge(t, s, len(puzzles))
				}
			})
		}
	}
}

// summary gathers the figures of many puzzles.
type summary struct {
	facts  map[skill.Fact]bool
	chance float64        // of random play, added up
	wins   map[string]int // by recipe
}

func (sum *summary) add(t *testing.T, text string, s *skill.Skill, pairs int) {
	puzzle, err := task.ParseOne(text)
	shortest, _ := puzzle.Shortest(pairs)
	if err != nil || len(shortest) != pairs || puzzle.Par != pairs || puzzle.Hidden == (s.Kind == skill.Planning) {
		t.Fatalf("%s\nhas the solution %v, %v", text, shortest, err)
	}
	solutions := slices.Collect(puzzle.Solutions(pairs))
	for _, solution := range solutions {
		if s.Kind != skill.Planning && (!s.Has(puzzle.Fact) || !uses(&puzzle, solution)) {
			t.Fatalf("%s\nis solved by %v without its fact", text, puzzle.Spell(solution))
		}
		sum.wins[fmt.Sprint("always ", solution)]++
	}
	sum.facts[puzzle.Fact] = true
	sum.chance += float64(len(solutions)) / float64(int(1)<<(3*pairs))
	for name, played := range recipes(&puzzle) {
		if slices.ContainsFunc(solutions, func(solution []systems.Placement) bool { return slices.Equal(solution, played) }) {
			sum.wins[name]++
		}
	}
}

func uses(puzzle *task.Task, solution []systems.Placement) bool {
	steps := puzzle.WorkingOf(solution, puzzle.Target()).Steps()
	return slices.ContainsFunc(steps, func(step *task.Term) bool { return step.Fact() == puzzle.Fact })
}

func (sum *summary) judge(t *testing.T, s *skill.Skill, count int) {
	best := slices.MaxFunc(slices.Sorted(maps.Keys(sum.wins)), func(a, b string) int { return sum.wins[a] - sum.wins[b] })
	random, recipe := sum.chance/float64(count), float64(sum.wins[best])/float64(count)
	t.Logf("%d of %d facts; random play %.1f%%; best recipe %.1f%% (%s)",
		len(sum.facts), len(s.Facts()), 100*random, 100*recipe, best)
	if random > 1.0/3 || recipe > 0.4 || len(sum.facts) < len(s.Facts()) {
		t.Error("a figure is out of bounds")
	}
}

// ending is a line of play with no target, and what a recipe can know of it.
type ending struct {
	moves         []systems.Placement
	result, waves int
	facts         int // of the puzzle's skill, in all its runs
}

// recipes returns the line that each recipe plays. They see the board, the pairs and the skill, and do all the
// arithmetic, but do not see the target.
func recipes(puzzle *task.Task) map[string][]systems.Placement {
	laws := puzzle.Board.Laws()
	laws.Target = task.Aimless.Target
	blind := *puzzle
	blind.SetLaws(laws)
	all := endings(&blind, &blind.Board, ending{})
	slices.SortStableFunc(all, func(a, b ending) int { return a.result - b.result })
	played := map[string][]systems.Placement{
		"most waves": slices.MaxFunc(all, func(a, b ending) int { return a.waves - b.waves }).moves,
		"most facts": slices.MaxFunc(all, func(a, b ending) int { return a.facts - b.facts }).moves,
	}
	distinct := slices.CompactFunc(all, func(a, b ending) bool { return a.result == b.result })
	for i, e := range distinct {
		played[fmt.Sprint("result of rank ", i)] = e.moves
		played[fmt.Sprint("result of rank from the top ", len(distinct)-i)] = e.moves
		if puzzle.Skill.Kind != skill.Planning { // whose target is no secret
			played[fmt.Sprint("make ", e.result)] = e.moves
		}
	}
	return played
}

func endings(puzzle *task.Task, board *rules.Board, before ending) (all []ending) {
	for _, at := range task.Placements {
		e := before
		e.moves, e.result = append(slices.Clone(e.moves), at), 0
		next := *board
		task.Watch(&next, puzzle.Pairs[len(before.moves)], at, func(run rules.Run) {
			cells := task.Reading(&next, run)
			e.result = run.Result
			e.waves++
			if puzzle.Skill.Has(skill.NewFact(int(cells[0]), cells[1], int(cells[2]))) {
				e.facts++
			}
		})
		switch {
		case len(e.moves) < len(puzzle.Pairs) && !next.ToppedOut():
			all = append(all, endings(puzzle, &next, e)...)
		case e.result > 0:
			all = append(all, e)
		}
	}
	return all
}

func TestAPuzzleOfOnePairAsksForTheFactThatIsWanted(t *testing.T) {
	random := engine.NewRand(1)
	for _, s := range skill.All {
		for _, fact := range s.Facts() {
			request := Request{Skill: s, Pairs: 1, Gentle: random.Intn(2) == 0, Fact: fact}
			if puzzle, _ := Puzzle(request, &random, always); puzzle.Fact != fact {
				t.Errorf("%s: asked for %v, and got %v", s.ID, fact, puzzle.Fact)
			}
		}
	}
}

func TestASetTakesItsSkillsInTurnRepeatsNoFactAndFollowsFromItsSeed(t *testing.T) {
	skills := []*skill.Skill{mustFind("times-7"), mustFind("bonds-10")}
	puzzles, _ := Set(skills, 20, 1, 5, always)
	asked := map[skill.Fact]bool{}
	for i, puzzle := range puzzles {
		if puzzle.Skill != skills[i%2] || asked[puzzle.Fact] {
			t.Errorf("number %d is\n%v", i+1, &puzzle)
		}
		asked[puzzle.Fact] = true
	}
	again, _ := Set(skills, 20, 1, 5, always)
	other, _ := Set(skills, 20, 1, 6, always)
	if !reflect.DeepEqual(puzzles, again) || reflect.DeepEqual(puzzles, other) {
		t.Error("the seed does not decide the set")
	}
}

func BenchmarkPuzzle(b *testing.B) {
	for _, s := range skill.All {
		for pairs := 1; pairs <= MaxPairs; pairs++ {
			b.Run(fmt.Sprintf("%s/%d", s.ID, pairs), func(b *testing.B) {
				random := engine.NewRand(1)
				boards := 0
				for b.Loop() {
					Puzzle(Request{Skill: s, Pairs: pairs}, &random, func() bool { boards++; return true })
				}
				b.ReportMetric(float64(boards)/float64(b.N), "boards/op")
			})
		}
	}
}
