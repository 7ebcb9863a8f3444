package bot

import (
	"github.com/yohamta/donburi"

	"puyo64/engine"
	"puyo64/rules"
)

// TargetWorth is what the usual evaluation gives for making the target once.
const TargetWorth = 2730

// Evaluation is what a search plays for. A line of play is worth what its drops earn, and the
// promise of the board that it leaves. Every field may be left out.
type Evaluation struct {
	// Earn returns what a drop earns. Without it, each target earns [TargetWorth].
	Earn func(Drop) int
	// Promise judges a board at rest. Without it, [UsualWeights] do.
	Promise func(*rules.Board) int
	// Ends reports whether a drop wins the game, so that the board after it counts for nothing.
	Ends func(Drop) bool
	// Between does to a board what the game is known to do after a drop, such as letting junk fall.
	// It is not called where the real systems do that.
	Between func(*rules.Board, Drop)
	// SurePairs is how many pairs land before something that cannot be seen yet may change the board,
	// or 0 if nothing will. No reason speaks of more.
	SurePairs int
	// Unit is what a well-made target earns, if that is more than [TargetWorth]. Reviews count in it.
	Unit int
	// Exact has every drop played through the real systems, even where the laws say what becomes of
	// the board. Earn can then rely on a drop's Points and World. Without it, the points that plugins
	// add to the mode's own count on top of Earn, a target's points being worth [TargetWorth].
	Exact bool
}

// Drop is what one pair does in a line of play.
type Drop struct {
	rules.Outcome
	PairsBefore   int // in this line, so 0 for the pair in play
	TargetsBefore int // that those pairs made

	// Only a drop that was played through the real systems has these.
	Points int           // what it scored
	World  *engine.World // the copy that it left, at rest. Read it at once, and do not keep it

	bonusWorth int // of the points that plugins added to the mode's own
}

var usualWeights = UsualWeights()

// complete returns e with the usual functions in place of a missing Earn or Promise.
func (e Evaluation) complete() Evaluation {
	if e.Earn == nil {
		e.Earn = func(d Drop) int { return d.Vanished * TargetWorth }
	}
	if e.Promise == nil {
		e.Promise = usualWeights.Evaluate
	}
	return e
}

// With returns a bot that searches as b does, but plays for e whatever the mode's objective.
func (b Bot) With(e Evaluation) Bot {
	return func(s *Situation) Placement {
		changed := *s
		changed.Evaluation = e
		return b(&changed)
	}
}

// Objective returns the evaluation for the pair in play. It may read all that the player can see,
// such as a streak, and changes nothing.
type Objective func(*engine.World) Evaluation

var objective = donburi.NewComponentType[Objective]().SetName("objective")

// PlayFor gives a world the objective that its bots, hints and reviews follow. A mode calls it in
// its Start. A world without one gets the zero [Evaluation].
func PlayFor(w *engine.World, o Objective) { engine.Attach(w, objective, o) }

// Aim is a plugin's hook that adjusts the evaluation of the mode's objective, so that bots and hints
// play for what the plugin rewards. It changes nothing in the world.
type Aim func(*engine.World, *Evaluation)

// IsHook marks the type as an [engine.Hook].
func (Aim) IsHook() {}

// EvaluationIn returns what a world's objective and its plugins ask for now.
func EvaluationIn(w *engine.World) Evaluation {
	var evaluation Evaluation
	if w.Has(objective) {
		evaluate := *engine.The(w, objective)
		evaluation = evaluate(w)
	}
	for aim := range engine.Hooks[Aim](w) {
		evaluation = evaluation.complete()
		aim(w, &evaluation)
	}
	return evaluation
}
