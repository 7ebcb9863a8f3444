package bot

import (
	"puyo64/components"
	"puyo64/engine"
	"puyo64/rules"
	"puyo64/systems"
)

// Result is what one drop does.
type Result struct {
	Board rules.Board // at rest again
	rules.Outcome
}

// Suggest returns the column of the left block and the two blocks, as the bot would land the
// pair in play, or false if there is none. A person has time to get there from where it is now.
func (b Bot) Suggest(w *engine.World) (column int, blocks [2]rules.Cell, ok bool) {
	s, ok := Observe(w)
	if !ok {
		return 0, blocks, false
	}
	s.Rehearse(w)
	p := b(s)
	blocks[0], blocks[1] = p.Blocks(s.Pairs[0])
	return p.Column, blocks, true
}

// Rehearse tries each placement of the pair in play on a copy of the world that s was observed in.
// Searches then go on from what the mode's own systems make of it, whichever systems those are.
func (s *Situation) Rehearse(w *engine.World) {
	if systems.Lawful(w) {
		return
	}
	s.tried = map[Placement]Result{}
	for _, p := range s.Reachable() {
		results := Try(w, Pace{}, p)
		if len(results) == 1 {
			s.tried[p] = results[0]
		}
	}
}

// maxTicksPerDrop bounds a try in a mode whose board never comes to rest.
const maxTicksPerDrop = 60 * engine.TicksPerSecond

// Try plays placements one after another on a copy of a world, through the mode's own systems.
// It returns fewer results if the game or the stage ends first, and none if w cannot be copied.
func Try(w *engine.World, pace Pace, plan ...Placement) []Result {
	ahead, err := w.Copy()
	if err != nil {
		return nil
	}
	var results []Result
	for _, p := range plan {
		result, ok := tryOne(ahead, pace, p)
		if !ok {
			break
		}
		results = append(results, result)
	}
	return results
}

// tryOne plays until the next pair is dealt. It fails if the pair does not land where it should.
func tryOne(w *engine.World, pace Pace, p Placement) (result Result, ok bool) {
	pilot := Bot(func(*Situation) Placement { return p }).Pilot(pace)
	for range maxTicksPerDrop {
		if w.Progress().Status != components.Playing {
			break
		}
		w.Step(pilot(w))
		result.count(w.Events())
		landing, landed := Landing(w)
		ok = ok || landed && landing == p
		if w.Happened(engine.Dealt) {
			break
		}
	}
	result.Board = systems.Snapshot(w)
	return result, ok
}

func (r *Result) count(events []engine.Event) {
	for _, event := range events {
		switch {
		case event.Kind == engine.Merged:
			r.Waves = max(r.Waves, event.Depth)
		case event.Kind == engine.Vanished:
			r.Vanished++
		case systems.IsSweep(event):
			r.Swept++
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
