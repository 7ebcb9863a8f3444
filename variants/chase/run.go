package chase

import "puyo64/engine"

// run moves the player, who stops in the middle of the tile before a wall.
func run(w *engine.World) {
	player := w.Query(runner, motion).First()
	me := runner.Get(player)
	m := motion.Get(player)
	length := runnerSpeed(w) * percentLength
	switch {
	case me.stall > 0:
		me.stall--
		length = 0
	case m.heading == nowhere:
		length = 0
	case !open(w, tileOf(player), m.heading):
		length = min(length, -m.along)
	}
	me.moved = length > 0
	m.from = tileOf(player)
	advance(player, length)
}

func runnerSpeed(w *engine.World) int {
	if engine.The(w, escape).left > 0 {
		return engine.The(w, inForce).runnerInEscape
	}
	return engine.The(w, inForce).runner
}
