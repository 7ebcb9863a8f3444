// Generate prints candidates for the shipped puzzles, as a puzzle file: for each recipe, the
// tidiest few of many random sketches. The same flags print the same puzzles.
package main

import (
	"cmp"
	"flag"
	"fmt"
	"io"
	"os"
	"slices"

	"puyo64/engine"
	"puyo64/variants/puzzle/internal/chapter"
	"puyo64/variants/puzzle/internal/task"
)

func main() {
	only := flag.Int("chapter", 0, "generate only this chapter, from 1")
	sketches := flag.Int("sketches", 150_000, "random boards to try for each recipe")
	keep := flag.Int("keep", 4, "candidates to print for each recipe")
	seed := flag.Uint64("seed", 1, "where the random boards begin")
	flag.Parse()
	for i, c := range chapter.All {
		if *only == 0 || *only == i+1 {
			printChapter(os.Stdout, c, recipes[i], effort{*seed, *sketches, *keep})
		}
	}
}

// effort is how hard to look.
type effort struct {
	seed           uint64
	sketches, keep int
}

func printChapter(out io.Writer, c chapter.Chapter, recipes []recipe, e effort) {
	fmt.Fprintf(out, "chapter: %s\n\n", c.Name)
	for i, r := range recipes {
		found := candidates(c, r, engine.NewRand(e.seed<<8+uint64(i)), e.sketches)
		for j, best := range found[:min(e.keep, len(found))] {
			best.Name = fmt.Sprintf("%s %d.%d", c.Name, i+1, j+1)
			addSpare(c, &best.Task)
			fmt.Fprintf(out, "%v# %v, difficulty %.0f, one of %d\n\n", &best.Task, best.solutions[0], chapter.Difficulty(&best.Task), len(found))
		}
	}
}

// candidates returns the sketches that have a point, the tidiest first and no board twice.
func candidates(c chapter.Chapter, r recipe, random engine.Rand, sketches int) (found []candidate) {
	for range sketches {
		t, line := sketcher{&random, c.Minus}.sketch(r)
		if _, err := task.Unrest(&t.Board); err != nil || !solves(&t, line) || !c.Needs(&t, line) || !c.Suffices(&t, line) {
			continue
		}
		if next, ok := refine(c, t); ok && !slices.ContainsFunc(found, func(f candidate) bool { return f.Board == next.Board }) {
			found = append(found, next)
		}
	}
	slices.SortStableFunc(found, func(a, b candidate) int { return cmp.Compare(a.flaws, b.flaws) })
	return found
}

// solves reports whether a line meets the goal with its last move, and no sooner.
func solves(t *task.Task, line []task.Move) bool {
	_, metAlready := t.Goal.After(&t.Board, 0)
	story := chapter.Replay(t, line)
	return !metAlready && story.Met && len(story.Drops) == len(line)
}
