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

// spareShare is how many spare pairs are worth a round's goal.
const spareShare = 20

// spareBonus returns what the pairs that are left of a cleared round add to the run's score. It counts toward no goal.
func spareBonus(w *engine.World) int { return PairsLeft(w) * (thisRound(w).goal / spareShare) }
