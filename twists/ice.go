package twists

import (
	"puyo64/bot"
	"puyo64/components"
	"puyo64/engine"
	"puyo64/lang"
	"puyo64/systems"
	"puyo64/view"
)

const pairsPerIce = 5

var ice = systems.NewKind(systems.Block{
	Name:   "Ice",
	Nature: systems.Dormant,
	Tile:   view.Tile{Style: view.Frozen},
})

// Ice returns the twist in which some numbers arrive frozen.
func Ice() engine.Plugin {
	return engine.Plugin{
		ID:      "ice",
		Name:    "Ice",
		Summary: "Every fifth number is frozen, and joins nothing until a merge beside it thaws it.",
		Picture: ice.Picture(view.Tile{Shape: view.Number, Label: "8"}),
		Hazard:  true,
		Changes: engine.TheWorld,
		Hooks:   []engine.Hook{bot.Rating{Gain: -14}, systems.DealEvery(pairsPerIce, ice)},
		Systems: []engine.System{{When: systems.OnMerged, Run: thaw}},
		Stop:    ice.TakeOffAll,
	}
}

// thaw frees the ice that touches a run which has just merged, at a side or a corner.
func thaw(w *engine.World) {
	for block := range w.All(ice) {
		at := *components.Position.Get(block)
		if systems.MergedBeside(w, at) {
			ice.TakeOff(block)
			w.Announce(view.At(at), lang.Mark("thaws"))
		}
	}
}
