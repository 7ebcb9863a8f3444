package twists

import (
	"puyo64/bot"
	"puyo64/components"
	"puyo64/engine"
	"puyo64/rules"
	"puyo64/systems"
	"puyo64/view"
)

var halvesSprite = view.NewSprite(".5",
	"..zzw..",
	".zzz.w.",
	"zzzz..w",
	"zzzz..w",
	"zzzz..w",
	".zzz.w.",
	"..zzw..",
)

const pairsPerHalf = 4

// Halves returns the twist that deals a number which is always of use.
func Halves() engine.Plugin {
	return engine.Plugin{
		ID:      "halves",
		Name:    "Halves",
		Summary: "Every fourth number is half the target, and half plus half earns a bonus.",
		Picture: halvesSprite.Picture(),
		Changes: engine.TheWorld,
		Hooks:   []engine.Hook{systems.Dealing(dealHalf), bot.Rating{Gain: 24}},
		Systems: []engine.System{{When: systems.OnMerged, Run: payForHalves}},
	}
}

func dealHalf(w *engine.World, deal *components.Deal) {
	if deal.Serial%pairsPerHalf == 0 {
		deal.Number = max(target(w)/2, 1)
	}
}

func payForHalves(w *engine.World) {
	half := rules.Cell(max(target(w)/2, 1))
	bothHalves := engine.The(w, systems.Rules).Spell([]rules.Cell{half, rules.Plus, half})
	for merge := range eventsOf(w, engine.Merged) {
		if merge.Text == bothHalves {
			pay(w, 100, merge.At)
		}
	}
}
