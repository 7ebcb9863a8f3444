package bot

import (
	"github.com/yohamta/donburi"

	"puyo64/engine"
	"puyo64/rules"
	"puyo64/systems"
)

// Result is what one drop does.
type Result struct {
	Board rules.Board // at rest again
	rules.Outcome
}

// Rehearse has searches of s play through the real systems of the world that s was observed in,
// unless a flat board tells them as much. That world must stay as it is until they are done.
//
// They play on blindfolded copies, so they learn nothing of the pairs or the luck that the player
// cannot see. If the world cannot be copied, they use flat boards.
func (s *Situation) Rehearse(w *engine.World) { s.world = w }

// Try plays placements one after another on a copy of a world, through the mode's own systems.
// It returns fewer results if the game or the stage ends first, and none if w cannot be copied.
func Try(w *engine.World, pace Pace, plan ...Placement) []Result {
	ahead, err := w.Copy()
	if err != nil {
		return nil
	}
	defer ahead.Recycle()
	var results []Result
	for _, p := range plan {
		drop, ok := play(ahead, pace, p)
		if !ok {
			break
		}
		results = append(results, Result{Board: systems.Snapshot(ahead), Outcome: drop.Outcome})
	}
	return results
}

// play makes one drop on a copied world. It fails if the pair does not land where it should.
func play(ahead *engine.World, pace Pace, p Placement) (drop Drop, ok bool) {
	before := ahead.Progress().Score
	bonus := 0
	ok = systems.Rehearse(ahead, p, pace, func([2]donburi.Entity) {
		count(&drop.Outcome, ahead.Events())
		bonus += bonusIn(ahead)
	})
	drop.bonusWorth = bonus * TargetWorth / max(engine.The(ahead, systems.Rules).VanishPoints, 1)
	drop.Points = ahead.Progress().Score - before
	drop.World = ahead
	return drop, ok
}

// bonusIn returns the points of this tick that plugins added to the mode's own.
func bonusIn(w *engine.World) (points int) {
	for _, event := range w.Events() {
		if event.Kind != engine.Scored {
			continue
		}
		source := w.Plugin(event.Source)
		if source != nil && !source.Quiet {
			points += event.Value
		}
	}
	return points
}

func count(outcome *rules.Outcome, events []engine.Event) {
	for _, event := range events {
		switch {
		case event.Kind == engine.Merged:
			outcome.Waves = max(outcome.Waves, event.Depth)
		case event.Kind == engine.Vanished:
			outcome.Vanished++
		case systems.IsSweep(event):
			outcome.Swept++
		}
	}
}

// Imagine is [Try] on the flat board, for a plan of no more placements than s has pairs.
func (s *Situation) Imagine(plan ...Placement) []Result {
	results := make([]Result, 0, len(plan))
	board := s.Board
	targets := 0
	for i, p := range plan {
		left, right := p.Blocks(s.Pairs[i])
		outcome := board.Drop(p.Column, left, right)
		if s.Evaluation.Between != nil {
			s.Evaluation.Between(&board, Drop{Outcome: outcome, PairsBefore: i, TargetsBefore: targets})
		}
		results = append(results, Result{Board: board, Outcome: outcome})
		targets += outcome.Vanished
		if board.ToppedOut() {
			break
		}
	}
	return results
}
