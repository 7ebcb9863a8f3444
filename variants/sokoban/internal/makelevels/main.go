// Command makelevels prints the built-in Sokoban collection. It finds each level by search from a
// seeded recipe, and so prints the same file every time:
//
//	go run ./variants/sokoban/internal/makelevels > variants/sokoban/levels.sok
package main

import (
	"cmp"
	"fmt"
	"log"

	"puyo64/engine"
	"puyo64/variants/sokoban/internal/board"
	"puyo64/variants/sokoban/internal/collection"
	"puyo64/variants/sokoban/internal/solver"
)

const opening = `:: Written by internal/makelevels. Change its recipes, not this file.

##########
#        #
#        #
#  .  .  #
#  $ #   #
#  @     #
####  $  #
#        #
#        #
##########
Title: Starter
Par: 10
`

func main() {
	fmt.Print(opening)
	for _, r := range recipes {
		level, err := r.level()
		if err != nil {
			log.Fatalf("%s: %v", r.title, err)
		}
		fmt.Print("\n", level)
	}
}

func (r recipe) level() (collection.Level, error) {
	found := r.search()
	random := engine.NewRand(r.seed)
	player := cmp.Or(found.start.player&^found.goals, found.start.player).pick(&random)
	plan, err := board.Parse(found.draw(found.start.boxes, player))
	if err != nil {
		return collection.Level{}, err
	}
	return collection.Level{Title: r.title, Board: plan, Par: len(solver.FewestMoves(plan))}, nil
}
