package twists

import (
	"github.com/yohamta/donburi"

	"puyo64/components"
	"puyo64/engine"
	"puyo64/systems"
	"puyo64/view"
)

var leakSprite = view.NewSprite("-1",
	"wwwwww.",
	"wwwwwww",
	".....ww",
	".......",
	".....b.",
	"....bbb",
	".....b.",
)

const pairsPerLeak = 5

// leakedPairs counts the pairs that have landed in this stage or round.
var leakedPairs = donburi.NewComponentType[int]().SetName("Leak")

// Leak returns the hazard that spoils a sum which is left for too long.
func Leak() engine.Plugin {
	return engine.Plugin{
		ID:      "leak",
		Name:    "Leak",
		Summary: "Every fifth pair that lands takes 1 from the bottom left number.",
		Picture: leakSprite.Picture(),
		Changes: engine.TheWorld,
		Hazard:  true,
		Start:   mendLeak,
		Systems: []engine.System{
			{When: betweenStages, Run: mendLeak},
			{When: systems.OnLanded, Run: leak},
		},
	}
}

func mendLeak(w *engine.World) { engine.Attach(w, leakedPairs, 0) }

func leak(w *engine.World) {
	pairs := engine.The(w, leakedPairs)
	*pairs++
	if *pairs%pairsPerLeak != 0 {
		return
	}
	for _, block := range systems.InOrder(w.Query(components.Position, components.Value).Without(components.Falling, joker)) {
		value := components.Value.Get(block)
		if *value > 1 && *value != target(w)+1 { // only a merge makes the target
			*value--
			w.Announce(placeOf(block), "−1")
			return
		}
	}
}
