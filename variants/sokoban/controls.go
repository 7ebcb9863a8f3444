package sokoban

import (
	"puyo64/engine"
)

func controls() engine.Controls {
	return engine.Controls{
		Name: "Sokoban",
		Bindings: []engine.Binding{
			engine.Bind(engine.Left, "move", engine.KeyLeft, "a").Repeating(),
			engine.Bind(engine.Up, "move", engine.KeyUp, "w").Repeating(),
			engine.Bind(engine.Down, "move", engine.KeyDown, "s").Repeating(),
			engine.Bind(engine.Right, "move", engine.KeyRight, "d").Repeating(),
			engine.Bind(engine.Undo, "undo", "u", "z").Repeating(),
			engine.Bind(engine.Redo, "redo", "y").Repeating(),
			engine.Bind(engine.Restart, "restart", "r"),
			engine.Bind(engine.NextLevel, "next", "n"),
			engine.Bind(engine.PreviousLevel, "previous", "b"),
		},
	}
}
