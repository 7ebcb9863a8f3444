// Package zen is the [sweep] board with no clock and no junk, and with undo.
package zen

import (
	"puyo64/engine"
	"puyo64/rules"
	"puyo64/variants/sweep"
)

// Mode returns Zen. It adds no system: a pair with no speed waits for the player, and the
// engine can take back any move of such a game.
func Mode() engine.Mode {
	mode := sweep.Base(rules.Stage{MinusPercent: 15})
	mode.ID = "zen"
	mode.Name = "Zen"
	mode.Summary = "Make 64s at your own pace: no clock, no junk, and any move can be taken back."
	mode.Controls = mode.Controls.With(
		engine.Bind(engine.Undo, "undo", "z", "u", engine.KeyBackspace),
		engine.Bind(engine.Redo, "redo", "y"))
	return mode
}
