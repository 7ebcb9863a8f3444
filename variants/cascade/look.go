package cascade

import (
	"strconv"

	"puyo64/components"
	"puyo64/engine"
	"puyo64/systems"
	"puyo64/view"
)

// fullBar is the number of waves that fills the panel's bar. Few cascades are longer.
const fullBar = 8

// DrawWaves has the ghost count the waves that a drop would set off. It returns a panel of that
// count and what it pays, which follows the real waves once the pair has landed.
func DrawWaves(w *engine.World, b *view.Board) view.Panel {
	waves := engine.The(w, components.Well).Waves
	targets := engine.The(w, payment).targets
	_, inPlay := systems.PairOf(w)
	if inPlay {
		forecast, _ := systems.Foresee(w) // one that cannot be made counts no waves
		waves = forecast.Waves
		targets = forecast.Vanished
	}
	if inPlay && waves > 1 {
		b.Ghost.Lines = append(b.Ghost.Lines, b.Say("%d waves", waves))
	}
	note := "…" // a cascade that is under way may yet make one
	if targets > 0 {
		note = b.Say("pays %d", targets*pointsFor(w, waves))
	} else if inPlay {
		note = b.Say("makes no %d", engine.The(w, systems.Rules).Target)
	}
	return view.Panel{
		Forecast: true,
		Label:    b.Say("Waves"),
		Value:    strconv.Itoa(waves),
		Note:     note,
		Have:     min(waves, fullBar),
		Need:     fullBar,
	}
}
