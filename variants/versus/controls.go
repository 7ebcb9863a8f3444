package versus

import "puyo64/engine"

// controlsForTwo gives each person the keys on the side of their board.
func controlsForTwo() engine.Controls {
	return engine.Controls{Name: "64 for two"}.
		With(keysOf(0, "a", "d", "w", "s", engine.KeySpace)...).
		With(keysOf(1, engine.KeyLeft, engine.KeyRight, engine.KeyUp, engine.KeyDown, engine.KeyEnter)...).
		With(engine.Bind(engine.Pause, "pause", "p"))
}

func keysOf(player int, left, right, flip, down, drop engine.Key) []engine.Binding {
	bindings := []engine.Binding{
		engine.Bind(engine.Left, "move", left).Repeating(),
		engine.Bind(engine.Right, "move", right).Repeating(),
		engine.Bind(engine.Flip, "flip", flip),
		engine.Bind(engine.Down, "down", down).Repeating(),
		engine.Bind(engine.Drop, "drop", drop),
	}
	for i := range bindings {
		bindings[i].Player = player
	}
	return bindings
}
