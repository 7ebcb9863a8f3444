// Generate prints candidates for the shipped puzzles, as a puzzle file: for each recipe, the
// tidiest few of many random sketches. The same flags print the same puzzles.
package main

import (
	"flag"
	"fmt"

	"puyo64/engine"
	"puyo64/variants/puzzle/internal/chapter"
	"puyo64/variants/puzzle/internal/compose"
	"puyo64/variants/puzzle/internal/task"
)

var (
	only     = flag.Int("chapter", 0, "generate only this chapter, from 1")
	sketches = flag.Int("sketches", 150_000, "random boards to try for each recipe")
	keep     = flag.Int("keep", 4, "candidates to print for each recipe")
	seed     = flag.Uint64("seed", 1, "where the random boards begin")
	target   = flag.Int("target", task.Usual.Target, "the result that vanishes")
)

func main() {
	flag.Parse()
	for i, c := range chapter.All {
		if *only == 0 || *only == i+1 {
			printChapter(c, recipes[i])
		}
	}
}

func printChapter(c chapter.Chapter, kinds []recipe) {
	fmt.Printf("chapter: %s\n\n", c.Name)
	laws := task.Usual
	laws.Target = *target
	for i, kind := range kinds {
		r := compose.Recipe{Chapter: c, Laws: laws, Goal: kind.goal, Par: kind.par}
		random := engine.NewRand(*seed<<8 + uint64(i))
		found := r.Candidates(&random, *sketches)
		for j, best := range found[:min(*keep, len(found))] {
			best.Name = fmt.Sprintf("%s %d.%d", c.Name, i+1, j+1)
			r.AddSpare(&best.Task)
			difficulty := chapter.Difficulty(&best.Task)
			fmt.Printf("%v# %v, difficulty %.0f, one of %d\n\n", &best.Task, best.Solutions[0], difficulty, len(found))
		}
	}
}
