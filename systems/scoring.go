package systems

import (
	"strconv"

	"puyo64/components"
	"puyo64/engine"
	"puyo64/view"
)

// Scoring pays for this tick's hard drop, and for each target but the first of the game.
func Scoring(w *engine.World) {
	if len(w.Events()) == 0 {
		return
	}
	config := engine.The(w, Rules)
	earlier := engine.The(w, components.Tally).Vanished - w.CountEvents(engine.Vanished)
	for _, event := range w.Events() {
		switch {
		case event.Kind == engine.Landed && w.Happened(engine.Dropped):
			w.AddScore(config.DropPoints, event.At)
		case event.Kind == engine.Vanished:
			w.AddScore(config.PointsFor(earlier, 1), event.At)
			earlier++
		}
	}
}

// Paid returns the points that this tick has earned so far, and where the last of them were earned.
func Paid(w *engine.World) (points int, at view.Point) {
	for _, event := range w.Events() {
		if event.Kind == engine.Scored {
			points += event.Value
			at = event.At
		}
	}
	return points, at
}

// Multiply multiplies the points that this tick has earned, and announces that as the work of the running
// plugin. Call it [OnPaid]. The factors of several plugins compound.
func Multiply(w *engine.World, factor int) {
	points, at := Paid(w)
	if points > 0 && factor > 1 {
		w.Announce(at, "×"+strconv.Itoa(factor))
		w.AddScore(points*(factor-1), at)
	}
}
