package twists

import (
	"github.com/yohamta/donburi"

	"puyo64/bot"
	"puyo64/engine"
	"puyo64/systems"
	"puyo64/view"
)

var momentumSprite = view.NewSprite(">>",
	".......",
	"yy.oo..",
	".yy.oo.",
	"..yy.oo",
	".yy.oo.",
	"yy.oo..",
	".......",
)

const momentumPairs = 2

// momentumUntil is the last pair whose target is doubled, as Tally.Landed counts.
var momentumUntil = donburi.NewComponentType[int]().SetName("Momentum")

// Momentum returns the twist that rewards targets in quick succession.
func Momentum() engine.Plugin {
	return engine.Plugin{
		ID:        "momentum",
		Name:      "Momentum",
		Summary:   "A target within two pairs of the last one pays double.",
		Picture:   momentumSprite.Picture(),
		Changes:   engine.ScoreOnly,
		Conflicts: paysLater,
		Hooks:     []engine.Hook{bot.Rating{Gain: 24}},
		Systems: []engine.System{
			{When: betweenStages, Run: loseMomentum},
			{When: systems.OnPaid, Run: keepMomentum},
		},
		Start: loseMomentum,
	}
}

func loseMomentum(w *engine.World) { engine.Attach(w, momentumUntil, 0) }

func keepMomentum(w *engine.World) {
	if !w.Happened(engine.Vanished) {
		return
	}
	until := engine.The(w, momentumUntil)
	if landed(w) <= *until {
		systems.Multiply(w, 2)
	}
	*until = landed(w) + momentumPairs
}
