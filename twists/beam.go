package twists

import (
	"puyo64/bot"
	"puyo64/components"
	"puyo64/engine"
	"puyo64/lang"
	"puyo64/systems"
	"puyo64/view"
)

var beamSprite = view.NewSprite("-|",
	"...y...",
	"...y...",
	"..yzy..",
	"yyzzzyy",
	"..yzy..",
	"...y...",
	"...y...",
)

// Beam returns the twist in which a target sweeps farther.
func Beam() engine.Plugin {
	return engine.Plugin{
		ID:      "beam",
		Name:    "Beam",
		Summary: "A target sweeps operators and dead blocks from its whole row and column, and they pay.",
		Picture: beamSprite.Picture(),
		Changes: engine.TheWorld,
		Hooks:   []engine.Hook{bot.Rating{Gain: 21}},
		Systems: []engine.System{{When: systems.OnVanished, Run: beam}},
	}
}

func beam(w *engine.World) {
	for vanished := range eventsOf(w, engine.Vanished) {
		centre := vanished.Cell()
		for _, block := range systems.InOrder(systems.AllBlocks(w).Without(components.Value)) {
			at := *components.Position.Get(block)
			inLine := at.Column == centre.Column || at.Row == centre.Row
			if inLine && !at.Touches(centre) { // what touches the target is left to the usual sweep
				w.Announce(view.At(at), lang.Mark("sweeps"))
				pay(w, 40, view.At(at))
				systems.SweepBlock(w, block)
			}
		}
	}
}
