package systems

import (
	"puyo64/components"
	"puyo64/engine"
)

// Scoring pays for this tick's hard drop and vanished blocks, and counts the latter in the tally.
// A system that replaces it may leave the counting to [Vanish].
func Scoring(w *engine.World) {
	for _, event := range w.Events() {
		switch {
		case event.Kind == engine.Landed && w.Happened(engine.Dropped):
			w.AddScore(engine.The(w, Rules).DropPoints, event.At)
		case event.Kind == engine.Vanished:
			tally := engine.The(w, components.Tally)
			points := engine.The(w, Rules).PointsFor(tally.Vanished, 1)
			w.AddScore(points, event.At)
			tally.Vanished++
		}
	}
}
