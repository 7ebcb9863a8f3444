package main

import "puyo64/variants/puzzle/internal/task"

// recipe is a kind of puzzle to look for.
type recipe struct {
	goal task.Goal
	par  int
}

var (
	one    = task.Goal{Kind: task.Make, Count: 1}
	two    = task.Goal{Kind: task.Make, Count: 2}
	double = task.Goal{Kind: task.MakeAtOnce, Count: 2}
	down   = task.Goal{Kind: task.BringDown}
	none   = task.Goal{Kind: task.Clear}
)

// recipes has a row for each chapter.
var recipes = [][]recipe{
	{{one, 1}, {one, 2}, {none, 2}, {two, 2}, {one, 3}, {none, 3}, {two, 3}, {one, 4}, {none, 4}},
	{{double, 1}, {one, 2}, {none, 2}, {double, 2}, {one, 3}, {none, 3}, {double, 3}, {two, 3}, {one, 4}, {double, 4}},
	{{one, 1}, {one, 2}, {down, 2}, {none, 2}, {one, 3}, {down, 3}, {none, 3}, {double, 3}, {down, 4}, {none, 4}},
	{{one, 1}, {one, 2}, {down, 2}, {none, 2}, {one, 3}, {down, 3}, {none, 3}, {two, 3}, {one, 4}, {none, 4}},
	{{one, 1}, {one, 2}, {none, 2}, {double, 2}, {one, 3}, {down, 3}, {none, 3}, {two, 3}, {one, 4}, {none, 4}},
	{{one, 1}, {one, 2}, {none, 2}, {double, 2}, {one, 3}, {none, 3}, {double, 3}, {one, 4}, {none, 4}, {none, 5}},
	{{one, 2}, {none, 2}, {double, 2}, {one, 3}, {none, 3}, {two, 3}, {double, 3}, {none, 4}},
}
