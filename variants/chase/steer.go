package chase

import "puyo64/engine"

// cornerTolerance is how far from a tile's centre the player may turn.
const cornerTolerance = tileLength * 3 / 10

var actionFor = [...]engine.Action{up: engine.Up, left: engine.Left, down: engine.Down, right: engine.Right}

// steering returns the direction that an action asks for, if any.
func steering(action engine.Action) direction {
	for _, d := range directions {
		if actionFor[d] == action {
			return d
		}
	}
	return nowhere
}

// steer reads the key, and turns the player the wished way as soon as that is open.
func steer(w *engine.World) {
	player := w.Query(runner, motion).First()
	me := runner.Get(player)
	m := motion.Get(player)
	d := steering(w.Action())
	if d != nowhere {
		me.wish = d
	}
	if me.wish == m.heading {
		return
	}
	switch {
	case me.wish == m.heading.opposite() && m.along != 0:
		m.reverse()
	case max(m.along, -m.along) <= cornerTolerance && open(w, tileOf(player), me.wish):
		m.heading = me.wish
		m.along = 0
	}
}
