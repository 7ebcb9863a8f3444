package climb

import (
	"puyo64/engine"
	"puyo64/systems"
	"puyo64/view"
)

// sweptShare is how many swept blocks pay as much as a target.
const sweptShare = 10

// scoring pays for this tick's targets, and for the blocks that they sweep away.
func scoring(w *engine.World) {
	if !w.Happened(engine.Vanished) {
		return
	}
	worth := engine.The(w, systems.Rules).VanishPoints
	var points int
	var at view.Point
	for _, event := range w.Events() {
		switch {
		case event.Kind == engine.Vanished:
			points += worth
			at = event.At
		case systems.IsSweep(event):
			points += worth / sweptShare
		}
	}
	w.AddScore(points, at)
}
