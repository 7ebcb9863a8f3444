package systems

import (
	"slices"

	"puyo64/components"
	"puyo64/engine"
)

// Lawful reports whether the laws alone decide what a drop does in this world, so that a flat board can stand
// in for it. It goes by what the systems and the plugins declare.
func Lawful(w *engine.World) bool {
	return keepsWithin(w.Schedule(), w.Plugins(), engine.BetweenMoves) &&
		w.First(components.Anchored) == nil && w.First(components.Inert) == nil
}

// Solvable reports whether the laws alone decide what happens to the board in a mode, from one pair to the
// last, so that a solution on flat boards is one in the game.
func Solvable(mode *engine.Mode) bool {
	dealsAndJudges := func(s engine.System) bool {
		return s.When.Slot == stageFlowSlot && s.Changes == engine.BetweenMoves
	}
	return keepsWithin(slices.DeleteFunc(slices.Clone(mode.Schedule), dealsAndJudges), mode.Plugins(), engine.ScoreOnly)
}

// keepsWithin reports whether the four systems that carry out the laws are there, in order, and
// every other system and every hook declares a scope that is no wider than the given one.
func keepsWithin(schedule engine.Schedule, plugins []*engine.Plugin, widest engine.Scope) bool {
	missing := []int{gravitySlot, inputSlot, mergeSlot, vanishSlot}
	for i := range schedule {
		system := &schedule[i]
		switch {
		case system.Changes < widest:
			return false
		case !system.When.Sole || system.Changes != engine.ByTheLaws:
			continue
		case len(missing) == 0 || system.When.Slot != missing[0]:
			return false
		}
		missing = missing[1:]
	}
	hooksTooWide := func(p *engine.Plugin) bool { return len(p.Hooks) > 0 && p.Changes < widest }
	return len(missing) == 0 && !slices.ContainsFunc(plugins, hooksTooWide)
}
