// Package chase is the maze game: eat every bean while four monsters hunt you.
//
// Walls, beans, the player and the monsters are all entities. Those that never move are also
// indexed by tile, so that a tick touches only the five that do and the tiles around them.
package chase

import (
	"strconv"

	"puyo64/engine"
	"puyo64/lang"
)

const endless = "endless"

// Mode returns the game.
func Mode() engine.Mode {
	return engine.Mode{
		ID:      "chase",
		Name:    "Maze Chase",
		Summary: "Eat every bean while four monsters hunt you. A gold bean turns the tables.",
		Listing: engine.Listing{Group: lang.Mark("More games")},
		Start:   start,
		Schedule: engine.Schedule{
			{Name: "Flow", Run: flow},
			{Name: "Steer", Run: inLoop(steer)},
			{Name: "Run", Run: inLoop(run)},
			{Name: "Eat", Run: inLoop(eat)},
			{Name: "Scare", Run: inLoop(scare)},
			{Name: "Bonus", Run: inLoop(bonus)},
			{Name: "Meet", Run: inLoop(meet)},
			{Name: "Waves", Run: inLoop(waves)},
			{Name: "Release", Run: inLoop(release)},
			{Name: "Hunt", Run: inLoop(hunt)},
			{Name: "ExtraLife", Run: extraLife},
		}.Declaring(engine.TheWorld),
		Look:     look,
		Controls: controls(),
		Point:    point,
		Lessons:  lessons(),
		Options: []engine.Option{
			{Name: "lives", Label: "Lives", Values: []string{"1", "3", "5"}},
			{Name: "rounds", Label: "Rounds", Values: []string{"1", "3", "5", "10", endless}},
		},
	}
}

func start(w *engine.World, setup engine.Setup) error {
	lives, err := strconv.Atoi(setup.Options["lives"])
	if err != nil {
		return err
	}
	rounds := forever
	if setup.Options["rounds"] != endless {
		rounds, err = strconv.Atoi(setup.Options["rounds"])
		if err != nil {
			return err
		}
	}
	engine.Attach(w, campaign, campaignData{lives: lives, rounds: rounds, firstLives: lives})
	beginRound(w, 1)
	return nil
}
