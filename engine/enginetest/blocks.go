package enginetest

import (
	"fmt"
	"slices"

	"puyo64/components"
	"puyo64/engine"
	"puyo64/systems"
)

// hasOwnPlugin reports whether a game has a plugin that is no part of the usual rules.
func hasOwnPlugin(w *engine.World) bool {
	return slices.ContainsFunc(w.Plugins(), func(p *engine.Plugin) bool { return !p.Quiet })
}

// checkBlocks finds a well that a plugin has left in a state which the six systems cannot play on from.
func checkBlocks(w *engine.World) error {
	if !hasOwnPlugin(w) || w.Progress().Status != components.Playing {
		return nil
	}
	phase := engine.The(w, components.Well).Phase
	controlled := w.Count(components.Controlled)
	switch {
	case phase == components.Control && controlled != 2:
		return fmt.Errorf("the player steers %d blocks, and not a pair: to take a pair out of play, call its Withdraw", controlled)
	case phase != components.Control && controlled > 0:
		return fmt.Errorf("a pair is in play during %v: call Unsettle only once it has landed", phase)
	case w.Happened(engine.Dealt):
		return checkAtRest(w)
	}
	return nil
}

func checkAtRest(w *engine.World) error {
	grid := systems.Blocks(w)
	floor := engine.The(w, systems.Rules).Rows - 1
	for block := range systems.AllBlocks(w).Without(components.Controlled).All() {
		at := *components.Position.Get(block)
		switch {
		case grid[at.Column][at.Row] != block:
			return fmt.Errorf("two blocks are at %+v: look in systems.Blocks before spawning one", at)
		case at.Row < floor && grid[at.Column][at.Row+1] == nil && !block.HasComponent(components.Anchored):
			return fmt.Errorf("the block at %+v hangs in the air: call Unsettle after changing a board at rest", at)
		}
	}
	return nil
}
