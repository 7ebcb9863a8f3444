package chase

import (
	"puyo64/engine"
	"puyo64/view"
)

func controls() engine.Controls {
	return engine.Controls{
		Name: "Maze Chase",
		Bindings: []engine.Binding{
			engine.Bind(engine.Left, "steer", engine.KeyLeft, "a"),
			engine.Bind(engine.Up, "steer", engine.KeyUp, "w"),
			engine.Bind(engine.Down, "steer", engine.KeyDown, "s"),
			engine.Bind(engine.Right, "steer", engine.KeyRight, "d"),
			engine.Bind(engine.Pause, "pause", "p"),
			engine.Bind(engine.Quit, "quit", "q"),
		},
	}
}

// point turns the player toward a place that is clicked. Hovering does nothing, because the player keeps
// running past a pointer that is at rest.
func point(w *engine.World, at view.Point, commit bool) []engine.Action {
	if !commit {
		return nil
	}
	from := placeOf(w.First(runner))
	x, y := at.X-from.X-view.Unit/2, at.Y-from.Y-view.Unit/2
	switch {
	case x > y && x > -y:
		return []engine.Action{engine.Right}
	case x > y:
		return []engine.Action{engine.Up}
	case x > -y:
		return []engine.Action{engine.Down}
	}
	return []engine.Action{engine.Left}
}
