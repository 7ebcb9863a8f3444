package main

// recipe is what a level is asked to be. The search finds the rest.
type recipe struct {
	title         string
	columns, rows int // inside the outer wall
	symmetry      symmetry
	boxes         int
	pushes        int // in its best solution
	detour        int // how many of those should be more than the boxes' distance from the goals
	seed          uint64
}

// Each seed was chosen from the first ten, for a level that wastes little floor and switches boxes often.
var recipes = []recipe{
	{"Funnel", 5, 4, mirrored, 2, 5, 0, 8},
	{"Crossroads", 5, 4, turned, 2, 6, 2, 1},
	{"Spinning top", 5, 5, mirrored, 2, 7, 2, 9},
	{"Back room", 5, 5, free, 2, 8, 4, 7},
	{"Bottleneck", 5, 5, mirrored, 3, 9, 3, 9},
	{"Two pillars", 6, 5, turned, 2, 10, 5, 4},
	{"Inkwell", 6, 4, mirrored, 3, 11, 5, 10},
	{"Pinwheel", 5, 5, turned, 3, 12, 6, 4},
	{"Anvil", 7, 4, mirrored, 3, 13, 7, 3},
	{"Pantry", 6, 5, free, 3, 14, 8, 10},
	{"Lantern", 5, 6, mirrored, 3, 15, 9, 8},
	{"Staircase", 6, 5, turned, 3, 16, 10, 6},
	{"Mask", 7, 5, mirrored, 3, 17, 11, 8},
	{"Tight fit", 5, 5, turned, 4, 18, 12, 8},
	{"Hourglass", 6, 6, mirrored, 3, 19, 13, 1},
	{"Switchback", 7, 5, turned, 3, 21, 15, 6},
	{"Beehive", 6, 5, mirrored, 4, 22, 15, 7},
	{"Hook", 6, 6, free, 3, 24, 18, 7},
	{"Turnstile", 6, 6, turned, 4, 26, 18, 7},
	{"Pagoda", 7, 5, mirrored, 4, 28, 20, 3},
	{"Bell tower", 7, 6, mirrored, 3, 30, 22, 3},
	{"Lightning", 7, 5, turned, 4, 33, 25, 6},
	{"Horns", 7, 6, mirrored, 4, 36, 28, 9},
	{"Last shift", 7, 6, turned, 4, 40, 32, 4},
}
