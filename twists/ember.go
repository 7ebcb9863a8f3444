package twists

import (
	"puyo64/bot"
	"puyo64/engine"
	"puyo64/rules"
	"puyo64/systems"
	"puyo64/view"
)

var emberSprite = view.NewSprite("/\\",
	"...r...",
	"..rr...",
	"..rrr.r",
	".rrorrr",
	"rroyorr",
	"rroyyor",
	".royor.",
)

// Ember returns the twist in which a target leaves a start on the next.
func Ember() engine.Plugin {
	return engine.Plugin{
		ID:      "ember",
		Name:    "Ember",
		Summary: "Each target leaves half of itself behind, rounded down.",
		Picture: emberSprite.Picture(),
		Changes: engine.TheWorld,
		Hooks:   []engine.Hook{bot.Rating{Gain: 19, Suits: []string{"halves", "momentum", "diagonal"}}},
		Systems: []engine.System{{When: systems.OnVanished, Run: leaveEmbers}},
	}
}

func leaveEmbers(w *engine.World) {
	half := target(w) / 2
	for vanished := range eventsOf(w, engine.Vanished) {
		cell := vanished.Cell()
		if half > 0 && systems.Blocks(w)[cell.Column][cell.Row] == nil {
			systems.SpawnBlock(w, cell.Column, cell.Row, rules.Cell(half))
			w.Announce(vanished.At, becomes(half))
		}
	}
}
