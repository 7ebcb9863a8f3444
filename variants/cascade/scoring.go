package cascade

import (
	"github.com/yohamta/donburi"

	"puyo64/components"
	"puyo64/engine"
	"puyo64/systems"
	"puyo64/view"
)

type paymentData struct {
	targets int // that the last drop has made
	paid    int // for them, so far
	longest int // the most waves of any drop that made one
}

var payment = donburi.NewComponentType[paymentData]()

// Plugin returns the plugin that pays by [Scoring], in place of the mode's own.
func Plugin() engine.Plugin {
	return engine.Plugin{
		ID:      "waves",
		Name:    "Waves",
		Quiet:   true,
		Changes: engine.ScoreOnly,
		Start:   Start,
		Systems: []engine.System{{Name: "Scoring", When: systems.AsScoring, Run: Scoring}},
	}
}

// Start prepares a world for [Scoring].
func Start(w *engine.World) { engine.Attach(w, payment, paymentData{}) }

// Scoring pays for each 64 by the square of its drop's waves. A wave that follows a 64 raises
// what is due for it, and the difference is paid at once.
func Scoring(w *engine.World) {
	drop := engine.The(w, payment)
	for _, event := range w.Events() {
		switch event.Kind {
		case engine.Landed:
			*drop = paymentData{longest: drop.longest}
		case engine.Vanished:
			drop.targets++
			drop.payUp(w, event.At)
		case engine.Merged:
			drop.payUp(w, event.At)
		}
	}
}

func (p *paymentData) payUp(w *engine.World, at view.Point) {
	if p.targets == 0 {
		return
	}
	waves := engine.The(w, components.Well).Waves
	due := p.targets * pointsFor(w, waves)
	w.AddScore(due-p.paid, at)
	p.paid = due
	p.longest = max(p.longest, waves)
}

// pointsFor returns what one target pays in a drop of so many waves.
func pointsFor(w *engine.World, waves int) int {
	return engine.The(w, systems.Rules).VanishPoints * waves * waves
}
