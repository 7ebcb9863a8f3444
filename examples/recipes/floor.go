package recipes

import (
	"puyo64/engine"
	"puyo64/systems"
)

// Floor returns the plugin that doubles what is earned in the bottom row.
func Floor() engine.Plugin {
	double := func(w *engine.World) {
		_, at := systems.Paid(w)
		if at.Cell().Row == engine.The(w, systems.Rules).Rows-1 {
			systems.Multiply(w, 2)
		}
	}
	return engine.Plugin{
		ID:      "floor",
		Name:    "Floor",
		Summary: "What is earned in the bottom row pays double.",
		Changes: engine.ScoreOnly,
		Systems: []engine.System{{When: systems.OnPaid, Run: double}},
	}
}
