package endless

import (
	"puyo64/components"
	"puyo64/engine"
	"puyo64/rules"
	"puyo64/variants/junk"
	"puyo64/variants/sweep"
	"puyo64/view"
)

// This file keeps working the programs that take the shared board and junk from this package.
// New code imports sweep and junk.

// Base is [sweep.Base].
func Base(stage rules.Stage) engine.Mode { return sweep.Base(stage) }

// Reset is [sweep.Reset].
func Reset(w *engine.World) { sweep.Reset(w) }

// Deal is [sweep.Deal].
func Deal(w *engine.World) (components.Deal, bool) { return sweep.Deal(w) }

// Announce is [junk.Announce].
func Announce(w *engine.World, blocks int) { junk.Announce(w, blocks) }

// Cancel is [junk.Cancel].
func Cancel(w *engine.World, blocks int) int { return junk.Cancel(w, blocks) }

// Junk is [junk.Fall].
func Junk(w *engine.World) { junk.Fall(w) }

// DrawJunk is [junk.Draw].
func DrawJunk(w *engine.World, b *view.Board) view.Panel { return junk.Draw(w, b) }
