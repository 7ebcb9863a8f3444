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
		Summary: "Every fourth number is half the target, and half plus half pays double.",
		Picture: halvesSprite.Picture(),
		Changes: engine.TheWorld,
		Hooks:   []engine.Hook{systems.Dealing(dealHalf), bot.Rating{Gain: 23}},
		Systems: []engine.System{{When: systems.OnMerged, Run: payForHalves}},
	}
}

// halves returns the two halves of the target, which differ by one if it is odd.
func halves(w *engine.World) [2]rules.Cell {
	return [2]rules.Cell{rules.Cell(max(target(w)/2, 1)), rules.Cell((target(w) + 1) / 2)}
}

func dealHalf(w *engine.World, deal *components.Deal) {
	if deal.Serial%pairsPerHalf == 0 {
		deal.Number = int(halves(w)[deal.Serial/pairsPerHalf%2])
	}
}

func payForHalves(w *engine.World) {
	laws, half := &engine.The(w, systems.Rules).Laws, halves(w)
	oneWay := laws.Spell([]rules.Cell{half[0], rules.Plus, half[1]})
	otherWay := laws.Spell([]rules.Cell{half[1], rules.Plus, half[0]})
	for merge := range eventsOf(w, engine.Merged) {
		byOperator := merge.Source == "" // and not by another twist, which would pay for it twice
		if byOperator && (merge.Text == oneWay || merge.Text == otherWay) {
			pay(w, 100, merge.At)
		}
	}
}
