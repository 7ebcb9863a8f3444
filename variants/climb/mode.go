// Package climb is a run of twelve rounds in which the player adds the systems: between two rounds
// they choose a plugin, which then changes their game.
//
// To read it, begin with [flow], which leads from a round to the choice and on to the next round.
// route.go says what each round asks for, and offers.go what is offered.
package climb

import (
	"slices"

	"puyo64/engine"
	"puyo64/systems"
	"puyo64/twists"
	"puyo64/variants/classic"
	"puyo64/variants/sweep"
)

// Mode returns Climb. A plugin that is added with [engine.Mode.Stocking] joins its offers or, if
// it is a hazard, its hazards.
func Mode() engine.Mode {
	mode := engine.Mode{
		ID:      "climb",
		Name:    "Climb",
		Summary: "Twelve rounds, each with its own target. Choose twists that combine, and reach 64.",
		Untimed: true,
		Options: []engine.Option{heightOption()},
		Lessons: lessons(),

		Start: start,
		Schedule: systems.Schedule().With(
			engine.System{Name: "Scoring", When: systems.AsScoring, Run: scoring, Changes: engine.ScoreOnly},
			engine.System{Name: "StageFlow", When: systems.AsStageFlow, Run: flow, Changes: engine.BetweenMoves},
			engine.System{Name: "Fanfare", When: systems.LastOfAll, Run: fanfare, Changes: engine.ScoreOnly},
		),
		DrawsFromStock: true,

		Look:     look,
		Controls: classic.Controls(),
		Point:    classic.Point,
		Choice:   choice,
		Hint:     hintWith(classic.Mode().Hint),
		Result:   result,
	}
	return mode.With(sweep.Sweeping()).Stocking(slices.Concat(twists.All(), ownTwists())...)
}

// ownTwists returns the twists that speak of rounds, and so fit no other mode.
func ownTwists() []engine.Plugin {
	return []engine.Plugin{supplies(), encore(), finale()}
}

// result ranks a run by how far it came, and then by its score.
func result(w *engine.World) engine.Result {
	cleared, score := engine.The(w, progress).cleared, w.Progress().Score
	return engine.Result{
		Amounts: []engine.Amount{{Value: cleared, Of: rounds, Unit: engine.RoundsWon}, {Value: score, Unit: engine.Points}},
		Rank:    []int{cleared, score},
	}
}
