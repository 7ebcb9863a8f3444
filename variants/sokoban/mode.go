// Package sokoban is the box-pushing puzzle: a game with no clock, no chance and no falling,
// on levels of its own or from a player's file.
//
// Its systems know nothing of undo, level choice or best results. The engine and the app
// supply those to any mode that commits its moves and lists its levels.
package sokoban

import (
	"strings"

	"puyo64/engine"
	"puyo64/lang"
)

// Mode returns Sokoban.
func Mode() engine.Mode {
	return engine.Mode{
		ID:      "sokoban",
		Name:    "Sokoban",
		Summary: "Push every box onto a goal. No clock, and any move can be undone.",
		Listing: engine.Listing{
			Group:      lang.Mark("More games"),
			ShareLabel: "Solution (left, up, right, down; a capital pushes)",
		},
		Start: start,
		Schedule: engine.Schedule{
			{Name: "Steer", Run: steer},
			{Name: "Push", Run: push},
			{Name: "Walk", Run: walk},
			{Name: "Store", Run: store},
			{Name: "Record", Run: record},
			{Name: "Judge", Run: judge},
		}.Declaring(engine.TheWorld),
		Look:     look,
		Controls: controls(),
		Point:    point,
		Lessons:  lessons(),
		Untimed:  true,
		Levels:   levels,
		Identify: identify,
		Result:   result,
	}
}

func start(w *engine.World, setup engine.Setup) error {
	level, err := parseLevel(setup.Text)
	if err != nil {
		return err
	}
	spawnLevel(w, level)
	if strings.Contains(builtIn, setup.Text) {
		engine.Attach(w, shipped, struct{}{})
	}
	judge(w) // some levels start solved
	return nil
}
