// Package tetromino is the game of falling four-cell pieces, in which full rows vanish.
//
// Every block is an entity with a position and a shape. The piece in play is one more entity,
// which has a pose and two clocks, and carries the four blocks that are marked as its own.
package tetromino

import (
	"strconv"

	"puyo64/engine"
	"puyo64/lang"
)

// Mode returns the game.
func Mode() engine.Mode {
	return engine.Mode{
		ID:      "tetromino",
		Name:    "Tetromino",
		Summary: "Turn and fit the falling pieces. Full rows vanish, and the pace picks up.",
		Listing: engine.Listing{Group: lang.Mark("More games")},
		Start:   start,
		Schedule: engine.Schedule{
			{Name: "Hold", Run: hold},
			{Name: "Slide", Run: slide},
			{Name: "Turn", Run: turn},
			{Name: "SoftDrop", Run: softDrop},
			{Name: "Gravity", Run: gravity},
			{Name: "HardDrop", Run: hardDrop},
			{Name: "Lock", Run: lock},
			{Name: "ClearRows", Run: clearRows},
			{Name: "Scoring", Run: scoring},
			{Name: "Deal", Run: deal},
			{Name: "Rest", Run: rest},
		}.Declaring(engine.TheWorld),
		Look:     look,
		Controls: controls(),
		Point:    point,
		Lessons:  lessons(),
		Options: []engine.Option{
			sizeOption("width", lang.Mark("Width"), 10, minColumns, maxColumns),
			sizeOption("height", lang.Mark("Height"), 20, minRows, maxRows),
		},
	}
}

// sizeOption offers a range of sizes. It begins at the usual one, and wraps from the largest to the smallest.
func sizeOption(name, label string, usual, least, most int) engine.Option {
	option := engine.Option{Name: name, Label: label}
	count := most - least + 1
	for i := range count {
		option.Values = append(option.Values, strconv.Itoa(least+(usual-least+i)%count))
	}
	return option
}

func start(w *engine.World, setup engine.Setup) error {
	columns, err := strconv.Atoi(setup.Options["width"])
	if err != nil {
		return err
	}
	rows, err := strconv.Atoi(setup.Options["height"])
	if err != nil {
		return err
	}
	engine.Attach(w, field, fieldData{columns: columns, rows: rows})
	engine.Attach(w, queue, nil)
	engine.Attach(w, reserve, reserveData{})
	engine.Attach(w, tally, tallyData{})
	deal(w)
	return nil
}
