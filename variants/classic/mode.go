// Package classic is the original six-stage game, and the look and controls that every other
// game of numbers and operators borrows.
//
// A variant usually takes [Mode] and changes its ID, name and schedule. One that shows other
// figures builds its look from [DrawWell] and [NextPanel], and gives a block of its own a
// shape with [Appearance].
package classic

import (
	"puyo64/engine"
	"puyo64/systems"
)

// Mode returns Classic.
func Mode() engine.Mode {
	return engine.Mode{
		ID:         "classic",
		Name:       "Classic",
		Summary:    "The original: reach the goal in each of six stages.",
		Start:      start,
		Schedule:   systems.Schedule(),
		Look:       look,
		Controls:   Controls(),
		Point:      Point,
		Hint:       hint,
		Demo:       demo,
		Lessons:    lessons(),
		TakesRules: true,
	}
}

func start(w *engine.World, setup engine.Setup) error {
	config, err := ParseRules([]byte(setup.Text))
	if err != nil {
		return err
	}
	systems.Start(w, config)
	return nil
}
