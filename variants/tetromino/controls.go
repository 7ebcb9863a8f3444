package tetromino

import (
	"puyo64/engine"
	"puyo64/view"
)

func controls() engine.Controls {
	return engine.Controls{
		Name: "Tetromino",
		Bindings: []engine.Binding{
			engine.Bind(engine.Left, "move", engine.KeyLeft).Repeating(),
			engine.Bind(engine.Right, "move", engine.KeyRight).Repeating(),
			engine.Bind(engine.Flip, "turn", engine.KeyUp, "x"),
			engine.Bind(engine.FlipBack, "turn back", "z"),
			engine.Bind(engine.Down, "down", engine.KeyDown).Repeating(),
			engine.Bind(engine.Drop, "drop", engine.KeySpace),
			engine.Bind(engine.Hold, "hold", "c"),
			engine.Bind(engine.Pause, "pause", "p"),
		},
	}
}

// point slides the piece until its middle is over a place. A commit below the piece then drops
// it, unless the stack stopped it short; a commit level with it or higher turns it.
func point(w *engine.World, at view.Point, commit bool) []engine.Action {
	piece := w.First(pose)
	if piece == nil {
		return nil
	}
	s := stackOf(w)
	p := pose.GetValue(piece)
	actions, reached := slidesToward(&s, p, at.X)
	below := at.Y >= onScreen(cell{Row: p.bottom() + 1}).Y
	switch {
	case commit && !below:
		return append(actions, engine.Flip)
	case commit && reached:
		return append(actions, engine.Drop)
	}
	return actions
}

// slidesToward reports a place by a wall as reached when the piece is against that wall.
func slidesToward(s *stack, p poseData, x int) (actions []engine.Action, reached bool) {
	empty := stack{fieldData: s.fieldData}
	for {
		action, next := engine.Right, p.moved(+1, 0)
		if x < p.middle().X {
			action, next = engine.Left, p.moved(-1, 0)
		} else if x < next.middle().X {
			return actions, true
		}
		if !s.fits(next) {
			return actions, !empty.fits(next)
		}
		actions = append(actions, action)
		p = next
	}
}
